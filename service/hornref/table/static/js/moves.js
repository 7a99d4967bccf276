// Sends a player's moves one at a time, so that the last tap is the last to arrive.

import { insist, post } from "./api.js";
import { warn } from "./notices.js";

export class Moves {
  #path;
  #onRefused;
  #isSending = false;
  /** The move that the player last asked for, until a view shows what became of it. */
  wanted = null;

  constructor(gameId, onRefused) {
    this.#path = `/games/${gameId}/moves`;
    this.#onRefused = onRefused;
  }

  /** Each action names its step, so one that is late is dropped and never played a turn later. */
  async send(action) {
    this.wanted = action;
    if (this.#isSending) return;
    this.#isSending = true;
    let sent = action;
    do {
      const attempt = () => post(this.#path, (sent = this.wanted ?? sent));
      try {
        const { counted } = await insist(attempt, "Your move will be sent again…");
        if (!counted) this.#refuse(sent, tooLate(sent));
      } catch (failure) {
        this.#refuse(sent, failure.message);
      }
    } while (this.wanted !== null && this.wanted !== sent);
    this.#isSending = false;
  }

  /** Forgets the wanted move once a view has caught up with it. */
  compare(view) {
    const isShown = !this.#isSending && view.chosen_card === this.wanted?.card;
    if (isShown || view.step !== this.wanted?.step) this.wanted = null;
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
