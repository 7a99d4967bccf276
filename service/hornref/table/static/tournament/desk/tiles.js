// A started table as a tile. It keeps its size and its place, whatever happens at the table.

import { fill, h, keyed, set, unseen } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { say } from "../../shared/words.js";
import { elapsed, slowAfter } from "../shared/elapsed.js";
import { isPlaying } from "../shared/status.js";
import { statusLabel, tableTitle } from "../shared/words.js";
import { action, live } from "./parts.js";
import { desk, startedHeats } from "./state.js";
import { confirm, openTable } from "./table-dialog.js";

export function tiles({ withHeat = false } = {}) {
  const element = h("ul", { class: "tiles" });
  const tileFor = keyed((key) => tile(JSON.parse(key), withHeat));
  return (tables) => {
    // Whoever holds up a later heat is slow, however long the others took.
    const limits = new Map(startedHeats().map((heat, index, all) => [heat.heat, index < all.length - 1 ? 0 : slowAfter(heat)]));
    const draw = (table) => tileFor(JSON.stringify({ heat: table.heat, table: table.table }))(table, limits.get(table.heat));
    return fill(element, tables.map(draw));
  };
}

function tile(place, withHeat) {
  const opener = h("button", { class: "tile-title", "aria-label": tableTitle(place), onclick: () => openTable(place) }, say("Table {table}", place));
  const [element, head, foot] = [h("li", { class: "tile" }), h("header"), h("footer")];
  const heat = withHeat && h("small", {}, say("Heat {heat}", place));
  const chip = live(h("span"), (status) => h("span", { class: "chip", "data-status": status }, statusLabel(status)));
  const players = live(h("ol"), (lines, standIns) => lines.map((line) => playerLine(line, standIns)));
  const time = live(h("span", { class: "tile-time" }), (table, limit) => [elapsed(table, limit), h("small", { class: "slow" }, say("slow"))]);
  const note = live(h("span", { class: "tile-note" }), (report, game) => [
    report && action(say("Confirm"), () => confirm(place, report), "small"),
    game && h("small", {}, icon("globe"), h("span", { class: "clipped" }, game)),
  ]);
  return (table, limit) => {
    const { status, started_at, ended_at } = table;
    const report = status === "reported" ? table.reports[0].lines : null;
    const lines = table.lines ?? report ?? table.players.map((player) => ({ player }));
    fill(head, opener, chip(status));
    fill(foot, time({ status, started_at, ended_at }, limit), note(report, !report && table.online && onlineNote(table)));
    return fill(set(element, { "data-status": status }), heat, head, players(lines, isPlaying(table) ? table.game?.stand_ins : null), foot);
  };
}

function playerLine({ player, score, place, forfeit }, standIns) {
  const bot = standIns?.includes(player) && h("span", { class: "stand-in", title: say("Played by a bot.") }, icon("bot"), unseen(say("Played by a bot.")));
  const value = desk.snapshot.about.by === "scores" ? score : place;
  return h("li", {}, h("bdi", { class: "clipped" }, player), bot, forfeit && h("small", {}, say("Forfeit")), h("b", {}, value));
}

function onlineNote(table) {
  if (!isPlaying(table)) return say("Online");
  // Translators: An online table at which nobody has pressed Play. It must be short.
  return table.game ? say("Round {round}", table.game) : say("Not begun");
}
