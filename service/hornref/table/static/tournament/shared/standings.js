// The standings, in the order in which the referee gives them.

import { h } from "../../shared/dom.js";
import { paragraph, say } from "../../shared/words.js";
import { figure, figureLabel, rounded, stageTitle } from "./words.js";

/** The table, with a legend where it needs one. */
export function standingsTable(standings, about, { you } = {}) {
  const hasTieBreak = about.tiebreaks[0] === "relative_score" && standings.some(({ relative_score }) => relative_score != null);
  // Translators: "Tie-break" heads a narrow column.
  const columns = [say("Rank"), say("Name"), say("Games"), figureLabel(about), ...(hasTieBreak ? [say("Tie-break")] : [])];
  const rows = (standing, index) => {
    const { name, rank, games, withdrawn } = standing;
    const title = stageTitle(standings, index, about);
    const row = h(
      "tr",
      { "data-you": name === you, "data-withdrawn": withdrawn },
      h("td", {}, rank ?? "–"),
      h("th", { scope: "row" }, h("bdi", {}, name), withdrawn && [" ", h("small", {}, say("dropped out"))]),
      h("td", {}, games ?? "–"),
      h("td", { class: "figure" }, figure(standing, about)),
      hasTieBreak && h("td", {}, rounded(standing.relative_score)),
    );
    return [title && h("tr", { class: "stage" }, h("th", { colspan: columns.length }, title)), row];
  };
  const legend = paragraph(
    standings[0].stage > 1 && say("Each stage is counted by itself."),
    about.rank_by === "total_score" && say("Whoever has finished more games ranks higher."),
    hasTieBreak && say("The tie-break compares a player's heads with their table's mean. Lower is better."),
  );
  const head = h("thead", {}, h("tr", {}, columns.map((column) => h("th", { scope: "col" }, column))));
  return [h("table", { class: "standings", "aria-label": say("Standings") }, head, h("tbody", {}, standings.map(rows))), legend && h("p", { class: "hint standings-legend" }, legend)];
}
