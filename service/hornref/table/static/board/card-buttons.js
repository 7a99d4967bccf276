// Cards that can be tapped: the hand, and in a draft the cards left to pick.

import { cardFace } from "../shared/cards.js";
import { fill, h, keyed, set } from "../shared/dom.js";
import { sayCount } from "../shared/words.js";

const MOST_IN_A_LINE = 5; // on a phone
const LABELS = {
  hand: (card, heads) => sayCount("Card {card}, {count} head", "Card {card}, {count} heads", heads, { card }),
  pool: (card, heads) => sayCount("Pick {card}, {count} head", "Pick {card}, {count} heads", heads, { card }),
};

export class CardButtons {
  #button;
  #cards = [];
  #lastFocused = 0;

  constructor(kind, heads, onTap) {
    this.element = h("div", { class: kind });
    this.#button = keyed((card) => {
      // A card may be changed at once, and a second tap on the same one does nothing.
      const look = { class: "card-button", "aria-label": LABELS[kind](card, heads[card]), "data-repeatable": kind === "hand" };
      const listeners = { onclick: () => onTap(card), onfocus: () => (this.#lastFocused = card) };
      return h("button", { ...look, ...listeners }, cardFace(card, heads[card]));
    });
  }

  /** With `chosen` undefined, as in a draft, the cards are plain buttons and not toggles. `marks` are a hint's. */
  draw(cards, allowed, chosen, isSending, marks) {
    this.#cards = cards;
    this.#button.keepOnly(cards);
    // With `disabled`, a card would lose the focus, and a tap on it could not be explained.
    const buttons = cards.map((card) =>
      set(marked(this.#button(card), card, marks.get(card)), {
        "aria-disabled": allowed.includes(card) ? null : "true",
        "aria-pressed": chosen === undefined ? null : String(card === chosen),
        "aria-busy": isSending && card === chosen ? "true" : null,
      }),
    );
    const lines = cards.length > MOST_IN_A_LINE ? 2 : 1;
    set(this.element, { "--lines": lines, "--per-line": Math.ceil(cards.length / lines) });
    fill(this.element, buttons);
  }

  cardElement(card) {
    return this.#cards.includes(card) ? this.#button(card).firstChild : null;
  }

  nearFocus() {
    const card = this.#cards.find((other) => other >= this.#lastFocused) ?? this.#cards.at(-1);
    return card === undefined ? null : this.#button(card);
  }
}

function marked(button, card, mark) {
  const id = `risk-of-${card}`;
  const parts = mark && [
    h("span", { class: "risk", "data-risk": mark.risk }, mark.label),
    h("span", { id, hidden: true }, mark.spoken),
  ];
  return set(fill(button, button.firstChild, parts), { "data-best": mark?.isBest, "aria-describedby": mark && id });
}
