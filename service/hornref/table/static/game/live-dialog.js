// Dialogs over a game. They follow it while they are open, and show the clock that they cover.

import { Clock } from "./clock.js";
import { fill, h, write } from "../shared/dom.js";
import { openDialog } from "../shared/frame.js";

let latest = null;
let sheet = null;

/**
 * `render` gives the content for a snapshot, or null once the sheet makes no sense any more.
 * `basis` picks what the content depends on, so that nothing else disturbs a reader.
 */
export function openSheet(title, render, basis, kind = "") {
  const dialog = openDialog(title, render(latest), kind);
  const [clock, turn] = [new Clock(), h("span", { class: "badge urgent" })];
  dialog.querySelector("h2").after(turn, clock.element);
  const opened = (sheet = { dialog, render, basis, clock, turn, shown: JSON.stringify(basis(latest)) });
  dialog.addEventListener("close", () => {
    clock.set(null);
    if (sheet === opened) sheet = null;
  });
  updateSheet(latest);
  return dialog;
}

export function updateSheet(snapshot) {
  latest = snapshot;
  if (!sheet) return;
  const { view, you, deadline, clock } = snapshot;
  sheet.clock.set(deadline, clock);
  write(sheet.turn, view?.awaiting.includes(you) ? "Your move" : "");
  const basis = JSON.stringify(sheet.basis(snapshot));
  if (basis === sheet.shown) return;
  sheet.shown = basis;
  const content = sheet.render(snapshot);
  if (content === null) return closeSheet();
  const body = sheet.dialog.querySelector(".dialog-body");
  const hadFocus = body.contains(document.activeElement);
  fill(body, content);
  if (hadFocus && !body.contains(document.activeElement)) body.focus({ preventScroll: true });
}

export function closeSheet() {
  sheet?.dialog.close();
}
