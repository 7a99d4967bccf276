// Words in a space of a fixed size. Long ones get smaller type, so nothing is cut and nothing moves.

import { h, set, write } from "../shared/dom.js";

const SCALES = [1, 0.92, 0.84, 0.76, 0.7, 0.64];

export class Fitted {
  #words = h("span");

  constructor(tag, kind) {
    this.element = h(tag, { class: `${kind} fitted` }, this.#words);
    new ResizeObserver(() => this.#fit()).observe(this.element);
  }

  write(text) {
    if (text === this.#words.textContent) return;
    write(this.#words, text);
    this.#fit();
  }

  #fit() {
    for (const scale of SCALES) {
      set(this.#words, { "--scale": scale });
      if (this.#words.offsetHeight <= this.element.clientHeight) return;
    }
  }
}
