// The score sheet, the open hands of a draft, and the summary between two rounds.

import { avatar } from "../shared/avatars.js";
import { cardFace } from "../shared/cards.js";
import { h, markOverflow, unseen } from "../shared/dom.js";
import { tool } from "../shared/frame.js";
import { icon } from "../shared/icons.js";
import { ending } from "../shared/options.js";
import { allOf, paragraph, say } from "../shared/words.js";
import { openLiveDialog } from "./live-dialog.js";

export function scoresTool() {
  const render = (snapshot) => {
    const hint = h("p", { class: "hint" }, paragraph(say("Fewest heads wins."), ending(snapshot.options)));
    return [scoreSheet(snapshot), hint, snapshot.view.open_hands && [h("h3", {}, say("Open hands")), openHands(snapshot)]];
  };
  const dependsOn = ({ view }) => [view.round, view.scores, view.resigned, view.result, view.open_hands];
  return tool("scores", say("Scores"), () => openLiveDialog(say("Score sheet"), render, dependsOn));
}

export function handsButton() {
  const render = (snapshot) => [h("p", { class: "hint" }, say("After a draft, every hand stays open.")), openHands(snapshot)];
  // Translators: The hands that lie face up. "Open" is no verb here.
  const open = () => openLiveDialog(say("Open hands"), render, ({ view }) => view.open_hands);
  return h("button", { class: "button small quiet", onclick: open }, say("All hands"));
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
    h("th", { scope: "col" }, unseen(say("Player")), drawn(say("Round"))),
    columns.map(([round]) => h("th", { scope: "col" }, unseen(say("Round {round}", { round })), drawn(round))),
    h("th", { scope: "col" }, say("Total")),
  );
  const body = lines.map(({ player, rank }) => {
    const who = [
      rank && h("span", { class: "rank" }, rank === 1 ? [icon("crown"), unseen("1")] : rank),
      avatar(seats, player),
      h("bdi", { class: "clipped", title: player }, player),
      // Translators: Beside the name of someone who has left the game.
      resigned.includes(player) && h("small", {}, say("left")),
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
  const look = { class: "sheet", tabindex: 0, role: "group", "aria-label": say("Heads by round") };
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
  return h("div", look, h("h2", {}, say("After round {round}", { round })), h("ol", {}, lines));
}

function openHands({ view, listing }) {
  const hands = view.players.map((player) => {
    const cards = view.open_hands[player];
    const faces = cards.map((card) => cardFace(card, listing.heads[card]));
    return [h("dt", { class: "clipped" }, h("bdi", {}, player)), h("dd", {}, unseen(allOf(cards)), faces)];
  });
  return h("dl", { class: "open-hands" }, hands);
}

function drawn(text) {
  return h("span", { "aria-hidden": "true" }, text);
}

function byScore(players, scores) {
  return [...players].sort((a, b) => scores[a] - scores[b]);
}
