// A game is stored as its setup and its taps, each a list of the actions that one button sends.
// The referee works out the position from those, so an undo or a correction asks again with other taps.

import { retryUntilAnswered, post } from "../shared/api.js";
import { set } from "../shared/dom.js";
import { warn } from "../shared/notices.js";
import { keepScreenOn } from "../shared/wake-lock.js";
import { say } from "../shared/words.js";
import { accepted, isSame, replaced, typed, undoneTaps, upgraded } from "./changes.js";
import { load, save } from "./saved.js";
import { closeDialogs } from "./screens.js";

export function positionOf(setup, taps, undone = null, how = {}) {
  return post("/real-cards/position", { setup, taps, undone }, how);
}

export class Game {
  /** The taps that the screen shows, and the referee's answer for them. */
  taps;
  position;
  #saved;
  #signal;
  #screen;
  /** Stands for the call to the referee that the screen is waiting for. */
  #call = null;

  /** `signal` says when the player has gone to another screen. */
  constructor(saved, signal) {
    this.#saved = saved;
    this.#signal = signal;
  }

  /** As it is stored now. Another tab may have written it. */
  get saved() {
    return (this.#saved = load(this.#saved.id) ?? this.#saved);
  }

  get isBusy() {
    return this.#call !== null;
  }

  keep(changes) {
    this.#saved = save({ ...this.saved, ...changes });
  }

  /** A screen can `draw` a new position, and may `refresh` what another tab has typed. */
  async open(screen) {
    this.#screen = screen;
    const options = { signal: this.#signal };
    const catchUp = () => this.#catchUp().catch((failure) => warn(failure.message));
    addEventListener("storage", catchUp, options);
    // A tab that was asleep has missed what the others stored.
    addEventListener("pageshow", catchUp, options);
    document.addEventListener("visibilitychange", catchUp, options);
    this.#signal.addEventListener("abort", () => this.#waitFor(null));
    keepScreenOn(this.#signal);

    this.keep(upgraded(this.saved));
    await this.#catchUp();
    const { pending, isUndoing } = this.saved;
    if (!pending || this.#signal.aborted) return;
    await this.#change(pending, isUndoing).catch((failure) => warn(failure.message));
  }

  /** Rejects if the referee refuses the tap. */
  report(tap) {
    return this.#change([...this.taps, tap], false);
  }

  /** Puts a tap in the place of an earlier one. Rejects if the referee refuses the game that results. */
  correct(index, tap) {
    return this.#change(replaced(this.taps, index, tap), false);
  }

  async undo() {
    if (this.taps.length) await this.#change(undoneTaps(this.saved), true);
  }

  /** Keeps what is typed for a round. Returns whether that has called the round back from the referee. */
  type(round, texts) {
    const changes = typed(this.saved, round, texts);
    this.keep(changes);
    const isCalledBack = changes.pending === null;
    if (isCalledBack) this.#waitFor(null);
    return isCalledBack;
  }

  async #change(taps, isUndoing) {
    if (this.isBusy) return;
    const before = this.taps;
    if (isSame(this.saved.taps, before)) {
      // Stored before it is sent, so that it outlasts a reload while the server is away.
      this.keep({ pending: taps, isUndoing });
      const isWanted = () => isSame([this.saved.taps, this.saved.pending], [before, taps]);
      const position = await this.#ask(taps, before[taps.length], isWanted).catch((refusal) => {
        if (!isWanted()) return null;
        this.keep({ pending: null });
        throw refusal;
      });
      if (position && isWanted()) {
        this.keep({ ...accepted(this.saved), isOver: position.record !== null });
        this.#show(taps, position);
        return;
      }
    }
    const isOvertaken = ![this.taps, taps].some((known) => isSame(this.saved.taps, known));
    if (isOvertaken) warn(say("The game has moved on in another tab. Have a look first."));
    await this.#catchUp();
  }

  async #catchUp() {
    while (!this.#signal.aborted && !isSame(this.saved.taps, this.taps)) {
      if (this.isBusy) return;
      const { taps, latest } = this.saved;
      const isWanted = () => isSame(this.saved.taps, taps);
      const position = await this.#ask(taps, latest?.removed, isWanted);
      if (position && isWanted()) this.#show(taps, position);
    }
    if (!this.#signal.aborted) this.#screen.refresh?.();
  }

  /** Gives null if the answer stops being wanted while the server is away. */
  async #ask(taps, undone, isWanted) {
    const call = Symbol();
    const isDue = () => this.#call === call && isWanted();
    const attempt = (how) => (isDue() ? positionOf(this.saved.setup, taps, undone, how) : null);
    this.#waitFor(call);
    try {
      return await retryUntilAnswered(attempt, say("Nothing is lost. Trying again…"));
    } finally {
      if (this.#call === call) this.#waitFor(null);
    }
  }

  #waitFor(call) {
    this.#call = call;
    set(document.documentElement, { "data-busy": this.isBusy });
  }

  #show(taps, position) {
    Object.assign(this, { taps, position });
    if (this.#signal.aborted) return;
    closeDialogs();
    this.#screen.draw();
  }
}
