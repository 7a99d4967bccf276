// A game is stored as its setup and its taps, each a list of the actions that one button sends.
// The referee works out the position from those, so an undo asks again with one tap less.

import { retryUntilAnswered, post } from "../shared/api.js";
import { set } from "../shared/dom.js";
import { warn } from "../shared/notices.js";
import { load, save } from "./saved.js";
import { closeDialogs } from "./screens.js";

export function positionOf(setup, taps, how) {
  return post("/real-cards/position", { setup, taps }, how);
}

export class Game {
  /** The taps that the screen shows, and the referee's `view`, `choices` and `record` for them. */
  taps;
  position;
  #saved;
  #signal;
  #draw;
  #isBusy = false;

  /** `signal` says when the player has gone to another screen. */
  constructor(saved, signal) {
    this.#saved = saved;
    this.#signal = signal;
  }

  /** As it is stored now. Another tab may have written it. */
  get saved() {
    return (this.#saved = load(this.#saved.id) ?? this.#saved);
  }

  keep(changes) {
    this.#saved = save({ ...this.saved, ...changes });
  }

  async open(draw) {
    this.#draw = draw;
    const options = { signal: this.#signal };
    const catchUp = () => this.#catchUp().catch((failure) => warn(failure.message));
    addEventListener("storage", catchUp, options);
    // A tab that was asleep has missed what the others stored.
    addEventListener("pageshow", catchUp, options);
    document.addEventListener("visibilitychange", catchUp, options);
    keepScreenOn(this.#signal);

    await this.#catchUp();
    const { pending } = this.saved;
    if (pending) await this.#change(pending).catch((failure) => warn(failure.message));
    else this.keep({});
  }

  /** Rejects if the referee refuses the tap. */
  report(tap) {
    return this.#change([...this.taps, tap]);
  }

  async undo() {
    if (this.taps.length) await this.#change(this.taps.slice(0, -1));
  }

  async #change(taps) {
    if (this.#isBusy) return;
    const before = this.taps;
    if (isSame(this.saved.taps, before)) {
      // Stored before it is sent, so that it outlasts a reload while the server is away.
      this.keep({ pending: taps });
      const position = await this.#ask(taps).catch((refusal) => {
        this.keep({ pending: null });
        throw refusal;
      });
      if (isSame(this.saved.taps, before)) {
        const undone = before[taps.length];
        const draft = draftAfter(undone, taps.at(-1), this.saved.draft);
        this.keep({ taps, pending: null, draft, isOver: position.record !== null });
        this.#show(taps, position, undone !== undefined);
        return;
      }
    }
    if (!isSame(this.saved.taps, taps)) warn("The game has moved on in another tab. Have a look first.");
    await this.#catchUp();
  }

  async #catchUp() {
    while (!this.#isBusy && !isSame(this.saved.taps, this.taps)) {
      const { taps } = this.saved;
      this.#show(taps, await this.#ask(taps), false);
    }
  }

  async #ask(taps) {
    this.#setBusy(true);
    try {
      return await retryUntilAnswered((how) => positionOf(this.saved.setup, taps, how), "Nothing is lost. Trying again…");
    } finally {
      this.#setBusy(false);
    }
  }

  #setBusy(isBusy) {
    this.#isBusy = isBusy;
    set(document.documentElement, { "data-busy": isBusy });
  }

  #show(taps, position, isUndo) {
    Object.assign(this, { taps, position });
    if (this.#signal.aborted) return;
    closeDialogs();
    this.#draw(isUndo);
  }
}

/** What the pad's fields should hold. An undone round returns to them, so that it is easy to correct. */
function draftAfter(undone, latest, draft) {
  if (undone) return undone[0].heads ?? draft;
  return latest[0].heads ? null : draft;
}

function isSame(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Building a floor can take longer than a phone's screen stays on. Browsers allow this only over HTTPS. */
function keepScreenOn(signal) {
  let lock;
  const request = () => (lock = navigator.wakeLock?.request("screen").catch(() => null));
  document.addEventListener("visibilitychange", () => document.hidden || request(), { signal });
  signal.addEventListener("abort", async () => (await lock)?.release());
  request();
}
