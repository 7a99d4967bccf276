// The tab with the tables: one heat at a time, and whatever is still open from the others.

import { fill, h, keyed, set, write } from "../../shared/dom.js";
import { say } from "../../shared/words.js";
import { openNextHeat } from "./next-heat.js";
import { action, ask, live, searchField } from "./parts.js";
import { isMovingPlayers, seating } from "./seating.js";
import { printSlips } from "./slips.js";
import { change, desk, movableTables, nameOfHeat, playingTables, send, shownHeat, tableAt } from "./state.js";
import { tiles } from "./tiles.js";

const FEW_TABLES = 8;

export function heatsTab() {
  const [element, title] = [h("div", { class: "stack" }), h("h2")];
  const head = h("header", { class: "heat-head" });
  const nothing = h("p", { class: "paper" }, say("The tables appear here once you seat the first heat."));
  const search = searchField(say("Find a player or a table"), () => change({}));
  const isFound = ({ table, players }) => search.input.value.trim() === String(table) || search.finds(...players);
  const [picker, stragglers, ownTiles, seats] = [heatPicker(), earlierTables(), tiles(), seating()];
  const tools = live(h("div", { class: "actions" }), heatTools);

  return ({ heats }) => {
    const heat = shownHeat();
    if (!heat) return nothing;
    const isLast = heat === heats.at(-1);
    const offers = {
      change: !heat.started,
      move: isLast && heat.started && movableTables().length > 0,
      print: heat.tables.some(({ online }) => !online),
      cancel: isLast && heat.started && !heat.tables.some(({ status }) => status === "confirmed"),
    };
    write(title, heat.started ? nameOfHeat(heat) : say("Preview: {heat}", { heat: nameOfHeat(heat) }));
    const canSearch = heat.tables.length > FEW_TABLES || search.input.value !== "";
    const shown = isMovingPlayers() ? seats(heat, isFound, search.finds) : ownTiles(heat.tables.filter(isFound));
    return fill(element, picker(heats, heat), stragglers(heat), fill(head, title, tools(offers)), canSearch && search.element, shown);
  };
}

function heatPicker() {
  const element = h("nav", { class: "heat-picker", "aria-label": say("Heats") });
  const pick = (heat) => change({ heat: heat === desk.snapshot.heats.length ? null : heat, isMoving: false, picked: null });
  const button = keyed((heat) => h("button", { class: "button quiet", "data-repeatable": true, onclick: () => pick(heat) }, say("Heat {heat}", { heat })));
  let shown = null;
  return (heats, current) => {
    if (shown !== current.heat) requestAnimationFrame(() => element.scrollTo(button(current.heat).offsetLeft - element.clientWidth / 2, 0));
    shown = current.heat;
    return heats.length > 1 && fill(element, heats.map(({ heat }) => set(button(heat), { "aria-current": heat === current.heat && "true" })));
  };
}

/** One that ends stays until another heat is looked at, so that nothing below it jumps. */
function earlierTables() {
  const [element, title, draw] = [h("section", { class: "stack" }), h("h2", {}, say("From earlier heats")), tiles({ withHeat: true })];
  const kept = new Map();
  let shown = null;
  return ({ heat }) => {
    if (shown !== heat) kept.clear();
    shown = heat;
    for (const table of playingTables()) if (table.heat < heat) kept.set(`${table.heat} ${table.table}`, table);
    const tables = [...kept.values()].map(tableAt).filter(Boolean);
    return tables.length > 0 && fill(element, title, draw(tables));
  };
}

function heatTools(offers) {
  return [
    offers.change && action(say("Other choices"), openNextHeat, "quiet"),
    offers.move && action(say("Move players"), () => change({ isMoving: !desk.isMoving, picked: null }), "quiet"),
    offers.print && action(say("Print slips"), () => printSlips(shownHeat()), "quiet"),
    offers.cancel && action(say("Cancel heat"), askToCancel, "quiet"),
  ];
}

function askToCancel() {
  const { heat, draft } = shownHeat();
  const text = say("Its seating, its reports and its online games are lost.");
  ask(say("Cancel heat {heat}?", { heat }), text, [say("Cancel heat"), () => send("cancel-heat", { heat, draft })]);
}
