// The end of a game: who won, everyone's place, another game and the record.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { listed } from "../shared/words.js";
import { faceAndName } from "./players.js";
import { addressOf, create } from "./saved.js";

const ENDINGS = ["th", "st", "nd", "rd"];

export function verdict({ players, result: { winners } }) {
  if (winners.length === players.length) return "Everyone wins!";
  return `${listed(winners, 3)} ${winners.length === 1 ? "wins" : "win"}!`;
}

/** `detail` gives the text beside a player's place. */
export function resultSheet(game, detail) {
  const { view, record } = game.position;
  const place = (line) =>
    h(
      "li",
      { "data-rank": line.rank },
      h("b", { class: "medal" }, `${line.rank}${ENDINGS[line.rank] ?? "th"}`),
      faceAndName(view.players, line.player),
      h("small", {}, detail(line)),
    );
  const keep = () => download(record, game.saved.id);
  let next;
  const again = () => location.assign(addressOf((next ??= create(game.saved.title, game.saved.setup))));
  return h(
    "div",
    { class: "paper stack" },
    h("ol", { class: "places", "aria-label": "Places" }, view.result.ranking.map(place)),
    h("button", { class: "button primary", onclick: again }, "Play again"),
    h("button", { class: "button", onclick: keep }, icon("download"), "Download record"),
  );
}

function download(record, id) {
  // On one line, so that records put one after another are a JSON Lines file.
  const file = new Blob([`${JSON.stringify(record)}\n`], { type: "application/json" });
  h("a", { href: URL.createObjectURL(file), download: `${record.setup.game}-${id}.json` }).click();
}
