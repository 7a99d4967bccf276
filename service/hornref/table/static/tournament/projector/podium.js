// The first three ranks. Those who tie share a step.

import { h } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { sayCount } from "../../shared/words.js";

const MOST_NAMES = 8;
const LONG_NAME = 12;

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
  // The type shrinks until a step has room for about as many letters as it must hold.
  const lengths = shown.map((name) => [...name].length);
  const fit = Math.min(1, Math.sqrt((2 * LONG_NAME) / lengths.reduce((sum, length) => sum + Math.max(LONG_NAME, length), 0)));
  const lines = [shown.map((name) => h("bdi", {}, name)), rest > 0 && h("span", {}, sayCount("{count} other", "{count} others", rest))];
  return h("li", { "data-rank": rank }, h("p", { "--fit": fit }, rank === 1 && icon("crown"), lines), h("b", {}, rank));
}
