// The form for a new game. Its games and their defaults come from the referee.

import { submit } from "../shared/api.js";
import { h, set, write } from "../shared/dom.js";
import { field, form, goTo, limitInputs, nameInput, segments, select } from "../shared/forms.js";
import { VARIANTS, ending, variantsIn, waiting } from "../shared/options.js";
import { remember } from "../shared/storage.js";
import { allOf, duration, say } from "../shared/words.js";

const CLOCK_SECONDS = [10, 20, 30, 60, 300, 86400];
const PACES = [["live", say("In one sitting")], ["days", say("Over days")]];

export function newGameForm(listings, site) {
  let listing = listings[0];
  const edited = new Set();
  const name = nameInput();
  const games = segments(say("Game"), listings.map(({ id, name }) => [id, name]), listing.id);
  const limits = limitInputs();
  const clock = select("clock", [["", say("Off")], ...CLOCK_SECONDS.map((s) => [s, duration(s)])]);
  const pace = select("pace", PACES);
  const paceHint = h("p", { class: "hint", id: "waiting" });
  pace.setAttribute("aria-describedby", paceHint.id);
  const boxes = new Map(VARIANTS.map(({ option }) => [option, h("input", { type: "checkbox" })]));
  const endingHint = h("p", { class: "hint", id: "ending" });
  const variantsHint = h("span", { class: "hint clipped", "data-may-be-cut": true });

  function options() {
    const chosen = {};
    for (const [option, input] of Object.entries(limits)) {
      if (input.value !== "") chosen[option] = input.valueAsNumber;
    }
    for (const { option, on, off } of VARIANTS) chosen[option] = boxes.get(option).checked ? on : off;
    const hasLimit = "max_score" in chosen || "rounds" in chosen;
    return hasLimit ? chosen : { ...listing.options, ...chosen };
  }

  function describe() {
    write(endingHint, ending(options()));
    write(paceHint, waiting(pace.value, site));
    write(variantsHint, allOf(variantsIn(options()).map(({ label }) => label)) || say("None"));
  }

  /** Takes over a game's defaults, except in the fields that the player has edited. */
  function choose(chosen) {
    listing = chosen;
    for (const [option, input] of Object.entries(limits)) {
      if (!edited.has(input)) input.value = listing.options[option] ?? "";
    }
    for (const { option, on } of VARIANTS) {
      const box = boxes.get(option);
      if (!edited.has(box)) box.checked = listing.options[option] === on;
    }
    describe();
  }

  function onEdit({ target }) {
    edited.add(target);
    // A clock of a day makes sense only in a game over days.
    if (Number(clock.value) === CLOCK_SECONDS.at(-1)) {
      if (target === pace) clock.value = "";
      else pace.value = "days";
    }
    for (const { option, needs } of VARIANTS.filter((variant) => variant.needs)) {
      const [box, needed] = [boxes.get(option), boxes.get(needs)];
      if (box.checked && !needed.checked) {
        needed.checked = box.checked = target === box;
        edited.add(needed);
      }
    }
    describe();
  }

  async function create() {
    const { id } = await submit("/games", {
      name: name.value,
      game: listing.id,
      options: options(),
      clock: Number(clock.value) || null,
      pace: pace.value,
    });
    remember("name", name.value.trim());
    await goTo(`/g/${id}`);
  }

  const element = form(
    create,
    say("New game"),
    field(say("Your name"), name),
    set(games.element, { onchange: () => choose(listings.find(({ id }) => id === games.value())) }),
    h(
      "div",
      { class: "limits" },
      field(say("Maximum"), limits.max_score),
      field(say("Rounds"), limits.rounds),
      field(say("Turn clock"), clock),
      endingHint,
    ),
    h("div", { class: "pace" }, field(say("Pace"), pace), paceHint),
    h(
      "details",
      { class: "variants" },
      h("summary", {}, h("span", {}, say("Variants")), variantsHint),
      VARIANTS.map((variant) => variantLine(variant, boxes.get(variant.option))),
    ),
  );
  element.addEventListener("input", onEdit);
  choose(listing);
  return { element, current: () => ({ listing, options: options(), clock: Number(clock.value), pace: pace.value }) };
}

function variantLine({ label, meaning }, box) {
  return h("label", { class: "variant" }, box, h("strong", {}, label), " ", h("small", {}, meaning));
}
