// The pictures that templates/companion.html holds.

import { svg } from "../shared/dom.js";

export function picture(id) {
  return svg("svg", { class: "picture", "aria-hidden": "true" }, svg("use", { href: `#${id}` }));
}
