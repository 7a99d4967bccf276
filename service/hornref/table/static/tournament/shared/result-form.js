// One table's result: entering it, querying a doubtful one, and showing it.

import { submit } from "../../shared/api.js";
import { h, set, unseen, write } from "../../shared/dom.js";
import { Mistake, complain, enterMovesOn, numberInput, wholeNumber } from "../../shared/fields.js";
import { oneAtATime } from "../../shared/forms.js";
import { openDialog } from "../../shared/frame.js";
import { brief, say } from "../../shared/words.js";

const MOST_DIGITS = 5;

/** `lines` fill it in, `extra` are further fields, and `send` gets the result once it is not in doubt. */
export function resultForm({ id, about, table, lines, label, send, extra }) {
  const isByScores = about.by === "scores";
  const complaint = h("p", { class: "complaint", role: "alert" });
  const rows = table.players.map((player) => {
    const line = lines?.find((other) => other.player === player);
    const input = numberInput(isByScores ? say("Heads for {player}", { player }) : say("Place for {player}", { player }));
    const box = h("input", { type: "checkbox", "aria-label": say("{player} forfeits", { player }), checked: line?.forfeit });
    return { player, box, input: set(input, { value: line && valueOf(line, about) }) };
  });

  function typed({ player, input, box }) {
    const value = wholeNumber(input.value, MOST_DIGITS);
    const names = { player: brief(player), last: rows.length };
    if (value === null && box.checked) return null;
    if (isByScores && value === null) throw new Mistake(say("Type the heads for {player}, or 0 for none.", names), input);
    if (isByScores && Number.isNaN(value)) throw new Mistake(say("Give each player's heads as a whole number, 0 or more."), input);
    if (!isByScores && !(value >= 1 && value <= rows.length)) throw new Mistake(say("Give {player} a place from 1 to {last}.", names), input);
    return value;
  }

  async function check() {
    const values = rows.map(typed);
    // Whoever forfeits without a number of their own gets the table's worst.
    const worst = isByScores ? Math.max(...values) : rows.length;
    const result = {
      [about.by]: Object.fromEntries(rows.map(({ player }, seat) => [player, values[seat] ?? worst])),
      forfeits: rows.filter(({ box }) => box.checked).map(({ player }) => player),
    };
    if (await isMeant(id, table, result)) await send(result);
  }

  const attempt = oneAtATime(() => check().catch((failure) => complain(complaint, failure)));
  const onsubmit = (event) => {
    event.preventDefault();
    write(complaint, "");
    attempt();
  };
  // Translators: Above narrow columns: a player's score in 6 nimmt!, and a box to tick for someone who gave up.
  const columns = [isByScores ? say("Heads") : say("Place"), say("Forfeit")];
  const entries = h(
    "ul",
    { class: "entries" },
    h("li", { "aria-hidden": "true" }, h("span"), columns.map((column) => h("small", {}, column))),
    rows.map(({ player, input, box }) => h("li", {}, h("bdi", {}, player), input, h("label", {}, box))),
  );
  enterMovesOn(entries);
  const hint = !isByScores && h("p", { class: "hint" }, say("The winner is 1. Players who tie get the same place."));
  return h("form", { class: "stack result-form", onsubmit }, entries, hint, extra, complaint, h("button", { class: "button primary" }, label));
}

/** Whether to send this result: the referee has no doubt about it, or the person stands by it. */
export async function isMeant(id, { heat, table }, result) {
  const { doubt } = await submit(`/tournaments/${id}/check`, { heat, table, result });
  if (!doubt) return true;
  const answer = (label, value, kind) => h("button", { class: `button ${kind}`, onclick: () => dialog.close(value) }, label);
  const answers = h("div", { class: "actions" }, answer(say("Correct it"), "", "primary"), answer(say("It is right"), "right", ""));
  const dialog = openDialog(say("Please check"), [h("p", {}, doubt), answers]);
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "right")));
}

/** A result as it was received, in the form in which it is sent. */
export function asResult(lines, about) {
  return {
    [about.by]: Object.fromEntries(lines.map((line) => [line.player, valueOf(line, about)])),
    forfeits: lines.filter(({ forfeit }) => forfeit).map(({ player }) => player),
  };
}

/** Marks the line of `you`, and those that are not as in the lines `compareWith`. */
export function resultList(lines, { you, compareWith } = {}) {
  // One wrong score can shift everybody's place, and only that score is to be marked.
  const isSame = (a, b) => a.player === b.player && a.forfeit === b.forfeit && (a.score ?? a.place) === (b.score ?? b.place);
  const item = (line) => {
    const differs = Boolean(compareWith) && !compareWith.some((other) => isSame(line, other));
    return h(
      "li",
      { "data-you": line.player === you, "data-differs": differs },
      h("span", { class: "result-place" }, line.place),
      h("span", {}, h("bdi", {}, line.player), line.forfeit && [" ", h("small", {}, say("Forfeit"))]),
      h("b", {}, line.score, differs && unseen(` ${say("The reports differ here.")}`)),
    );
  };
  return h("ol", { class: "result-list" }, lines.map(item));
}

function valueOf({ score, place }, { by }) {
  return by === "scores" ? score : place;
}
