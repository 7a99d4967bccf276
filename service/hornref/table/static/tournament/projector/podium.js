// The first three ranks. Those who tie share a step.

import { h } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { sayCount } from "../../shared/words.js";

const MOST_NAMES = 8;
const [LETTERS_ACROSS, LINES] = [7, 2];

export function podium(standings) {
  const steps = [1, 2, 3].map((rank) => {
    const names = standings.filter((line) => line.rank === rank && line.games).map(({ name }) => name);
    return names.length > 0 && step(rank, names);
  });
  return h("ol", { class: "podium" }, steps);
}

function step(rank, names) {
  const shown = names.length > MOST_NAMES ? names.slice(0, MOST_NAMES - 1) : names;
  const rest = names.length - shown.length;
  const fit = sizeFor(shown);
  const lines = [shown.map((name) => h("bdi", {}, name)), rest > 0 && h("span", {}, sayCount("{count} other", "{count} others", rest))];
  return h("li", { "data-rank": rank }, h("p", { "--fit": fit }, rank === 1 && icon("crown"), lines), h("b", {}, rank));
}

/** The share of the full size at which a step holds these names, and breaks no ordinary word. */
function sizeFor(names) {
  const lengthOf = (text) => Math.max(LETTERS_ACROSS, [...text].length);
  const byWord = LETTERS_ACROSS / Math.max(...names.flatMap((name) => name.split(/[ -]/)).map(lengthOf));
  const byArea = Math.sqrt((LETTERS_ACROSS * LINES) / names.reduce((sum, name) => sum + lengthOf(name), 0));
  return Math.min(1, Math.max(0.4, byWord), byArea);
}
