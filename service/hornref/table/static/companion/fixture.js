// A game at a tournament's table: it starts with that table's players, and its result goes back there.

import { load, retryUntilAnswered, submit } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { goTo, oneAtATime } from "../shared/forms.js";
import { openDialog } from "../shared/frame.js";
import { listed, say } from "../shared/words.js";
import { asResult, isMeant, resultForm } from "../tournament/shared/result-form.js";
import { tableTitle } from "../tournament/shared/words.js";
import { positionOf } from "./game.js";
import { stillPlaying } from "./players.js";
import { addressOf, all, create } from "./saved.js";

/** The options that matter when the cards are real. */
const OPTIONS = ["max_score", "rounds", "foundation"];

export async function openFixture({ pads, tower }, fixture, signal) {
  const { about, players } = await lookUp(fixture);
  // A game goes on when the desk takes someone off its table, but it has no line for a latecomer.
  const fits = (game) => game.fixture && isSameTable(game.fixture, fixture) && players.every((name) => game.setup.players.includes(name));
  const options = Object.fromEntries(Object.entries(about.options).filter(([option, value]) => OPTIONS.includes(option) && value !== null));
  const game = (pads.find(({ id }) => id === about.game) ?? tower).id;
  const { view } = await retryUntilAnswered((how) => positionOf({ game, players, options }, [], null, how));
  const setup = { game: view.game, players: view.players, options: view.options };
  if (!signal.aborted) location.replace(addressOf(all().find(fits) ?? create(about.name, setup, fixture)));
}

export function sendButton({ saved: { fixture }, position: { view } }) {
  const { tournament, heat, table } = fixture;

  async function send() {
    const { about, players } = await lookUp(fixture);
    const ranking = view.result.ranking.filter(({ player }) => players.includes(player));
    const placeOf = (line) => 1 + ranking.filter(({ rank }) => rank < line.rank).length;
    const lines = ranking.map((line) => ({ ...line, place: placeOf(line), forfeit: !stillPlaying(view).includes(line.player) }));
    const latecomers = players.filter((name) => !lines.some(({ player }) => player === name));
    if (latecomers.length === 0) {
      const result = asResult(lines, about);
      if (await isMeant(tournament, fixture, result)) await report(result);
      return;
    }
    const form = resultForm({ id: tournament, about, table: { heat, table, players }, lines, label: say("Send the report"), send: report });
    openDialog(tableTitle(fixture), [h("p", {}, say("The desk has also seated {players} here. Please complete the result.", { players: listed(latecomers, 4) })), form]);
  }

  async function report(result) {
    await submit(`/tournaments/${tournament}/report`, { heat, table, result });
    await goTo(`/t/${tournament}`);
  }

  return h("button", { class: "button primary", onclick: oneAtATime(send) }, say("Send to the tournament"));
}

async function lookUp({ tournament, heat, table }) {
  const { about, tables = [] } = await load(`/tournaments/${tournament}/player`);
  const mine = tables.find((other) => other.heat === heat && other.table === table);
  if (!mine) throw new Error(say("You have no seat at that table."));
  return { about, players: mine.players };
}

function isSameTable(a, b) {
  return a.tournament === b.tournament && a.heat === b.heat && a.table === b.table;
}
