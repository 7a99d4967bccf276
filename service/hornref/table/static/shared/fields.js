// Fields for numbers that are read off a table, and what to say when one is wrong.

import { h, set, write } from "./dom.js";

/** A text field, since type=number hides what it cannot read and changes under a scroll wheel. */
export function numberInput(label) {
  const keyboard = { inputmode: "numeric", enterkeyhint: "next", autocomplete: "off" };
  const input = h("input", { class: "number", "aria-label": label, ...keyboard });
  return set(input, { onfocus: () => input.select(), oninput: () => set(input, { "aria-invalid": null }) });
}

export function numberIn(input) {
  return wholeNumber(input.value);
}

/** The number that was typed, null for nothing, and NaN for anything else. */
export function wholeNumber(text, mostDigits = 3) {
  const typed = text.normalize("NFKC").trim();
  if (typed === "") return null;
  return /^\d+$/.test(typed) && typed.length <= mostDigits ? Number(typed) : NaN;
}

/** Enter goes to the next field, and only in the last does it send the form. */
export function enterMovesOn(element) {
  element.addEventListener("keydown", (event) => {
    const inputs = [...element.querySelectorAll("input:not([type=checkbox])")].filter((input) => !input.closest("[hidden]"));
    const next = inputs.includes(event.target) && inputs[inputs.indexOf(event.target) + 1];
    if (event.key !== "Enter" || event.isComposing || !next) return;
    event.preventDefault();
    next.focus();
  });
}

/** Something that was typed wrongly, and the field to put it right in. */
export class Mistake extends Error {
  constructor(message, input) {
    super(message);
    this.input = input;
  }
}

export function complain(complaint, { message, input }) {
  write(complaint, message);
  if (input) set(input, { "aria-invalid": "true" }).focus();
}
