// Takes the rows and the cards of a disputed turn, for the referee to rule on.

import { h, set, write } from "../../shared/dom.js";
import { Mistake, complain, enterMovesOn, numberIn, numberInput } from "../../shared/fields.js";
import { paragraph, say } from "../../shared/words.js";
import { allCalled, faceAndName } from "../players.js";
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
export function openDispute(listings, saved, signal) {
  const { listing, players, playing, heads, frame } = settingOf(listings, saved);
  const rowInput = (row, place) => numberInput(say("Row {row}, card {place}", { row: row + 1, place: place + 1 }));
  const rows = Array.from({ length: DRAWN_ROWS }, (_, row) =>
    Array.from({ length: DRAWN_PLACES }, (_, place) => rowInput(row, place)),
  );
  const played = playing.map((player) => numberInput(say("Card played by {player}", { player })));
  const inputs = [...rows.flat(), ...played];
  // A row's field goes by its place, and a player's by the name, since someone may leave meanwhile.
  const keys = [...rows.flat().keys(), ...playing];
  const lines = played.map((input, seat) => h("li", {}, faceAndName(players, playing[seat]), input));
  const more = h("button", { type: "button", class: "button", onclick: showOneMore }, say("Add a player"));
  const bothEnds = h("input", { type: "checkbox" });
  const complaint = h("p", { class: "complaint", role: "alert" });
  /** The turn that the referee has been asked about. Typing calls it back, as it does a round on the pad. */
  let awaited = null;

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
    if (awaited) write(complaint, say("You have changed a number. Tap the button again when all are right."));
    awaited = null;
    paint();
    keepInTab({ cards: new Map(inputs.map((input, index) => [keys[index], input.value])), bothEnds: bothEnds.checked });
  }

  function typedTurn() {
    const filled = (some) => some.filter((input) => numberIn(input) !== null);
    const wrong = filled(inputs).find((input) => heads(numberIn(input)) === undefined);
    if (wrong) throw new Mistake(say("There is no such card in this game."), wrong);
    const bare = rows.findIndex((row) => filled(row).length === 0);
    if (bare >= 0) throw new Mistake(say("Type the cards of row {row}.", { row: bare + 1 }), rows[bare][0]);
    if (filled(played).length === 0) throw new Mistake(say("Type the cards that were played."), played[0]);
    return {
      game: listing.id,
      options: { both_ends: bothEnds.checked },
      rows: rows.map((row) => filled(row).map(numberIn)),
      plays: filled(played).map((input) => ({ player: playing[played.indexOf(input)], card: numberIn(input) })),
    };
  }

  /** Ties the referee's refusal to the field that it is about. */
  function located(failure) {
    const { code, params } = failure.errors?.[0] ?? {};
    if (code === "invalid_row") {
      const where = say("Check row {row}.", { row: params.row + 1 });
      return new Mistake(paragraph(failure.message, where), rows[params.row][0]);
    }
    if (code !== "duplicate_card") return failure;
    return new Mistake(failure.message, inputs.findLast((input) => numberIn(input) === params.card));
  }

  async function onsubmit(event) {
    event.preventDefault();
    write(complaint, "");
    for (const input of inputs) set(input, { "aria-invalid": null });
    try {
      const turn = (awaited = typedTurn());
      const isWanted = () => awaited === turn && !signal.aborted;
      await adjudicate(turn, isWanted);
      if (!isWanted()) return;
      // An entry of its own in the history, so that Back leads to the form as it was typed.
      history.pushState({ turn }, "", location.hash.replace("#dispute", "#ruling"));
      dispatchEvent(new HashChangeEvent("hashchange"));
    } catch (failure) {
      awaited = null;
      complain(complaint, located(failure));
    }
  }

  const rowLine = (row, index) => h("div", { class: "typed-row" }, h("b", { "aria-hidden": "true" }, index + 1), row);
  const cards = h(
    "div",
    { class: "stack" },
    group(say("The rows before the turn"), rows.map(rowLine)),
    group(say("The cards that were played"), h("ul", { class: "typed-plays" }, lines), more),
  );
  const page = h(
    "div",
    { class: "page" },
    h(
      "form",
      { class: "paper stack dispute", onsubmit, oninput },
      h("h1", { tabindex: -1 }, say("Type the cards")),
      cards,
      h("label", { class: "tick" }, bothEnds, say("We play that rows grow at both ends")),
      complaint,
      h("button", { class: "button primary" }, say("Show the ruling")),
    ),
  );

  inputs.forEach((input, index) => (input.value = history.state?.cards?.get(keys[index]) ?? ""));
  bothEnds.checked = history.state?.bothEnds ?? false;
  showPlayers(saved ? playing.length : Math.max(LETTERS_AT_FIRST, played.findLastIndex(({ value }) => value) + 1));
  enterMovesOn(cards);
  paint();
  present(page, frame);
}

export async function openRuling(listings, saved, signal) {
  const { players, playing, heads, frame } = settingOf(listings, saved);
  const turn = history.state?.turn;
  const form = location.hash.replace("#ruling", "#dispute");
  if (!turn) return location.replace(form);
  const answer = await adjudicate(turn, () => !signal.aborted);
  if (signal.aborted) return;

  // A missing card gets a warning and no refusal, since a dispute may be over a few cards only.
  const missing = saved ? playing.filter((name) => !turn.plays.some(({ player }) => player === name)) : [];
  const values = { players: allCalled(players, missing, 3) };
  const caveat =
    missing.length > 0 && say("No card was typed for {players}. A missing card can change the ruling.", values);

  function backToForm(event) {
    event.preventDefault();
    history.back();
  }

  function show() {
    const exits = [
      h("button", { class: "button", onclick: show }, say("Show again")),
      h("button", { class: "button", onclick: backToForm }, say("Change cards")),
      h("a", { class: "button", href: frame.back }, saved ? say("Back to the pad") : say("Done")),
    ];
    const ruling = new Ruling({ players, heads, turn: structuredClone(turn), caveat, exits });
    present(ruling.element, { ...frame, back: form });
    ruling.actOut(answer);
  }

  document.querySelector(".bar-home").addEventListener("click", backToForm, { signal });
  show();
}

function settingOf(listings, saved) {
  const listing = listings.find(({ id }) => id === saved?.setup.game) ?? listings.find(({ id }) => id === USUAL_GAME);
  const players = saved?.setup.players ?? LETTERS;
  const hasLeft = (name) => saved?.taps.flat().some(({ type, player }) => type === "resign" && player === name);
  const frame = { title: say("Settle a dispute"), back: saved ? addressOf(saved) : "#" };
  return { listing, players, playing: players.filter((name) => !hasLeft(name)), heads: headsOn(listing), frame };
}

function group(legend, ...fields) {
  return h("fieldset", { class: "stack" }, h("legend", {}, legend), fields);
}
