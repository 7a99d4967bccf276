// Parts that stay calm while the tournament changes around them.

import { fill, h, write } from "../../shared/dom.js";
import { oneAtATime } from "../../shared/forms.js";
import { openDialog } from "../../shared/frame.js";
import { warn } from "../../shared/notices.js";
import { say } from "../../shared/words.js";
import { desk, watch } from "./state.js";

/** Gives the function that draws `element` and returns it. It is left alone while the inputs are the same. */
export function live(element, render) {
  let shown = null;
  return (...inputs) => {
    const now = JSON.stringify(inputs);
    if (now === shown) return element;
    shown = now;
    const refocus = noteFocus(element);
    fill(element, render(...inputs));
    refocus?.();
    return element;
  };
}

/** Gives the function that hands the focus and the caret on to the control of the same name. */
function noteFocus(element) {
  const focused = document.activeElement;
  if (!element.contains(focused)) return null;
  const nameOf = (control) => control.getAttribute("aria-label") || control.id || control.textContent;
  const { selectionStart, selectionEnd } = focused;
  return () => {
    const heir = [...element.querySelectorAll("button, a, input")].find((control) => nameOf(control) === nameOf(focused));
    heir?.focus({ preventScroll: true });
    if (selectionStart != null) heir?.setSelectionRange(selectionStart, selectionEnd);
  };
}

/** Gives a function that puts keys in the order in which it first saw them, so that a new one moves no other. */
export function steadyOrder() {
  let known = [];
  return (keys) => {
    const present = new Set(keys);
    known = [...new Set([...known.filter((key) => present.has(key)), ...keys])];
    return known;
  };
}

/** A button that says why its work failed: in its dialog if it has one, since that covers the notices. */
export function action(label, work, kind = "", attributes = {}) {
  const onclick = oneAtATime(work, (message) => {
    const complaint = [...document.querySelectorAll("dialog[open] .dialog-body > .complaint")].at(-1);
    if (!complaint) return warn(message);
    write(complaint, message);
    complaint.scrollIntoView({ block: "nearest" });
  });
  return h("button", { type: "button", class: `button ${kind}`, onclick, ...attributes }, label);
}

/** `update` is called now and after each change. */
export function deskDialog(title, content, update = () => {}) {
  const dialog = openDialog(title, [content, h("p", { class: "complaint", role: "alert" })]);
  dialog.addEventListener("close", watch(update));
  update(desk.snapshot);
  return dialog;
}

/** Asks first. Each answer is [label, work, kind]. */
export function ask(title, text, ...answers) {
  const answer = ([label, work, kind = "danger"]) => action(label, () => work().then(() => dialog.close()), kind);
  const back = action(say("Back"), () => dialog.close());
  const dialog = deskDialog(title, [h("p", {}, text), h("div", { class: "actions" }, back, answers.map(answer))]);
}

/** A field, and whether any of some texts holds what is typed in it, whatever its case and accents. */
export function searchField(label, oninput) {
  const input = h("input", { type: "search", "aria-label": label, placeholder: label, autocomplete: "off", dir: "auto", oninput });
  const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();
  const finds = (...texts) => input.value === "" || texts.some((text) => plain(text).includes(plain(input.value)));
  return { element: h("div", { class: "field search" }, input), input, finds };
}
