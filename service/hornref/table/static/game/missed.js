// "While you were away": what was played for a player, and what it cost.

import { h } from "../shared/dom.js";
import { allOf, paragraph, say, sayCount } from "../shared/words.js";
import { openLiveDialog } from "./live-dialog.js";

const MOST_NAMED = 5;

/** The move with this card, if the player did not make it themselves. */
export function madeForYou(missed, card) {
  const last = missed?.latest.at(-1);
  return last?.card === card ? last : null;
}

/** The last thing that was done for the player in this move: its row, or else its card. */
export function moveText(move) {
  return rowText(move) ?? cardText(move);
}

/** Null if the player chose the card themselves. */
export function cardText({ type, by, card }) {
  if (type === "choose_row") return null;
  if (type === "draft") {
    if (by === "clock") return say("Time ran out, so the {card} was picked for you.", { card });
    return say("A bot stood in, and the {card} was picked for you.", { card });
  }
  if (by === "clock") return say("Time ran out, so the {card} was played for you.", { card });
  return say("A bot stood in, and the {card} was played for you.", { card });
}

function rowText({ type, by, row_by }) {
  const chooser = type === "choose_row" ? by : row_by;
  if (!chooser) return null;
  return chooser === "clock" ? say("Time ran out, so a row was chosen for you.") : say("A bot stood in, and a row was chosen for you.");
}

export function missedText(missed, view) {
  return paragraph(whatText(missed), costText(missed.heads, isUnplaced(missed.latest.at(-1), view)));
}

function whatText({ moves, latest }) {
  if (moves > MOST_NAMED || latest.some(({ type }) => type !== "play")) {
    return sayCount("{count} move was made for you.", "{count} moves were made for you.", moves);
  }
  const cards = allOf(latest.map(({ card }) => card));
  return sayCount("The {cards} was played for you.", "The {cards} were played for you.", moves, { cards });
}

/** While the last card is not placed, nobody knows what it will cost. */
function costText(heads, isOpen) {
  if (heads === 0) return !isOpen && say("That cost no heads.");
  if (isOpen) return sayCount("So far, that cost {count} head.", "So far, that cost {count} heads.", heads);
  return sayCount("That cost {count} head.", "That cost {count} heads.", heads);
}

function isUnplaced({ card }, { chosen_card, revealed }) {
  return card === chosen_card || revealed.some((play) => play.card === card);
}

export function openMissed() {
  const render = ({ missed, view }) => {
    if (!missed) return null;
    const { moves, latest } = missed;
    const line = (move) => lineOf(move, move === latest.at(-1) && isUnplaced(move, view));
    return [
      h("p", {}, missedText(missed, view)),
      moves > latest.length && h("p", { class: "hint" }, sayCount("The last move:", "The last {count} moves:", latest.length)),
      h("ol", { class: "missed" }, latest.map(line)),
    ];
  };
  const dependsOn = ({ missed, view }) => [missed, view.chosen_card, view.revealed];
  openLiveDialog(say("While you were away"), render, dependsOn);
}

function lineOf(move, isOpen) {
  const { round, card, row, heads } = move;
  const values = { card, row: row + 1 };
  const cost = sayCount("Your {card} took row {row}: {count} head.", "Your {card} took row {row}: {count} heads.", heads, values);
  const story = paragraph(cardText(move), rowText(move), isOpen && say("It is not placed yet."));
  return h("li", {}, h("small", {}, say("Round {round}", { round })), " ", story, heads > 0 && [" ", h("strong", {}, cost)]);
}
