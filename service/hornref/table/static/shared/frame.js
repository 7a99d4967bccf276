// What surrounds every screen: the bar at the top, and dialogs.

import { fill, h, write } from "./dom.js";
import { icon } from "./icons.js";
import { SETTLE_MS } from "./double-taps.js";

export function showScreen(element) {
  fill(document.getElementById("screen"), element);
}

export function showBar(title, tools) {
  write(document.getElementById("bar-title"), title);
  fill(document.getElementById("bar-tools"), tools);
}

export function tool(iconName, label, onclick) {
  return h("button", { class: "tool", onclick }, icon(iconName), h("span", {}, label));
}

export function openDialog(title, content, kind = "") {
  const close = () => dialog.close();
  const openedAt = performance.now();
  const dialog = h(
    "dialog",
    {
      class: `paper ${kind}`,
      "aria-labelledby": "dialog-title",
      onclose: () => dialog.remove(),
      // The dialog has no padding of its own, so a click on it is a click on the backdrop.
      // The second half of a double tap is not meant for that.
      onclick: ({ target }) => target === dialog && performance.now() - openedAt > SETTLE_MS && close(),
    },
    h(
      "div",
      { class: "dialog-head" },
      h("h2", { id: "dialog-title" }, title),
      h("button", { class: "icon-button", "aria-label": "Close", onclick: close }, icon("close")),
    ),
    h("div", { class: "dialog-body", tabindex: 0, role: "group", "aria-label": title }, content),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function showMessage(title, text) {
  const home = h("a", { class: "button primary", href: "/" }, "Go to the front page");
  showBar("", []);
  showScreen(h("section", { class: "paper message" }, h("h1", {}, title), h("p", {}, text), home));
}

export function showNoGame() {
  showMessage("No game here", "The link may be cut short, or the game was closed or cleared away.");
}
