// The referee's phases in words that a child understands, and which of its events are news.

import { paragraph, say, sayCount } from "../../shared/words.js";
import { called, told } from "../players.js";

export const ROOFS = {
  // Translators: This and the next five name a roof of Rhino Hero on a small button, for a child.
  plain: say("No symbol"),
  reverse: say("Turn round"),
  skip: say("Miss a turn"),
  draw: say("Draw one"),
  double: say("Double"),
  rhino: say("Rhino"),
};

/** What to do, and then what to tap. */
const TASKS = {
  move_rhino: [say("Move the rhino, then build the walls!"), say("How many walls did you build?")],
  place_walls: [say("Build the walls!"), say("How many walls did you build?")],
  place_roof: [say("Lay a roof!"), say("Which roof did you lay?")],
  second_roof: [say("Lay a second roof on top!"), say("Which roof did you lay?")],
  given_roof: [say("Lay the roof that you got!"), say("Which roof did you lay?")],
  count_symbols: [say("Count your symbols!"), say("How many of these do you hold?")],
};

/** The events that the whole table has to know of, each with its picture. */
const NEWS = {
  turn_skipped: "skip",
  roof_drawn: "draw",
  direction_changed: "reverse",
  gift_reported: "double",
  player_resigned: null,
  tower_collapsed: null,
};

/** The events that say what was tapped. The others follow from these. */
const TAPPED = [
  "walls_placed", "roof_reported", "gift_reported", "symbols_reported", "player_resigned", "tower_collapsed",
];

export function task(view, actions) {
  const isOffered = (wanted) => actions.some(({ type }) => type === wanted);
  const [instruction, question] = TASKS[view.phase];
  if (view.phase !== "second_roof") return [instruction, question];
  const player = isOffered("report_gift") && called(view.players, view.giver);
  const advice = player && say("If you hold only doubles, ask {player} for one.", { player });
  if (isOffered("report_roof")) return [instruction, paragraph(question, advice)];
  if (player) return [say("Ask {player} for a roof!", { player }), say("Did you get one?")];
  return [say("No roof can go on top."), say("Tap to go on.")];
}

/** Each line is a symbol and a sentence. */
export function news(view) {
  const { players, events, finished } = view;
  const lines = events.filter(({ type }) => type in NEWS).map((event) => [NEWS[event.type], told(players, event)]);
  if (finished) lines.push([null, say("{player} has no roofs left!", { player: called(players, finished) })]);
  if (view.phase === "count_symbols") lines.push([null, say("Symbols break a tie.")]);
  return lines;
}

/** What an undone tap had said, and which real cards have to go back. */
export function takenBack({ players }, events) {
  const ofType = (...types) => events.filter(({ type }) => types.includes(type));
  // Laying no second roof is the one tap that has no event of its own.
  const tapped = paragraph(ofType(...TAPPED).map((event) => told(players, event))) || say("No second roof");
  const putBack = ({ player }) =>
    say("{player}, put the roof that you drew back on the pile.", { player: called(players, player) });
  const giveBack = ({ player, to }) =>
    say("{player}, give the roof back to {giver}.", { player: called(players, to), giver: called(players, player) });
  return [tapped, paragraph(ofType("roof_drawn").map(putBack), ofType("gift_reported").map(giveBack))];
}

export function whyItEnded({ players, result, finished, tower }) {
  if (result.reason === "resignation") return say("Only one player is left, so the game is over.");
  const built = tower.length > 0 && sayCount("You built {count} floor.", "You built {count} floors.", tower.length);
  if (result.reason === "walls_used_up") return paragraph(say("Every wall is up, and the tower still stands!"), built);
  if (result.reason !== "last_roof") return paragraph(say("With the tower down, the game is over."), built);
  return paragraph(say("{player} was the first to run out of roofs.", { player: called(players, finished) }), built);
}

export function standing({ resigned = [], symbol_counts: counts, collapsed_by: toppler }, { player, score }) {
  if (resigned.includes(player)) return say("left the game");
  // Translators: Beside the name of the player who made the tower fall.
  if (player === toppler && score > 0) return say("made it fall");
  if (!Object.hasOwn(counts ?? {}, player)) return sayCount("{count} roof left", "{count} roofs left", score);
  const symbols = sayCount("{count} symbol", "{count} symbols", counts[player]).replace(" ", "\u00a0");
  // Translators: {symbols} is a number of symbols, such as "2 symbols".
  return sayCount("{count} roof, {symbols}", "{count} roofs, {symbols}", score, { symbols });
}
