// One player's few real mistakes, each on the board as it then stood. The referee finds and explains them.

import { Rows } from "../game/rows.js";
import { avatar } from "../shared/avatars.js";
import { cardFace } from "../shared/cards.js";
import { h, set, svg, unseen } from "../shared/dom.js";
import { allOf, brief, say, sayCount } from "../shared/words.js";
import { framesOf, mistakesIn } from "./coach.js";
import { openSlowDialog } from "./slow-dialog.js";

const MOST_MISTAKES = 5;
const SIGNS = { played: "M7 7l10 10M17 7L7 17", better: "M5.5 12.5l4.5 4.5 8.5-9.5" };

/** `getRecord` resolves to the record. With a `name`, the seat need not be the reader's own. */
export function openMistakes(getRecord, seat, name = null) {
  const player = name && brief(name);
  const title = name ? say("Review for {player}", { player }) : say("Your game in review");
  return openSlowDialog(title, "review mistakes felt", async (patiently) => {
    const record = await patiently(getRecord);
    const game = await patiently(() => framesOf(record, seat));
    const [found, rounds] = [[], game.rounds_to_review];
    for (const [done, round] of rounds.entries()) {
      const doing = say("Looking at round {round} of {last}…", { round, last: rounds.at(-1) });
      found.push(...(await patiently(() => mistakesIn(record, seat, round), doing, done / rounds.length)));
    }
    const worst = found.sort((a, b) => b.cost - a.cost).slice(0, MOST_MISTAKES);
    const whose = name && h("p", { class: "review-whose" }, avatar(game.seats, name), say("Here, “you” means {player}.", { player }));
    return [
      whose,
      h("p", { class: "review-summary" }, summary(rounds.length > 0, worst.length)),
      rounds.length > 0 && h("p", { class: "hint" }, say("Each move is judged by what you could know then, not by how it turned out.")),
      worst.length > 0 && h("ol", {}, worst.map((mistake) => mistakeOn(game, seat, mistake))),
    ];
  });
}

function summary(hasOwnMoves, count) {
  if (!hasOwnMoves) return say("You made no moves of your own, so there is nothing to judge.");
  if (count === 0) return say("You made no real mistake.");
  return sayCount("{count} move is worth a second look.", "{count} moves are worth a second look, the costliest first.", count);
}

function mistakeOn(game, seat, { step, action, better, text }) {
  const { rows, hands, revealed } = game.frames.find((frame) => frame.step === step);
  const face = (card) => cardFace(card, game.listing.heads[card]);
  const board = new Rows(game, null);
  board.draw({ rows, placedBy: new Map(), rowCosts: new Map() }, []);
  const hand = hands[seat].map(face);

  const isRow = action.type === "choose_row";
  const partFor = ({ card, row }) => (isRow ? board.element.children[row] : hand[hands[seat].indexOf(card)]);
  set(partFor(action), { "data-mark": "played" }).append(sign("played"));
  set(partFor(better), { "data-mark": "better" }).append(sign("better"));
  const legend = isRow
    ? [say("Chosen: row {row}", { row: action.row + 1 }), say("Better: row {row}", { row: better.row + 1 })]
    : [say("Played: {card}", { card: action.card }), say("Better: {card}", { card: better.card })];

  const waiting = revealed.map(({ player, card }) => {
    const element = face(card);
    element.append(avatar(game.seats, player, { showsBot: false }));
    return element;
  });
  return h(
    "li",
    { class: "mistake" },
    h("h3", {}, h("span", {}, sign("played"), legend[0]), h("span", {}, sign("better"), legend[1])),
    h("p", { class: "review-story" }, text),
    h("div", { class: "review-rows" }, board.element),
    h(
      "div",
      { class: "review-hands" },
      isRow && cardsUnder(say("Still to be placed, yours first"), waiting, revealed.map(({ card }) => card)),
      hand.length > 0 && cardsUnder(say("Your hand"), hand, hands[seat]),
    ),
  );
}

function cardsUnder(caption, faces, cards) {
  return h("div", {}, h("small", {}, caption), unseen(allOf(cards)), h("span", { class: "review-cards" }, faces));
}

/** A cross or a tick, so that colour is not all that tells the two moves apart. */
function sign(kind) {
  const picture = svg("svg", { class: "icon", viewBox: "0 0 24 24" }, svg("path", { d: SIGNS[kind] }));
  return h("span", { class: "review-sign", "data-sign": kind, "aria-hidden": "true" }, picture);
}
