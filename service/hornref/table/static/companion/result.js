// The end of a game: who won, everyone's place, another game and the record.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { say } from "../shared/words.js";
import { sendButton } from "./fixture.js";
import { allCalled, called, face, nameTag } from "./players.js";
import { addressOf, create } from "./saved.js";

// Translators: Places in the final ranking, which has ten at most.
const MEDALS = [say("1st"), say("2nd"), say("3rd")];

export function verdict({ players, result: { winners } }) {
  if (winners.length === players.length) return say("Everyone wins!");
  if (winners.length === 1) return say("{player} wins!", { player: called(players, winners[0]) });
  return say("{players} share the win!", { players: allCalled(players, winners, 3) });
}

/** `detail` gives the text beside a player's place. */
export function resultSheet(game, detail) {
  const { view, record } = game.position;
  const place = (line) =>
    h(
      "li",
      { "data-rank": line.rank },
      h("b", { class: "medal" }, MEDALS[line.rank - 1] ?? say("{rank}th", { rank: line.rank })),
      face(view.players, line.player),
      h("span", { class: "placed" }, nameTag(view.players, line.player), h("small", {}, detail(line))),
    );
  const keep = () => download(record, game.saved.id);
  let next;
  const again = () => location.assign(addressOf((next ??= create(game.saved.title, game.saved.setup))));
  return h(
    "div",
    { class: "paper stack" },
    h("ol", { class: "places", "aria-label": say("Places") }, view.result.ranking.map(place)),
    game.saved.fixture ? sendButton(game) : h("button", { class: "button primary", onclick: again }, say("Play again")),
    h("button", { class: "button", onclick: keep }, icon("download"), say("Download record")),
  );
}

function download(record, id) {
  // On one line, so that records put one after another are a JSON Lines file.
  const file = new Blob([`${JSON.stringify(record)}\n`], { type: "application/json" });
  h("a", { href: URL.createObjectURL(file), download: `${record.setup.game}-${id}.json` }).click();
}
