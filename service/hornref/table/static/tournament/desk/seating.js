// Changing seats by tapping: a player, and then another to swap with, or a free seat.

import { fill, h, keyed, set, write } from "../../shared/dom.js";
import { oneAtATime } from "../../shared/forms.js";
import { say } from "../../shared/words.js";
import { action, live } from "./parts.js";
import { change, desk, movableTables, opensStage, send, shownHeat } from "./state.js";
import { switchButton } from "./table-dialog.js";

export function isMovingPlayers() {
  const heat = desk.snapshot.heats.at(-1);
  return desk.tab === "tables" && heat === shownHeat() && (!heat.started || desk.isMoving);
}

export function seating() {
  const [element, list] = [h("div", { class: "stack" }), h("ul", { class: "tiles" })];
  const [hint, benchNames] = [h("p", { class: "hint" }), h("div")];
  const bench = h("section", { class: "bench" }, h("h3", {}, say("No seat in this heat")), benchNames);
  const [seatFor, tableFor] = [keyed(seat), keyed(table)];
  let shown = null;

  return (heat, isFound, finds) => {
    // A player who was picked in one seating is not moved in another.
    if (shown !== `${heat.heat} ${heat.started}`) desk.picked = null;
    shown = `${heat.heat} ${heat.started}`;
    const isCut = !heat.started && opensStage(heat);
    const ranks = new Map(isCut ? desk.snapshot.standings.map(({ name, rank }) => [name, rank]) : []);
    const button = (name) => seatFor(name)(ranks.get(name));
    const unseated = heat.unseated.filter((name) => finds(name)).sort((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0));
    write(hint, isCut ? say("Only these players go on. The numbers are their ranks.") : say("Tap a player to move or swap them."));
    fill(list, movableTables().filter(isFound).map((each) => tableFor(each.table)(each, each.players.map(button))));
    fill(benchNames, unseated.map(button));
    return fill(element, !heat.started && hint, list, unseated.length > 0 && bench);
  };
}

function seat(name) {
  const tap = () => (desk.picked === null || desk.picked === name ? change({ picked: desk.picked === null ? name : null }) : move({ swap_with: name }));
  const rank = h("small");
  const element = h("button", { class: "place", onclick: oneAtATime(tap) }, h("bdi", { class: "clipped" }, name), rank);
  return (number) => {
    write(rank, String(number ?? ""));
    return set(element, { "aria-pressed": String(desk.picked === name) });
  };
}

function table(number) {
  const [element, seats] = [h("li", { class: "tile" }), h("div", { class: "places" })];
  const title = h("h3", { class: "tile-title" }, say("Table {table}", { table: number }));
  const free = action(say("Free seat"), () => move({ table: number }), "free", { "aria-label": say("Free seat at table {table}", { table: number }) });
  const where = live(h("div", { class: "where" }), (each) => switchButton(each, each.online ? say("Online") : say("Real cards"), "small"));
  return ({ heat, players, online }, buttons) => {
    const { about } = desk.snapshot;
    const hasRoom = players.length < about.max_table_size;
    set(free, { disabled: desk.picked === null || players.includes(desk.picked) });
    return fill(element, title, fill(seats, buttons, hasRoom && free), about.can_be_online && where({ heat, table: number, online }));
  };
}

async function move(where) {
  const player = desk.picked;
  change({ picked: null });
  await send("move", { heat: shownHeat().heat, player, ...where });
}
