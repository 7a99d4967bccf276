// What has happened, line by line. A screen reader hears each as it comes.

import { eventText } from "../game/news.js";
import { fill, h } from "../shared/dom.js";

const MOST_LINES = 60;

export class Log {
  element = h("div", { class: "log-lines", role: "log", "aria-label": "What happened" });
  #version = -1;

  add(type, text) {
    this.element.append(h("p", { "data-type": type }, text));
    if (this.element.children.length > MOST_LINES) this.element.firstChild.remove();
  }

  /** If snapshots were missed, the log restarts at the last turn, so that old lines do not look current. */
  follow(snapshot) {
    const { version, view, last_turn, you } = snapshot;
    const hasGap = version > this.#version + 1;
    this.#version = version;
    if (!hasGap || view.events.length > 0) return;
    const choice = view.chosen_card === null ? [] : [{ type: "card_chosen", player: you, card: view.chosen_card }];
    fill(this.element);
    for (const event of [...last_turn, ...choice]) this.add(event.type, eventText(event, snapshot));
  }
}
