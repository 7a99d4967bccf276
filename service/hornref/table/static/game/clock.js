// Shows the time left for a decision. The server keeps the real clock.

import { h, set, write } from "../shared/dom.js";
import { say } from "../shared/words.js";

const URGENT_SECONDS = 5;

export class Clock {
  element = h("span", { class: "clock", role: "timer", "aria-label": say("Time left"), hidden: true });
  #timer = null;

  /** `deadline` is in this device's time. Null hides the clock. */
  set(deadline, fullSeconds) {
    clearInterval(this.#timer);
    set(this.element, { hidden: deadline === null });
    if (deadline === null) return;
    const tick = () => {
      const left = Math.max(0, Math.min(fullSeconds, (deadline - Date.now()) / 1000));
      write(this.element, shortTime(Math.ceil(left)));
      set(this.element, { "--left": left / fullSeconds, "data-urgent": left <= URGENT_SECONDS });
    };
    this.#timer = setInterval(tick, 200);
    tick();
  }
}

function shortTime(seconds) {
  if (seconds < 100) return String(seconds);
  // Translators: On the face of a small clock, so as short as can be.
  if (seconds < 3600) return say("{minutes}m", { minutes: Math.ceil(seconds / 60) });
  return say("{hours}h", { hours: Math.ceil(seconds / 3600) });
}
