// Dialogs over a game. They stay up to date while they are open, and repeat the clock that they cover.

import { fill, h, markOverflow, write } from "../shared/dom.js";
import { openDialog } from "../shared/frame.js";
import { say } from "../shared/words.js";
import { Clock } from "./clock.js";

let latest = null;
let current = null;

/**
 * `render` gives the content for a snapshot, or null once the dialog should close.
 * `dependsOn` picks what the content depends on, so that it is redrawn only when that changes.
 */
export function openLiveDialog(title, render, dependsOn, kind = "") {
  const dialog = openDialog(title, render(latest), kind);
  const [clock, turn] = [new Clock(), h("span", { class: "badge urgent" })];
  dialog.querySelector("h2").after(turn, clock.element);
  markOverflow(dialog.querySelector(".dialog-body"));
  const opened = (current = { dialog, render, dependsOn, clock, turn, shown: JSON.stringify(dependsOn(latest)) });
  dialog.addEventListener("close", () => {
    clock.set(null);
    if (current === opened) current = null;
  });
  updateLiveDialog(latest);
  return dialog;
}

export function updateLiveDialog(snapshot) {
  latest = snapshot;
  if (!current) return;
  const { view, you, deadline, clock } = snapshot;
  current.clock.set(deadline, clock);
  write(current.turn, view?.awaiting.includes(you) ? say("Your move") : "");
  const inputs = JSON.stringify(current.dependsOn(snapshot));
  if (inputs === current.shown) return;
  current.shown = inputs;
  const content = current.render(snapshot);
  if (content === null) return closeLiveDialog();
  const body = current.dialog.querySelector(".dialog-body");
  const hadFocus = body.contains(document.activeElement);
  fill(body, content);
  if (hadFocus && !body.contains(document.activeElement)) body.focus({ preventScroll: true });
}

export function closeLiveDialog() {
  current?.dialog.close();
}
