// The rows in the middle of the table.

import { avatar } from "../shared/avatars.js";
import { bull, cardFace } from "../shared/cards.js";
import { fill, h, keyed, set, write } from "../shared/dom.js";
import { flyFrom } from "../shared/motion.js";
import { counted } from "../shared/words.js";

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

  constructor({ listing, seats }, onChoose) {
    this.#heads = listing.heads;
    this.#seats = seats;
    this.#card = keyed((card) => cardFace(card, listing.heads[card]));
    const choose = (row) => onChoose(this.#actions.find((action) => action.row === row));
    this.#rows = Array.from({ length: DRAWN_ROWS }, (_, row) => makeRow(() => choose(row)));
    fill(this.element, this.#rows.map(({ element }) => element));
  }

  /** `wantedRow` is a choice that is on its way to the table. */
  draw(scene, actions, arrival, wantedRow) {
    this.#actions = actions;
    const before = new Map();
    const cards = scene.rows.flat();
    this.#card.keepOnly(cards);
    for (const card of cards) {
      const element = this.#card(card);
      if (element.isConnected) before.set(card, [element.offsetLeft, element.getBoundingClientRect()]);
    }

    this.#rows.forEach((row, index) => {
      this.#drawRow(row, index, scene);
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

  #drawRow({ element, parts, spoken, total, laid, button, offer }, index, scene) {
    const cards = scene.rows[index] ?? [];
    const isBeingTaken = scene.takenRow === index;
    const costly = cards.filter((card) => card !== scene.sixthCard);
    const heads = scene.rowHeads?.[index] ?? costly.reduce((sum, card) => sum + this.#heads[card], 0);
    const isOffered = this.#actions.some(({ row }) => row === index);
    const isAnyRow = this.#actions.length === scene.rows.length;
    const [words, label] = offerFor(index + 1, isAnyRow, scene.rowCosts.get(index) ?? (isAnyRow ? heads : null));

    set(element, { "data-taken": isBeingTaken, "data-full": cards.length >= DRAWN_PLACES - 1 });
    write(spoken, `Row ${index + 1}: ${cards.join(", ")}. ${counted(heads, "head")}.`);
    write(total, String(heads));
    fill(laid, cards.map((card) => this.#marked(card, scene.placedBy.get(card))));
    write(offer, words);
    set(button, { "aria-label": label, "data-free": scene.rowCosts.get(index) === 0 });
    fill(element, parts, isOffered && button);
  }

  #marked(card, player) {
    const element = this.#card(card);
    const mark = player !== undefined && avatar(this.#seats, player, { showsBot: false });
    return fill(element, element.firstChild, mark);
  }
}

/** A row button's text and label. If only some rows are offered, the card ties between them and may be free. */
function offerFor(number, isAnyRow, cost) {
  if (cost === null) return ["Pick", `Pick row ${number}`];
  if (cost === 0) return ["Free", `Pick row ${number}, free`];
  const heads = counted(cost, "head");
  return [`Take\n${cost}`, isAnyRow ? `Take row ${number}, ${heads}` : `Pick row ${number}, take ${heads}`];
}

function makeRow(onclick) {
  const spoken = h("span", { class: "unseen" });
  const total = h("b");
  const laid = h("div", { class: "laid" });
  const offer = h("span");
  const places = Array.from({ length: DRAWN_PLACES }, () => h("span", { class: "place" }));
  places.at(-1).append(bull());
  const parts = [
    spoken,
    h("div", { class: "row-total", "aria-hidden": "true" }, bull(), total),
    h("div", { class: "places" }, places),
    laid,
  ];
  const button = h("button", { class: "row-button", onclick }, offer);
  return { element: h("li", { class: "row" }), parts, spoken, total, laid, button, offer };
}
