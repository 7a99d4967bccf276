// The tab with the players.

import { fill, h, keyed, set, unseen, write } from "../../shared/dom.js";
import { field, form } from "../../shared/forms.js";
import { icon } from "../../shared/icons.js";
import { LANGUAGE, say, sayCount } from "../../shared/words.js";
import { action, deskDialog, live, searchField, steadyOrder } from "./parts.js";
import { openPlayer, presenceButton } from "./player-dialog.js";
import { change, send } from "./state.js";

const ALPHABET = new Intl.Collator(LANGUAGE, { numeric: true });

export function rosterTab() {
  const [element, list, count, tools] = [h("section", { class: "paper stack" }), h("ul", { class: "roster" }), h("p", { class: "hint" }), h("div", { class: "actions" })];
  const [search, add, joining] = [searchField(say("Find a player"), () => change({})), action(say("Add names"), openAddNames), joiningSwitch()];
  const rowFor = keyed(row);
  let inOrder = null;

  return ({ about, players, heats }) => {
    // The list is sorted as the tab opens. Whoever joins while it is open goes to the end.
    if (!element.isConnected) inOrder = steadyOrder();
    const byName = new Map(players.map((player) => [player.name, player]));
    const names = inOrder([...byName.keys()].sort(ALPHABET.compare)).filter((name) => search.finds(name));
    const seats = new Map(heats.at(-1)?.tables.flatMap(({ table, players }) => players.map((name) => [name, table])));
    const present = players.filter(({ withdrawn }) => !withdrawn);
    const phones = present.filter(({ has_phone }) => has_phone).length;
    write(count, sayCount("{count} player, {phones} with a phone", "{count} players, {phones} with a phone", present.length, { phones }));
    fill(list, names.map((name) => rowFor(name)(byName.get(name), seats.get(name))));
    return fill(element, fill(tools, add, joining(about)), search.element, count, list);
  };
}

export function joiningSwitch() {
  const draw = live(h("div", { class: "actions" }), (isOpen) =>
    action(isOpen ? say("Close joining") : say("Open joining"), () => send("open", { is_open: !isOpen })),
  );
  return ({ is_open }) => draw(is_open);
}

export function openAddNames() {
  const names = h("textarea", { id: "names", rows: 6, required: true, dir: "auto", spellcheck: "false", autocapitalize: "words" });
  const add = () => send("add", { names: names.value }).then(() => dialog.close());
  const dialog = deskDialog(say("Add names"), form(add, say("Add"), field(say("Names, one on each line"), names)));
  names.focus();
}

function row(name) {
  const facts = live(h("small"), (has_phone, where) => [has_phone ? [icon("devices"), unseen(say("Has a phone."))] : h("span", {}, say("no phone")), where && h("span", {}, where)]);
  const presence = live(h("span"), (withdrawn) => presenceButton({ name, withdrawn }));
  const [element, opener, label] = [h("li"), h("button", { class: "roster-name", onclick: () => openPlayer(name) }), h("bdi", {}, name)];
  return ({ withdrawn, is_out, has_phone }, table) => {
    const where = withdrawn ? say("dropped out") : table ? say("Table {table}", { table }) : is_out && say("missed the cut");
    return fill(set(element, { "data-withdrawn": withdrawn }), fill(opener, label, facts(has_phone, where)), presence(withdrawn));
  };
}
