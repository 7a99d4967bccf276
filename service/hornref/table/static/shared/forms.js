// Parts that the forms share.

import { h, write } from "./dom.js";
import { warn } from "./notices.js";
import { recall } from "./storage.js";
import { say } from "./words.js";

const NAVIGATION_MS = 10_000;

export function field(label, control) {
  return h("div", { class: "field" }, h("label", { for: control.id }, label), control);
}

export function nameInput() {
  return h("input", {
    id: "name",
    required: true,
    dir: "auto",
    autocomplete: "nickname",
    autocapitalize: "words",
    spellcheck: "false",
    enterkeyhint: "go",
    value: recall("name"),
  });
}

export function select(id, choices) {
  return h("select", { id }, choices.map(([value, label]) => h("option", { value }, label)));
}

/** Radio buttons side by side. Each choice is [value, label]. */
export function segments(legend, choices, first) {
  const labels = choices.map(([value, label]) => {
    const input = h("input", { type: "radio", name: legend, value, checked: value === first });
    return h("label", {}, input, h("span", {}, label));
  });
  const element = h("fieldset", {}, h("legend", {}, legend), h("div", { class: "segments" }, labels));
  return { element, value: () => element.querySelector(":checked").value };
}

/** The fields that say when a game of 6 nimmt! ends, by option. The hint with the id "ending" describes them. */
export function limitInputs() {
  // Translators: In an empty field for the most heads or rounds. It must be very short.
  const kind = { type: "number", inputmode: "numeric", placeholder: say("any"), "aria-describedby": "ending" };
  const input = (id, min, max) => h("input", { id, min, max, ...kind });
  return { max_score: input("maximum", 0, 1000), rounds: input("rounds", 1, 100) };
}

/** A form that shows why `submit` failed, and keeps what was typed. */
export function form(submit, buttonLabel, ...fields) {
  const complaint = h("p", { class: "complaint", role: "alert" });
  const send = oneAtATime(submit, (message) => write(complaint, message));
  const onsubmit = (event) => {
    event.preventDefault();
    write(complaint, "");
    send();
  };
  const button = h("button", { class: "button primary" }, buttonLabel);
  return h("form", { class: "stack", onsubmit }, fields, complaint, button);
}

/** Opens another page. Resolves only if this one is still in use: after Back, or a stopped load. */
export function goTo(address) {
  location.assign(address);
  return new Promise((resolve) => {
    addEventListener("pageshow", resolve, { once: true });
    setTimeout(resolve, NAVIGATION_MS);
  });
}

/** Ignores a second tap while the first is at work, and reports a failure. */
export function oneAtATime(work, complain = warn) {
  let isBusy = false;
  return async () => {
    if (isBusy) return;
    isBusy = true;
    try {
      await work();
    } catch (failure) {
      complain(failure.message);
    } finally {
      isBusy = false;
    }
  };
}
