// Parts that the player's screens share.

import { submit } from "../../shared/api.js";
import { h } from "../../shared/dom.js";
import { oneAtATime } from "../../shared/forms.js";
import { icon } from "../../shared/icons.js";
import { gameName } from "../../shared/options.js";
import { say } from "../../shared/words.js";
import { recordLink, sheetLink } from "../shared/downloads.js";
import { figure, titleOf } from "../shared/words.js";

/**
 * Returns `part(make, ...inputs)`, which keeps the element that `make` gave for the same inputs while it is
 * in the page. So an update leaves alone what it does not concern, and a button never changes its meaning.
 */
export function steadyParts() {
  const made = new Map();
  return (make, ...inputs) => {
    const key = JSON.stringify([make.name, inputs]);
    if (!made.get(key)?.isConnected) made.set(key, make(...inputs));
    return made.get(key);
  };
}

export function heading(about) {
  const details = [about.title && gameName(about.name), about.is_rehearsal && say("Rehearsal")].filter(Boolean);
  return h("header", {}, h("h1", { tabindex: -1 }, h("bdi", {}, titleOf(about))), h("p", {}, details.join(" · ")));
}

export function undoButton(id, label) {
  return h("button", { class: "button quiet", onclick: oneAtATime(() => submit(`/tournaments/${id}/undo`)) }, label);
}

export function theEnd(podium, about, you) {
  const step = (standing) =>
    h(
      "li",
      { "data-rank": standing.rank, "data-you": standing.name === you },
      h("b", { class: "medal" }, standing.rank),
      h("bdi", {}, standing.name),
      h("span", {}, figure(standing, about)),
    );
  const hasWon = podium.some(({ name, rank }) => name === you && rank === 1);
  return h(
    "section",
    { class: "paper stack the-end" },
    icon("trophy"),
    h("h2", { class: "centred" }, hasWon ? say("You win!") : say("The tournament is over.")),
    h("ol", { class: "my-podium", "aria-label": say("Podium") }, podium.map(step)),
    recordLink(about.id),
    sheetLink(about.id),
  );
}
