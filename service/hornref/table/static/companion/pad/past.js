// The rounds so far, a column for each. A tap on one opens it for correction.

import { h, unseen } from "../../shared/dom.js";
import { say } from "../../shared/words.js";
import { roundsIn } from "../changes.js";
import { picture } from "../pictures.js";
import { faceAndName } from "../players.js";

export function pastRounds({ taps, saved, position: { view, counted } }, correct) {
  const rounds = roundsIn(taps).map((round) => {
    const label = say("Correct round {round}", { round: round.number });
    const isOpen = round.number === saved.correcting;
    const behaviour = { "aria-label": label, "aria-current": isOpen && "true", onclick: () => correct(round.number) };
    const button = h("button", behaviour, round.number, picture("pencil"));
    return { ...round, button, look: { "data-open": isOpen, "data-late": round.index >= counted } };
  });
  if (rounds.length === 0) return null;

  const top = ({ button, look }) =>
    h("th", { scope: "col", ...look }, button, look["data-late"] && unseen(say("Does not count")));
  const cell = ({ heads, button, look }, name) =>
    h("td", { ...look, onclick: () => button.click() }, Object.hasOwn(heads, name) ? heads[name] : "–");
  const line = (name) => {
    const label = h("th", { scope: "row" }, h("span", {}, faceAndName(view.players, name)));
    return h("tr", {}, label, rounds.map((round) => cell(round, name)));
  };
  const head = h("tr", {}, h("th", { scope: "col" }, say("Round")), rounds.map(top));
  const table = h("table", {}, h("thead", {}, head), h("tbody", {}, view.players.map(line)));
  const sheet = h("section", { class: "past", "aria-label": say("Rounds so far") }, table);

  /** A phone has room for few rounds. Without a number, the latest is the one to check. */
  function scrollToRound(number = rounds.length) {
    const column = rounds[number - 1].button.parentElement;
    sheet.scrollTo({ left: column.offsetLeft + column.offsetWidth - sheet.clientWidth });
  }

  return { element: [sheet, h("p", { class: "hint centred" }, say("Tap a round to correct it."))], scrollToRound };
}
