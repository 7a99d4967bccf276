// Takes the rows and the cards of a disputed turn, for the referee to rule on.

import { h, set, write } from "../../shared/dom.js";
import { listed } from "../../shared/words.js";
import { Mistake, complain, enterMovesOn, numberIn, numberInput } from "../fields.js";
import { faceAndName } from "../players.js";
import { addressOf, keepInTab } from "../saved.js";
import { present } from "../screens.js";
import { USUAL_GAME, headsOn } from "./cards.js";
import { Ruling, adjudicate } from "./ruling.js";

// Only how the form is drawn. The referee says whether the rows can be.
const DRAWN_ROWS = 4;
const DRAWN_PLACES = 5;
const LETTERS = [..."ABCDEFGHIJ"];
const LETTERS_AT_FIRST = 4;

/** `saved` is the game on the pad. Without one, the players go by letters. */
export function openDispute(listings, saved) {
  const listing = listings.find(({ id }) => id === saved?.setup.game) ?? listings.find(({ id }) => id === USUAL_GAME);
  const players = saved?.setup.players ?? LETTERS;
  const playing = players.filter((name) => !hasLeft(saved, name));
  const heads = headsOn(listing);
  const frame = { title: "Settle a dispute", back: saved ? addressOf(saved) : "#" };

  const rows = Array.from({ length: DRAWN_ROWS }, (_, row) =>
    Array.from({ length: DRAWN_PLACES }, (_, place) => numberInput(`Row ${row + 1}, card ${place + 1}`)),
  );
  const played = playing.map((name) => numberInput(`Card played by ${name}`));
  const inputs = [...rows.flat(), ...played];
  const lines = played.map((input, seat) => h("li", {}, faceAndName(players, playing[seat]), input));
  const more = h("button", { type: "button", class: "button", onclick: showOneMore }, "Add a player");
  const bothEnds = h("input", { type: "checkbox" });
  const complaint = h("p", { class: "complaint", role: "alert" });

  function showPlayers(count) {
    lines.forEach((line, seat) => (line.hidden = seat >= count));
    more.hidden = count >= lines.length;
  }

  function showOneMore() {
    const seat = lines.findIndex((line) => line.hidden);
    showPlayers(seat + 1);
    played[seat].focus();
  }

  /** Colours each field like the card typed in it, so that a typing mistake stands out. */
  function paint() {
    for (const input of inputs) set(input, { "data-heads": heads(numberIn(input)) });
  }

  function oninput() {
    paint();
    keepInTab({ cards: new Map(inputs.map((input) => [labelOf(input), input.value])), bothEnds: bothEnds.checked });
  }

  function typedTurn() {
    const filled = (some) => some.filter((input) => numberIn(input) !== null);
    const wrong = filled(inputs).find((input) => heads(numberIn(input)) === undefined);
    if (wrong) throw new Mistake(`There is no card “${wrong.value.trim()}”.`, wrong);
    const bare = rows.findIndex((row) => filled(row).length === 0);
    if (bare >= 0) throw new Mistake(`Type the cards of row ${bare + 1}.`, rows[bare][0]);
    if (filled(played).length === 0) throw new Mistake("Type the cards that were played.", played[0]);
    return {
      game: listing.id,
      options: { both_ends: bothEnds.checked },
      rows: rows.map((row) => filled(row).map(numberIn)),
      plays: filled(played).map((input) => ({ player: playing[played.indexOf(input)], card: numberIn(input) })),
    };
  }

  /** Turns the referee's refusal into a mistake in one field, with rows counted from 1. */
  function reworded(failure) {
    const { code, params } = failure.errors?.[0] ?? {};
    if (code === "invalid_row") {
      return new Mistake(`Row ${params.row + 1} must go from its lowest card to its highest.`, rows[params.row][0]);
    }
    if (code !== "duplicate_card") return failure;
    return new Mistake(failure.message, inputs.findLast((input) => numberIn(input) === params.card));
  }

  async function onsubmit(event) {
    event.preventDefault();
    write(complaint, "");
    for (const input of inputs) set(input, { "aria-invalid": null });
    try {
      const turn = typedTurn();
      const answer = await adjudicate(turn);
      if (page.isConnected) showRuling(turn, answer);
    } catch (failure) {
      complain(complaint, reworded(failure));
    }
  }

  /** A missing card gets a warning and no refusal, since a dispute may be over a few cards only. */
  function caveatOn({ plays }) {
    const missing = playing.filter((name) => !plays.some(({ player }) => player === name));
    return missing.length > 0 && `No card was typed for ${listed(missing, 3)}. A missing card can change the ruling.`;
  }

  function showRuling(turn, answer) {
    const exits = [
      h("button", { class: "button", onclick: () => showRuling(turn, answer) }, "Show again"),
      h("button", { class: "button", onclick: () => present(page, frame) }, "Change cards"),
      h("a", { class: "button", href: frame.back }, saved ? "Back to the pad" : "Done"),
    ];
    const ruling = new Ruling({ players, heads, turn: structuredClone(turn), caveat: saved && caveatOn(turn), exits });
    present(ruling.element, frame);
    ruling.actOut(answer);
  }

  const rowLine = (row, index) => h("div", { class: "typed-row" }, h("b", { "aria-hidden": "true" }, index + 1), row);
  const cards = h(
    "div",
    { class: "stack" },
    group("The rows before the turn", rows.map(rowLine)),
    group("The cards that were played", h("ul", { class: "typed-plays" }, lines), more),
  );
  const page = h(
    "div",
    { class: "page" },
    h(
      "form",
      { class: "paper stack dispute", onsubmit, oninput },
      h("h1", { tabindex: -1 }, "Type the cards"),
      cards,
      h("label", { class: "tick" }, bothEnds, "We play that rows grow at both ends"),
      complaint,
      h("button", { class: "button primary" }, "Show the ruling"),
    ),
  );

  for (const input of inputs) input.value = history.state?.cards?.get(labelOf(input)) ?? "";
  bothEnds.checked = history.state?.bothEnds ?? false;
  showPlayers(saved ? playing.length : Math.max(LETTERS_AT_FIRST, played.findLastIndex(({ value }) => value) + 1));
  enterMovesOn(cards);
  paint();
  present(page, frame);
}

function hasLeft(saved, name) {
  return saved?.taps.flat().some(({ type, player }) => type === "resign" && player === name);
}

function labelOf(input) {
  return input.getAttribute("aria-label");
}

function group(legend, ...fields) {
  return h("fieldset", { class: "stack" }, h("legend", {}, legend), fields);
}
