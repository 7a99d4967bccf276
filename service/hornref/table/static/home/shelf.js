// A list of links on the front page, with the older ones folded away.

import { fill, h, keyed, set, write } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { sayCount } from "../shared/words.js";

const IN_SIGHT = 3;

export class Shelf {
  element = h("section", { class: "my-games" });
  #heading;
  #inSight = h("ul");
  #summary = h("summary");
  #older = h("ul");
  #more = h("details", {}, this.#summary, this.#older);
  #line = keyed((href) => {
    const parts = [h("strong", { class: "clipped", "data-may-be-cut": true }), h("small"), h("span"), icon("next")];
    return h("li", {}, h("a", { href }, parts));
  });

  constructor(heading) {
    this.#heading = h("h2", {}, heading);
  }

  /** Each entry is {href, title, details, badge: [label, kind]}. The urgent ones come first. */
  show(entries) {
    const lines = entries.map(({ href, title, details, badge: [label, kind] }) => {
      const line = this.#line(href);
      const [first, second, badge] = line.firstChild.children;
      write(first, title);
      write(second, details);
      write(set(badge, { class: `badge ${kind}` }), label);
      return line;
    });
    // What waits for the player is never folded away.
    const older = lines.splice(Math.max(IN_SIGHT, entries.filter(({ badge }) => badge[1] === "urgent").length));
    write(this.#summary, sayCount("{count} more", "{count} more", older.length));
    fill(this.#inSight, lines);
    fill(this.#older, older);
    fill(this.element, entries.length > 0 && [this.#heading, this.#inSight, older.length > 0 && this.#more]);
  }
}
