// What surrounds every screen of both pages: the bar at the top, the notices, and dialogs.

import { fill, h, set, write } from "./dom.js";
import { guardAgainstDoubleTaps } from "./double-taps.js";
import { icon, iconButton } from "./icons.js";
import { languageSwitch } from "./language-switch.js";
import { notices } from "./notices.js";
import { say } from "./words.js";

const main = document.querySelector("main");
const homeLink = h("a", { class: "bar-home" });
const barTitle = h("p", { class: "bar-title" });
const barSubtitle = h("small");
const barTools = h("nav", { class: "bar-tools", "aria-label": say("Tools") });

export function buildFrame(homePicture) {
  const titles = h("div", { class: "bar-titles" }, barTitle, barSubtitle);
  main.before(h("header", { class: "bar" }, fill(homeLink, homePicture), titles, barTools, languageSwitch()));
  main.after(notices);
  guardAgainstDoubleTaps();
}

export function setHomeLink(href, label) {
  set(homeLink, { href, "aria-label": label });
}

export function showScreen(element) {
  fill(main, element);
}

export function showBar(title, tools, subtitle = "") {
  write(barTitle, title);
  write(barSubtitle, subtitle);
  fill(barTools, tools);
}

export function tool(iconName, label, onclick) {
  return h("button", { class: "tool", onclick }, icon(iconName), h("span", {}, label));
}

export function openDialog(title, content, kind = "") {
  const close = () => dialog.close();
  const dialog = h(
    "dialog",
    {
      class: `paper ${kind}`,
      "aria-label": title,
      onclose: () => dialog.remove(),
      // The dialog has no padding of its own, so a click on it is a click on the backdrop.
      onclick: ({ target }) => target === dialog && close(),
    },
    h("div", { class: "dialog-head" }, h("h2", {}, title), iconButton("close", say("Close"), close)),
    h("div", { class: "dialog-body", tabindex: 0, role: "group", "aria-label": title }, content),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function showMessage(title, text) {
  const home = h("a", { class: "button primary", href: "/" }, say("Go to the front page"));
  showBar("", []);
  showScreen(h("section", { class: "paper message" }, h("h1", {}, title), h("p", {}, text), home));
}

export function showNoGame() {
  showMessage(say("No game here"), say("The link may be cut short, or the game was closed or cleared away."));
}
