// The referee's phases, actions and events, in words that a child understands.

import { counted } from "../../shared/words.js";
import { short } from "../players.js";

export const ROOFS = {
  plain: "No symbol",
  reverse: "Turn round",
  skip: "Miss a turn",
  draw: "Draw one",
  double: "Double",
  rhino: "Rhino",
};

/** What to do, and then what to tap. */
const TASKS = {
  move_rhino: ["Move the rhino, then build the walls!", "How many walls did you build?"],
  place_walls: ["Build the walls!", "How many walls did you build?"],
  place_roof: ["Lay a roof!", "Which roof did you lay?"],
  second_roof: ["Lay a second roof on top!", "Which roof did you lay?"],
  given_roof: ["Lay the roof that you got!", "Which roof did you lay?"],
  count_symbols: ["Count your symbols!", "How many of these do you hold?"],
};

/** Each gives the symbol that illustrates it, and a sentence. */
const NEWS = {
  turn_skipped: ({ player }) => ["skip", `${short(player)} misses a turn`],
  roof_drawn: ({ player }) => ["draw", `${short(player)} draws a roof`],
  direction_changed: () => ["reverse", "Play turns round"],
  gift_reported: ({ player, to }) => ["double", `${short(player)} gave ${short(to)} a roof`],
  player_resigned: ({ player }) => [null, `${short(player)} left the game`],
  tower_collapsed: () => [null, "The tower fell!"],
};

export function task(view, actions) {
  const isOffered = (wanted) => actions.some(({ type }) => type === wanted);
  const [instruction, question] = TASKS[view.phase];
  if (view.phase !== "second_roof") return [instruction, question];
  const giver = isOffered("report_gift") && short(view.giver);
  const advice = giver ? ` If you hold only doubles, ask ${giver} for one.` : "";
  if (isOffered("report_roof")) return [instruction, question + advice];
  return giver ? [`Ask ${giver} for a roof!`, "Did you get one?"] : ["No roof can go on top.", "Tap to go on."];
}

export function news(view) {
  const lines = view.events.filter(({ type }) => type in NEWS).map((event) => NEWS[event.type](event));
  if (view.finished) lines.push([null, `${short(view.finished)} has no roofs left!`]);
  if (view.phase === "count_symbols") lines.push([null, "Symbols break a tie"]);
  return lines;
}

export function whyItEnded({ result, finished, tower }) {
  const built = tower.length ? `You built ${counted(tower.length, "floor")}.` : "";
  if (result.reason === "last_roof") return `${short(finished)} has no roofs left. ${built}`;
  if (result.reason === "walls_used_up") return `Every wall stands! ${built}`;
  if (result.reason === "resignation") return "Everyone else left the game.";
  return `The tower fell. ${built}`;
}

export function standing({ resigned = [], symbol_counts: symbols, collapsed_by: toppler }, { player, score }) {
  if (resigned.includes(player)) return "left the game";
  if (player === toppler && score > 0) return "made it fall";
  const roofs = counted(score, "roof");
  if (!Object.hasOwn(symbols ?? {}, player)) return `${roofs} left`;
  return `${roofs}, ${counted(symbols[player], "symbol").replace(" ", "\u00a0")}`;
}
