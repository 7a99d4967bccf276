// The standings, in the order in which the referee gives them.

import { h } from "../../shared/dom.js";
import { say } from "../../shared/words.js";
import { figure, figureLabel } from "./words.js";

export function standingsTable(standings, about, { you } = {}) {
  const columns = [say("Rank"), say("Name"), say("Games"), figureLabel(about)];
  const row = (standing, index) => {
    const { name, rank, games, stage, withdrawn } = standing;
    const isBelowCut = index > 0 && stage !== standings[index - 1].stage;
    return h(
      "tr",
      { "data-you": name === you, "data-withdrawn": withdrawn, "data-below-cut": isBelowCut },
      h("td", {}, rank ?? "–"),
      h("th", { scope: "row" }, h("bdi", {}, name), withdrawn && [" ", h("small", {}, say("dropped out"))]),
      h("td", {}, games ?? "–"),
      h("td", {}, figure(standing, about)),
    );
  };
  return h(
    "table",
    { class: "standings", "aria-label": say("Standings") },
    h("thead", {}, h("tr", {}, columns.map((column) => h("th", { scope: "col" }, column)))),
    h("tbody", {}, standings.map(row)),
  );
}
