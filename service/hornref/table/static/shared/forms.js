// Parts that the forms share.

import { h, write } from "./dom.js";
import { recall } from "./storage.js";
import { warn } from "./notices.js";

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

/** Waits while the next page loads. Back, or a load that was stopped, leaves this one in use. */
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
