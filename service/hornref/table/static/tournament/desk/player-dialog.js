// One player: their tables, their seat, their phone, and dropping out.

import { fill, h, keyed, set, write } from "../../shared/dom.js";
import { toast } from "../../shared/notices.js";
import { brief, listed, say } from "../../shared/words.js";
import { elapsed } from "../shared/elapsed.js";
import { statusLabel, tableTitle } from "../shared/words.js";
import { action, ask, deskDialog, live } from "./parts.js";
import { desk, movableTables, send, startedHeats } from "./state.js";
import { openTable } from "./table-dialog.js";

export function openPlayer(name) {
  const content = h("div", { class: "stack" });
  const tables = live(h("div", { class: "choices" }), (all) => all.map((table) => action([tableTitle(table), h("small", {}, table.outcome)], () => openTable(table))));
  const tools = live(h("div", { class: "actions" }), ({ withdrawn, has_phone }, canMove) => [
    canMove && !withdrawn && action(say("Choose a table"), () => openSeatPicker(name)),
    has_phone && action(say("Free the name"), () => askToFree(name)),
    presenceButton({ name, withdrawn }),
  ]);

  function update({ players, heats }) {
    const player = players.find((other) => other.name === name);
    if (!player) return dialog.close();
    const seat = heats.at(-1)?.tables.find(({ players }) => players.includes(name));
    const canMove = seat ? movableTables().includes(seat) : movableTables().length > 0;
    fill(content, tools(player, canMove), tables(tablesOf(name).map((table) => summary(table, name))));
  }

  const dialog = deskDialog(name, content, update);
}

export function presenceButton({ name, withdrawn }) {
  const player = { player: name };
  if (withdrawn) return action(say("Come back"), () => send("enter", player), "", { "aria-label": say("Come back: {player}", player) });
  return action(say("Drop out"), () => dropOut(name), "", { "aria-label": say("Drop out: {player}", player) });
}

/** Seats a latecomer, or moves someone, in one more tap. */
export function openSeatPicker(player) {
  const { heat } = desk.snapshot.heats.at(-1);
  const [hint, list] = [h("p", { class: "hint" }), h("div", { class: "choices" })];
  const hasRoom = ({ players }) => players.length < desk.snapshot.about.max_table_size && !players.includes(player);
  const offered = movableTables().filter(hasRoom).sort((a, b) => a.players.length - b.players.length);

  async function seat(table) {
    await send("move", { heat, player, table });
    dialog.close();
    toast(say("{player} sits at table {table}.", { player: brief(player), table }));
  }

  const choice = keyed((table) => action(null, () => seat(table.table)));
  const labels = keyed((table) => [h("span", {}, say("Table {table}", table), table.started_at != null && " · ", elapsed(table)), h("small", { "data-may-be-cut": true })]);

  // A table that ends meanwhile keeps its place in the list, so that no other slides under the finger.
  function update() {
    const open = movableTables().filter((table) => table.heat === heat && hasRoom(table));
    const draw = (table) => {
      const now = open.find((other) => other.table === table.table);
      if (now) write(labels(table)[1], listed(now.players, 10));
      return fill(set(choice(table), { disabled: !now }), labels(table));
    };
    fill(list, offered.map(draw));
    write(hint, open.length > 0 ? say("The smallest tables come first. Without a seat, a player joins in the next heat.") : say("No table has room now. The next heat will."));
  }

  const dialog = deskDialog(say("Seat {player}", { player: brief(player) }), [hint, list], update);
}

function tablesOf(name) {
  return startedHeats().flatMap(({ tables }) => tables.filter(({ players }) => players.includes(name)));
}

function summary({ heat, table, is_final, status, lines }, name) {
  const line = lines?.find(({ player }) => player === name);
  return { heat, table, is_final, outcome: line ? (line.forfeit ? say("Forfeit") : say("Place {place}", line)) : statusLabel(status) };
}

function dropOut(player) {
  const withdraw = (unseat) => () => send("withdraw", { player, unseat });
  const title = say("Does {player} drop out?", { player: brief(player) });
  const tables = tablesOf(player);
  if (tables.length === 0) return ask(title, say("They have not played, so the name is removed."), [say("Remove"), withdraw(false)]);
  const seat = tables.find((table) => movableTables().includes(table));
  const hasPreview = !desk.snapshot.heats.at(-1).started;
  if (hasPreview) return ask(title, say("The preview must then be made again."), [say("Drop out"), withdraw(false)]);
  if (!seat) return withdraw(false)();
  const text = say("They sit at table {table}. Their earlier results stay.", seat);
  const atOnce = seat.players.length > 2 ? [[say("Leave the table now"), withdraw(true)]] : [];
  return ask(title, text, [say("After this game"), withdraw(false), ""], ...atOnce);
}

function askToFree(player) {
  const text = say("The phone loses this name, and the next phone that taps it gets it. The results stay.");
  ask(say("Free the name {player}?", { player: brief(player) }), text, [say("Free the name"), () => send("unlink", { player })]);
}
