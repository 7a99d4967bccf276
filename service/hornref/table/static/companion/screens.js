// Changing the screen, and keeping the second half of a double tap off the new one.

import { h, set } from "../shared/dom.js";
import { openDialog, showBar, showScreen } from "../shared/frame.js";
import { icon } from "../shared/icons.js";
import { SETTLE_MS } from "../shared/double-taps.js";

const root = document.documentElement;
let settling;

/**
 * Every tap is followed by a moment in which nothing can be tapped. The table holds back only what
 * has moved, but here Undo stays where it is, and a closed dialog uncovers the roofs.
 */
export function countDoubleTapsOnce() {
  addEventListener("click", ({ target }) => target.closest("button, a, dialog") && settle(), { capture: true });
}

function settle() {
  set(root, { "data-settling": true });
  clearTimeout(settling);
  settling = setTimeout(() => set(root, { "data-settling": false }), SETTLE_MS);
}

/** Shows a screen, and has a screen reader start at its heading. */
export function present(element, { title = "Real cards", tools = [], scenery = null, back = "#" } = {}) {
  set(root, { "data-scenery": scenery });
  set(document.querySelector(".bar-home"), { href: back, "aria-label": back === "/" ? "Front page" : "Back" });
  document.title = title;
  showBar(title, tools);
  if (!element.isConnected) scrollTo(0, 0);
  showScreen(element);
  settle();
  // Whoever undoes step after step wants to stay on that button.
  if (!document.activeElement?.matches(".undo")) element.querySelector("h1").focus({ preventScroll: true });
}

/** Asks a question in a dialog. Each answer is [content, what to do, class]. */
export function ask(question, hint, answers) {
  const buttons = answers.map(([content, answer, kind = ""]) => {
    const onclick = () => {
      dialog.close();
      answer();
    };
    return h("button", { class: `button answer ${kind}`, onclick }, content);
  });
  const dialog = openDialog(question, [h("p", {}, hint), buttons]);
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

export function iconButton(name, label, onclick) {
  return h("button", { type: "button", class: "icon-button", "aria-label": label, onclick }, icon(name));
}
