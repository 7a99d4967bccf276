// Sends a player's moves one at a time, and keeps each until the table has answered.

import { retryUntilAnswered, post } from "../shared/api.js";
import { toast, warn } from "../shared/notices.js";
import { forget, recall, remember } from "../shared/storage.js";

export class Moves {
  #gameId;
  #onAnswer;
  #unsent = null;
  #order = 0;
  #view = null;
  isSending = false;
  /** The move that the player last asked for, until a view shows what became of it. */
  wanted = null;

  constructor({ id, view }, onAnswer) {
    this.#gameId = id;
    this.#view = view;
    this.#onAnswer = onAnswer;
  }

  /** Takes up a move that was still without an answer when the page was closed. */
  resume() {
    const tap = JSON.parse(recall(`move.${this.#gameId}`));
    if (!tap || tap.action.player !== this.#view.player) return;
    const { card } = tap.action;
    if (tap.action.step === this.#view.step) toast(`Sending the ${card ?? "row"} that you tapped earlier.`);
    this.send(tap.action, tap.order);
  }

  /**
   * Each action names its step, so one that is late is dropped and never played a turn later.
   * Within a step, `order` keeps a delayed choice from replacing a later one.
   */
  async send(action, order = Math.max(Date.now(), this.#order + 1)) {
    this.wanted = action;
    this.#order = order;
    this.#unsent = { action, order };
    remember(`move.${this.#gameId}`, JSON.stringify(this.#unsent));
    if (this.isSending) return;
    this.isSending = true;
    while (this.#unsent) await this.#deliver();
    this.isSending = false;
    forget(`move.${this.#gameId}`);
    this.compare(this.#view);
    this.#onAnswer();
  }

  /** Forgets the wanted move once a view has caught up with it. */
  compare(view) {
    this.#view = view;
    const isShown = !this.isSending && view.chosen_card === this.wanted?.card;
    if (isShown || view.step !== this.wanted?.step) this.wanted = null;
  }

  async #deliver() {
    let tap;
    const attempt = (how) => {
      tap = this.#unsent ?? tap;
      this.#unsent = null;
      return post(`/games/${this.#gameId}/moves`, tap.action, { ...how, headers: { "X-Hornref-Order": tap.order } });
    };
    try {
      const { counted } = await retryUntilAnswered(attempt, "Your move will be sent again…");
      if (!counted) this.#refuse(tap.action, tooLate(tap.action));
    } catch (failure) {
      this.#refuse(tap.action, failure.message);
    }
  }

  #refuse(action, why) {
    warn(why);
    if (this.wanted === action) this.wanted = null;
  }
}

export function tooLate({ type, card }) {
  if (type !== "play") return "Too late: that move had already been made.";
  return `Too late for the ${card}: your card for that turn was already played.`;
}
