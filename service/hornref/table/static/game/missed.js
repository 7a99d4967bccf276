// "While you were away": what was played for a player, and what it cost.

import { h } from "../shared/dom.js";
import { counted, listed } from "../shared/words.js";
import { openLiveDialog } from "./live-dialog.js";

const MOST_NAMED = 5;

/** The move with this card, if the player did not make it themselves. */
export function madeForYou(missed, card) {
  const last = missed?.latest.at(-1);
  return last?.card === card ? last : null;
}

export function moveText({ type, by, card }) {
  const what = { play: `the ${card} was played`, draft: `the ${card} was picked` }[type];
  const why = by === "clock" ? "Time ran out, so" : "A bot stood in, and";
  return `${why} ${what ?? `a row was chosen for your ${card}`}${what ? " for you" : ""}.`;
}

export function missedText({ moves, heads, latest }) {
  const cards = listed(latest.map(({ card }) => String(card)), MOST_NAMED);
  const isPlain = moves <= MOST_NAMED && latest.every(({ type }) => type === "play");
  const [what, done] = isPlain ? [cards, "played"] : [counted(moves, "move"), "made"];
  const cost = heads === 0 ? "no heads" : counted(heads, "head");
  return `${what} ${moves === 1 ? "was" : "were"} ${done} for you, which cost ${cost}.`;
}

export function openMissed() {
  const line = (move) => {
    const cost = move.heads > 0 && h("strong", {}, ` It took row ${move.row + 1}: ${counted(move.heads, "head")}.`);
    return h("li", {}, h("small", {}, `Round ${move.round}`), " ", moveText(move), cost);
  };
  const render = ({ missed }) =>
    missed && [
      h("p", {}, missedText(missed)),
      missed.moves > missed.latest.length && h("p", { class: "hint" }, `The last ${missed.latest.length}:`),
      h("ol", { class: "missed" }, missed.latest.map(line)),
    ];
  openLiveDialog("While you were away", render, ({ missed }) => missed);
}
