// Sends a player's moves one at a time, and keeps each until the table has answered.

import { madeForYou } from "../game/missed.js";
import { load, newSecret, post, retryUntilAnswered } from "../shared/api.js";
import { toast, warn } from "../shared/notices.js";
import { forget, recall, remember } from "../shared/storage.js";
import { say } from "../shared/words.js";

// By then the stream has shown a move that counted, unless something is amiss.
const ECHO_MS = 1000;

export class Moves {
  #shown;
  #gameId;
  #onAnswer;
  #unsent = null;
  #order = 0;
  /** A version of the game that has the wanted move behind it. */
  #settledIn = Infinity;
  isSending = false;
  /** The move that the player last asked for, until a view shows what became of it. */
  wanted = null;

  /** `shown` gives the snapshot that is on the page. */
  constructor(shown, onAnswer) {
    this.#shown = shown;
    this.#gameId = shown().id;
    this.#onAnswer = onAnswer;
  }

  /** Takes up a move that was still without an answer when the page was closed. */
  resume() {
    const { player, step } = this.#shown().view;
    const tap = JSON.parse(recall(`move.${this.#gameId}`));
    if (!tap || tap.action.player !== player) return;
    if (tap.action.step === step) toast(sendingAgain(tap.action));
    // Release 1.1 stored only the action and its order.
    this.#queue({ key: newSecret(), ...tap });
  }

  /**
   * Each action names its step, so one that is late is dropped and never played a turn later. Its `key`
   * makes it count once. Within a step, a delayed choice must not replace a later one: `order` tells
   * which is later in this browser, and `seen` whether this page knew of another device's.
   */
  send(action) {
    const order = Math.max(Date.now(), this.#order + 1);
    this.#queue({ action, key: newSecret(), order, seen: this.#shown().version });
  }

  /** Forgets the wanted move once the page has caught up with it. */
  compare() {
    const { view, version } = this.#shown();
    const isShown = !this.isSending && (view.chosen_card === this.wanted?.card || version >= this.#settledIn);
    if (isShown || view.step !== this.wanted?.step) this.wanted = null;
  }

  async #queue(tap) {
    this.wanted = tap.action;
    this.#settledIn = Infinity;
    this.#order = tap.order;
    this.#unsent = tap;
    remember(`move.${this.#gameId}`, JSON.stringify(tap));
    if (this.isSending) return;
    this.isSending = true;
    while (this.#unsent) await this.#deliver();
    this.isSending = false;
    forget(`move.${this.#gameId}`);
    this.compare();
    this.#onAnswer();
    if (this.wanted) setTimeout((action) => this.#settle(action), ECHO_MS, this.wanted);
  }

  async #deliver() {
    let tap;
    const attempt = (how) => {
      tap = this.#unsent ?? tap;
      this.#unsent = null;
      return post(`/games/${this.#gameId}/moves`, tap.action, { ...how, headers: headersOf(tap) });
    };
    try {
      const { counted } = await retryUntilAnswered(attempt, say("Your move will be sent again…"));
      // This page may not have heard yet of what came first.
      if (!counted) this.#explain(tap.action, await load(`/games/${this.#gameId}`));
    } catch (failure) {
      this.#refuse(tap.action, failure.message);
    }
  }

  #explain(action, { view, missed }) {
    const chosen = view.step === action.step ? view.chosen_card : null;
    if (chosen === action.card) return;
    if (chosen === null || madeForYou(missed, chosen)) return this.#refuse(action, tooLate(action));
    const values = { card: action.card, chosen };
    this.#refuse(action, say("The {card} did not count: you chose the {chosen} on another device or tab.", values));
  }

  /** A move that counted may never be shown, because another device has changed it since. */
  async #settle(action) {
    if (this.wanted !== action || this.#shown().view.step !== action.step) return;
    const now = await load(`/games/${this.#gameId}`).catch(() => null);
    if (this.wanted !== action || !now) return;
    this.#settledIn = now.version;
    this.compare();
    this.#onAnswer();
  }

  #refuse(action, why) {
    warn(why);
    if (this.wanted === action) this.wanted = null;
  }
}

export function tooLate({ type, card }) {
  if (type !== "play") return say("Too late: that move had already been made.");
  return say("Too late for the {card}: your card for that turn was already played.", { card });
}

function sendingAgain({ type, card }) {
  if (type === "choose_row") return say("Sending the row that you tapped earlier.");
  return say("Sending the {card} that you tapped earlier.", { card });
}

function headersOf({ key, order, seen }) {
  return { "Idempotency-Key": key, "X-Hornref-Order": order, ...(seen !== undefined && { "X-Hornref-Seen": seen }) };
}
