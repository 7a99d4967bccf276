// Opens a file of records from the player's own device.

import { h } from "../shared/dom.js";
import { say } from "../shared/words.js";

export function recordOpener() {
  return h("button", { class: "button small quiet" }, say("Open a record"));
}
