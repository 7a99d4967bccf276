// My tournament: where to sit or what to wait for, my rank, and my results.

import { fill, h } from "../../shared/dom.js";
import { say, sayCount } from "../../shared/words.js";
import { currentSeat, waitingText } from "../shared/news.js";
import { resultList } from "../shared/result-form.js";
import { isPlaying } from "../shared/status.js";
import { figure, figureLabel, statusLabel, tableTitle } from "../shared/words.js";
import { heading, steadyParts, theEnd, undoButton } from "./parts.js";
import { seatCard } from "./seat.js";

export class Mine {
  element = h("div", { class: "player" });
  #part = steadyParts();
  #results = h("section", { class: "my-results" });
  #resultsHeading = h("h2", {}, say("My results"));

  show(snapshot) {
    const { about, you, tables, standing, player_count, can_undo, podium } = snapshot;
    const part = this.#part;
    const seat = currentSeat(snapshot);
    const latestFirst = [...tables].reverse();
    const settled = latestFirst.filter((table) => !isPlaying(table)).map((table) => part(pastResult, table, you));
    // A card is told only what it shows, or Play would be drawn anew whenever a tablemate has pressed it first.
    const card = (table) => part(seatCard, { id: about.id, by: about.by }, { ...table, game: null }, you, table === seat);
    fill(this.#results, this.#resultsHeading, settled);
    // What changes with other tables' results keeps its height, or stands below the buttons.
    fill(
      this.element,
      part(heading, about),
      part(myRank, standing, player_count, about),
      about.finished ? part(theEnd, podium, about, you) : !seat && part(waiting, waitingText(snapshot), advice(snapshot)),
      latestFirst.filter(isPlaying).map(card),
      settled.length > 0 && this.#results,
      can_undo && part(undoButton, about.id, say("That is not me")),
    );
  }
}

function myRank(standing, playerCount, about) {
  const { name, rank, games, stage } = standing;
  // Before anyone has played, all share the first rank.
  const isRanked = rank !== null && (games > 0 || stage > 1);
  const figureOf = (label, ...value) => h("div", {}, h("dt", {}, label), h("dd", {}, value));
  return h(
    "dl",
    { class: "my-rank" },
    figureOf(say("Name"), h("bdi", { class: "clipped" }, name)),
    figureOf(say("Rank"), isRanked ? rank : "–", h("small", {}, ` / ${playerCount}`)),
    figureOf(figureLabel(about), isRanked ? figure(standing, about) : "–"),
  );
}

function waiting(text, hint) {
  return h("section", { class: "paper stack centred waiting" }, h("h2", {}, text), h("p", {}, hint));
}

function advice({ withdrawn, is_out, heat, tables }) {
  if (withdrawn) return say("Your results stand. To come back, ask the desk.");
  if (is_out) return say("Thank you for playing! The podium will show here.");
  if (!heat) return say("Your table will show here when the first heat starts.");
  if (!tables.some((table) => table.heat === heat.heat)) return say("Ask the desk for one, or wait here for the next heat.");
  if (heat.tables_left === 0) return say("All tables have finished.");
  return sayCount("{count} table is still playing.", "{count} tables are still playing.", heat.tables_left);
}

function pastResult(table, you) {
  const { status, lines, game } = table;
  return h(
    "article",
    {},
    h("div", { class: "card-head" }, h("h3", {}, tableTitle(table)), h("span", { class: "chip", "data-status": status }, statusLabel(status))),
    lines && resultList(lines, { you }),
    game && h("a", { href: `/g/${game}` }, say("See the game")),
  );
}
