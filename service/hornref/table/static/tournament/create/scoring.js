// How a tournament is scored: by placing points, the usual ones or the club's own, or by the total score.

import { fill, h, keyed, set, write } from "../../shared/dom.js";
import { field, select } from "../../shared/forms.js";
import { LANGUAGE, paragraph, say } from "../../shared/words.js";

const KINDS = [["usual", say("Placing points")], ["own", say("Our own placing points")], ["total", say("Total score")]];

/** Call `fit` first, and again when the game or the table size changes. */
export function scoringFields() {
  let size, mostPlayers;
  const kind = set(select("scoring", KINDS), { "aria-describedby": "scoring-hint", onchange: draw });
  const choices = [...kind.options];
  const hint = h("p", { class: "hint", id: "scoring-hint" });
  const places = h("div", { class: "place-points", oninput: describe });
  const edited = new Set();
  const fieldFor = keyed((place) => {
    const kindOfNumber = { type: "number", inputmode: "decimal", step: "any", min: 0, required: true };
    const input = h("input", { id: `points-${place}`, ...kindOfNumber, oninput: () => edited.add(input) });
    return field(say("Place {place}", { place }), input);
  });
  const inputs = () => [...places.querySelectorAll("input")];
  const typed = () => inputs().map((input) => input.valueAsNumber || 0);

  function fit(listing, tableSize) {
    [size, mostPlayers] = [tableSize, listing.max_players];
    fill(kind, choices.filter(({ value }) => value !== "total" || listing.by === "scores"));
    draw();
  }

  function draw() {
    fill(places, kind.value === "own" && Array.from({ length: size }, (_, index) => fieldFor(index + 1)));
    inputs().forEach((input, index) => edited.has(input) || (input.value = size - index));
    describe();
  }

  function describe() {
    if (kind.value === "usual") return write(hint, say("The first at a table gets 1 point, the last 0, and the others in between."));
    if (kind.value === "total") return write(hint, paragraph(say("All heads are added up, and the fewest win."), say("Whoever has finished more games ranks higher.")));
    const other = size > 2 ? size - 1 : size + 1;
    const points = spread(typed(), other).map((number) => number.toLocaleString(LANGUAGE)).join(" · ");
    write(hint, say("A table of {size} gets the same range: {points}", { size: other, points }));
  }

  function chosen() {
    if (kind.value !== "own") return { rank_by: kind.value === "total" ? "total_score" : "points" };
    const sizes = Array.from({ length: mostPlayers - 1 }, (_, index) => index + 2);
    return { rank_by: "points", points: Object.fromEntries(sizes.map((other) => [other, spread(typed(), other)])) };
  }

  return { element: h("div", { class: "scoring" }, field(say("Scoring"), kind), places, hint), fit, chosen };
}

/** A full table's points, for a table of another size. The first and the last get the same at both. */
function spread(points, size) {
  if (size === points.length) return points;
  return Array.from({ length: size }, (_, place) => {
    const at = (place * (points.length - 1)) / (size - 1);
    const [above, below] = [points[Math.floor(at)], points[Math.ceil(at)]];
    return Math.round(100 * (above + (below - above) * (at % 1))) / 100;
  });
}
