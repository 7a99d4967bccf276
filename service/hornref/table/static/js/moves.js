// Sends a player's moves one at a time, so that the last tap is the last to arrive.

import { insist, post } from "./api.js";
import { warn } from "./notices.js";

export class Moves {
  #path;
  #onRefused;
  #isSending = false;
  #unsent = null;
  #view = null;
  /** The move that the player last asked for, until a view shows what became of it. */
  wanted = null;

  constructor(gameId, onRefused) {
    this.#path = `/games/${gameId}/moves`;
    this.#onRefused = onRefused;
  }

  /** Each action names its step, so one that is late is dropped and never played a turn later. */
  async send(action) {
    this.wanted = this.#unsent = action;
    if (this.#isSending) return;
    this.#isSending = true;
    while (this.#unsent) await this.#deliver();
    this.#isSending = false;
    this.compare(this.#view);
  }

  /** Forgets the wanted move once a view has caught up with it. */
  compare(view) {
    this.#view = view;
    const isShown = !this.#isSending && view.chosen_card === this.wanted?.card;
    if (isShown || view.step !== this.wanted?.step) this.wanted = null;
  }

  async #deliver() {
    let action;
    const attempt = () => {
      action = this.#unsent ?? action;
      this.#unsent = null;
      return post(this.#path, action);
    };
    try {
      const { counted } = await insist(attempt, "Your move will be sent again…");
      if (!counted) this.#refuse(action, tooLate(action));
    } catch (failure) {
      this.#refuse(action, failure.message);
    }
  }

  #refuse(action, why) {
    warn(why);
    if (this.wanted === action) this.wanted = null;
    this.#onRefused();
  }
}

export function tooLate({ type, card }) {
  if (type !== "play") return "Too late: that move had already been made.";
  return `Too late for the ${card}: your card for that turn was already played.`;
}
