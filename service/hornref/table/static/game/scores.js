// The score sheet, and the summary between two rounds.

import { avatar } from "../shared/avatars.js";
import { cardFace } from "../shared/cards.js";
import { h, markOverflow, unseen } from "../shared/dom.js";
import { tool } from "../shared/frame.js";
import { icon } from "../shared/icons.js";
import { ending } from "../shared/options.js";
import { openLiveDialog } from "./live-dialog.js";

export function scoresTool() {
  const render = (snapshot) => {
    const hint = h("p", { class: "hint" }, `Fewest heads wins. ${ending(snapshot.options)}`);
    return [scoreSheet(snapshot), hint, openHands(snapshot)];
  };
  const dependsOn = ({ view }) => [view.round, view.scores, view.resigned, view.result, view.open_hands];
  return tool("scores", "Scores", () => openLiveDialog("Score sheet", render, dependsOn));
}

export function scoreSheet({ view, seats, you }) {
  const { players, scores, round_scores, result, resigned } = view;
  const lines = result?.ranking ?? byScore(players, scores).map((player) => ({ player }));
  const columns = round_scores.map((heads, index) => [index + 1, (player) => heads[player]]);
  if (view.round > round_scores.length) {
    const before = (player) => round_scores.reduce((sum, heads) => sum + heads[player], 0);
    columns.push([view.round, (player) => scores[player] - before(player)]);
  }

  const head = h(
    "tr",
    {},
    h("th", { scope: "col" }, unseen("Player"), h("span", { "aria-hidden": "true" }, "Round")),
    columns.map(([round]) => h("th", { scope: "col" }, unseen("Round "), round)),
    h("th", { scope: "col" }, "Total"),
  );
  const body = lines.map(({ player, rank }) => {
    const who = [
      rank && h("span", { class: "rank" }, rank === 1 ? [icon("crown"), unseen("1")] : rank),
      avatar(seats, player),
      h("bdi", { class: "clipped", title: player }, player),
      resigned.includes(player) && h("small", {}, "left"),
    ];
    return h(
      "tr",
      { "data-you": player === you },
      h("th", { scope: "row" }, h("span", { class: "who" }, who)),
      columns.map(([, headsOf]) => h("td", {}, headsOf(player))),
      h("td", {}, scores[player]),
    );
  });
  const table = h("table", {}, h("thead", {}, head), h("tbody", {}, body));
  const look = { class: "sheet", tabindex: 0, role: "group", "aria-label": "Heads by round" };
  const sheet = markOverflow(h("div", look, table));
  // Scroll to the last column, the current round, as soon as the sheet has a size.
  new ResizeObserver((_, observer) => {
    sheet.scrollLeft = sheet.scrollWidth;
    observer.disconnect();
  }).observe(sheet);
  return sheet;
}

/** Hidden from screen readers, which hear the same from the log. */
export function roundSummary({ round, round_score, scores }, { seats, you, view }) {
  const lines = byScore(view.players, scores).map((player) =>
    h(
      "li",
      { "data-you": player === you },
      avatar(seats, player),
      h("bdi", { class: "clipped" }, player),
      h("small", {}, `+${round_score[player]}`),
      h("b", {}, scores[player]),
    ),
  );
  const look = { class: "paper round-summary", "aria-hidden": "true" };
  return h("div", look, h("h2", {}, `After round ${round}`), h("ol", {}, lines));
}

function openHands({ view, listing }) {
  if (!view.open_hands) return null;
  const hands = view.players.map((player) => {
    const cards = view.open_hands[player];
    const faces = cards.map((card) => cardFace(card, listing.heads[card]));
    return [h("dt", { class: "clipped" }, player), h("dd", {}, unseen(cards.join(", ")), faces)];
  });
  return [h("h3", {}, "Open hands"), h("dl", { class: "open-hands" }, hands)];
}

function byScore(players, scores) {
  return [...players].sort((a, b) => scores[a] - scores[b]);
}
