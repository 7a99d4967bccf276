// The rows in the middle of the table.

import { avatar } from "../shared/avatars.js";
import { bull, cardFace } from "../shared/cards.js";
import { fill, h, keyed, set, write } from "../shared/dom.js";
import { flyFrom } from "../shared/motion.js";
import { allOf, say, sayCount } from "../shared/words.js";

// Only how the table is drawn. The referee says where a card goes and when a row is taken.
const DRAWN_ROWS = 4;
const DRAWN_PLACES = 6;

export class Rows {
  element = h("ol", { class: "rows" });
  #heads;
  #seats;
  #card;
  #rows;
  #actions = [];

  constructor({ listing, seats, options }, onChoose) {
    const hasFront = Boolean(options?.both_ends);
    set(this.element, { "data-both-ends": hasFront, "aria-label": hasFront && say("Rows, open at both ends") });
    this.#heads = listing.heads;
    this.#seats = seats;
    this.#card = keyed((card) => cardFace(card, listing.heads[card]));
    const choose = (row) => onChoose(this.#actions.find((action) => action.row === row));
    this.#rows = Array.from({ length: DRAWN_ROWS }, (_, row) => makeRow(hasFront, () => choose(row)));
    fill(this.element, this.#rows.map(({ element }) => element));
  }

  /** `wantedRow` is a choice that is on its way to the table, and `bestRow` is a hint's. */
  draw(scene, actions, arrival, wantedRow, bestRow) {
    this.#actions = actions;
    const before = new Map();
    const cards = scene.rows.flat();
    this.#card.keepOnly(cards);
    for (const card of cards) {
      const element = this.#card(card);
      if (element.isConnected) before.set(card, [element.offsetLeft, element.getBoundingClientRect()]);
    }

    this.#rows.forEach((row, index) => {
      this.#drawRow(row, index, scene, index === bestRow);
      set(row.element, { "data-wanted": index === wantedRow });
    });

    for (const [card, [left, place]] of before) {
      if (this.#card(card).offsetLeft !== left) flyFrom(this.#card(card), place, { duration: 400 });
    }
    if (arrival) flyFrom(this.#card(arrival.card), arrival.origin, { duration: 500 });
  }

  cardElement(card) {
    return this.#card(card);
  }

  #drawRow({ element, parts, spoken, total, places, laid, button, offer }, index, scene, isBest) {
    const cards = scene.rows[index] ?? [];
    const isBeingTaken = scene.takenRow === index;
    const costly = cards.filter((card) => card !== scene.sixthCard);
    const heads = scene.rowHeads?.[index] ?? costly.reduce((sum, card) => sum + this.#heads[card], 0);
    const isOffered = this.#actions.some(({ row }) => row === index);
    const isAnyRow = this.#actions.length === scene.rows.length;
    const [words, label] = offerFor(index + 1, isAnyRow, scene.rowCosts.get(index) ?? (isAnyRow ? heads : null));

    set(element, { "data-taken": isBeingTaken, "data-full": cards.length >= DRAWN_PLACES - 1 });
    const values = { row: index + 1, cards: allOf(cards) };
    write(spoken, sayCount("Row {row}: {cards} ({count} head)", "Row {row}: {cards} ({count} heads)", heads, values));
    places.forEach((place, number) => set(place, { "data-next": number === cards.length }));
    write(total, String(heads));
    fill(laid, cards.map((card) => this.#marked(card, scene.placedBy.get(card))));
    write(offer, words);
    set(button, { "aria-label": label, "data-free": scene.rowCosts.get(index) === 0 });
    set(button, { "data-best": isBest, title: isBest && say("Best move.") });
    fill(element, parts, isOffered && button);
  }

  #marked(card, player) {
    const element = this.#card(card);
    const mark = player !== undefined && avatar(this.#seats, player, { showsBot: false });
    return fill(element, element.firstChild, mark);
  }
}

/** A row button's text and label. If only some rows are offered, the card ties between them and may be free. */
function offerFor(row, isAnyRow, cost) {
  // Translators: On a row's button, which is as wide as a card.
  if (cost === null) return [say("Pick"), say("Pick row {row}", { row })];
  // Translators: On the button of a row that costs no heads.
  if (cost === 0) return [say("Free"), say("Pick row {row}, free", { row })];
  const label = isAnyRow
    ? sayCount("Take row {row}, {count} head", "Take row {row}, {count} heads", cost, { row })
    : sayCount("Pick row {row}, take {count} head", "Pick row {row}, take {count} heads", cost, { row });
  // Translators: On a row's button, which is as wide as a card. A space breaks the line.
  return [say("Take {heads}", { heads: cost }), label];
}

function makeRow(hasFront, onclick) {
  const spoken = h("span", { class: "unseen" });
  const total = h("b");
  const laid = h("div", { class: "laid" });
  const offer = h("span");
  const places = Array.from({ length: DRAWN_PLACES }, () => h("span", { class: "place" }));
  places.at(-1).append(bull());
  const parts = [
    spoken,
    h("div", { class: "row-total", "aria-hidden": "true" }, bull(), total),
    hasFront && h("span", { class: "place front" }, bull()),
    h("div", { class: "places" }, places),
    laid,
  ];
  const button = h("button", { class: "row-button", onclick }, offer);
  return { element: h("li", { class: "row" }), parts, spoken, total, places, laid, button, offer };
}
