// What waits for an organiser: lost phones, latecomers, reports that differ, and warnings.

import { fill, h, keyed } from "../../shared/dom.js";
import { brief, say, sayCount } from "../../shared/words.js";
import { action, deskDialog, live, steadyOrder } from "./parts.js";
import { openSeatPicker } from "./player-dialog.js";
import { latecomers, playingTables, send } from "./state.js";
import { openTable } from "./table-dialog.js";

const ITEMS = {
  knock,
  latecomer: (name) => action(say("Seat {player}", { player: brief(name) }), () => openSeatPicker(name), "todo"),
  dispute: (table) => action(say("Dispute at table {table}", table), () => openTable(table), "todo danger"),
  warnings: (count) => action(sayCount("{count} warning", "{count} warnings", count), openWarnings, "todo"),
};

export function attention() {
  const [knocks, todos] = [list("knocks"), list("todos")];
  return (snapshot) => {
    const disputed = playingTables().filter(({ status }) => status === "disputed");
    return [
      todos([
        ...disputed.map(({ heat, table }) => ["dispute", { heat, table }]),
        ...latecomers().map((name) => ["latecomer", name]),
        ...(snapshot.warnings.length > 0 ? [["warnings", snapshot.warnings.length]] : []),
      ]),
      knocks(snapshot.knocks.map(({ name, code }) => ["knock", { name, code }])),
    ];
  };
}

/** Each item is [its kind, its value]. */
function list(kind) {
  const [element, inOrder] = [h("div", { class: kind, "aria-live": "polite" }), steadyOrder()];
  const item = keyed((key) => {
    const [name, value] = JSON.parse(key);
    return ITEMS[name](value);
  });
  return (items) => {
    const keys = inOrder(items.map((each) => JSON.stringify(each)));
    item.keepOnly(keys);
    return fill(element, keys.map(item));
  };
}

function knock({ name, code }) {
  const answer = (label, let_in, kind) => action(label, () => send("door", { name, code, let_in }), kind);
  return h(
    "section",
    { class: "knock" },
    h("p", {}, say("Another phone wants to be {player}. Let it in if it shows this code.", { player: `\u2068${name}\u2069` })),
    h("b", {}, code),
    h("div", { class: "actions" }, answer(say("Refuse"), false), answer(say("Let them in"), true, "dark")),
  );
}

function openWarnings() {
  const element = h("ul", { class: "warnings stack" });
  const item = ({ code, text, params }) => h("li", {}, h("p", {}, text), code === "doubtful_result" && action(say("See the result"), () => openTable(params)));
  const draw = live(element, (warnings) => (warnings.length > 0 ? warnings.map(item) : h("li", {}, say("No warning is left."))));
  deskDialog(say("Warnings"), element, ({ warnings }) => draw(warnings));
}
