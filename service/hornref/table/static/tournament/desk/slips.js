// A slip of paper for each table with real cards. slips.css prints them in place of the page.

import { fill, h } from "../../shared/dom.js";
import { paragraph, say } from "../../shared/words.js";
import { titleOf } from "../shared/words.js";
import { desk, nameOfHeat, watch } from "./state.js";

const ROUNDS = 6;
const sheet = h("div", { class: "slips" });

// A phone prints long after print() has returned, so they stay until another tab is looked at.
watch(() => desk.tab === "tables" || sheet.remove());

export function printSlips(heat) {
  const tables = heat.tables.filter(({ online, status }) => !online && status !== "cancelled");
  document.body.append(fill(sheet, tables.map((table) => slip(table, heat, desk.snapshot.about))));
  print();
}

function slip({ table, players }, heat, about) {
  const isByScores = about.by === "scores";
  const rounds = isByScores ? ROUNDS : 0;
  const columns = [h("col", { class: "slip-seat" }), h("col"), rounds > 0 && h("col", { class: "slip-round", span: rounds }), h("col", { class: "slip-sum", span: 2 })];
  const headings = [
    h("th", {}, say("Seat")),
    h("th", {}, say("Player")),
    rounds > 0 && h("th", { colspan: rounds }, say("Rounds")),
    h("th", {}, isByScores ? say("Score") : say("Place")),
    h("th", {}, say("Initials")),
  ];
  const row = (name, index) => h("tr", {}, h("td", {}, index + 1), h("th", {}, h("bdi", {}, name)), Array.from({ length: rounds + 2 }, () => h("td")));
  const rule = isByScores ? say("The lowest score wins.") : say("The winner is 1. Players who tie get the same place.");
  return h(
    "section",
    {},
    h("h2", {}, h("span", {}, say("Table {table}", { table })), h("span", {}, nameOfHeat(heat))),
    h("table", {}, h("colgroup", {}, columns), h("thead", {}, h("tr", {}, headings)), h("tbody", {}, players.map(row))),
    h("p", {}, h("span", {}, paragraph(say("Sit clockwise in this order."), rule)), h("bdi", {}, titleOf(about))),
  );
}
