// The score pad for 6 nimmt!

import { bull } from "../../shared/cards.js";
import { fill, h, unseen } from "../../shared/dom.js";
import { LANGUAGE, allOf, paragraph, say, sayCount } from "../../shared/words.js";
import { roundAt, roundsIn, unsavedRounds } from "../changes.js";
import { called } from "../players.js";
import { resultSheet, verdict } from "../result.js";
import { titleOf } from "../saved.js";
import { present } from "../screens.js";
import { gameTools } from "../tools.js";
import { pastRounds } from "./past.js";
import { correctionForm, nextRoundForm } from "./round.js";

const COMMAS = new Intl.ListFormat(LANGUAGE, { type: "unit", style: "short" });

export function padScreen(game) {
  const tools = gameTools(game);
  const status = h("div", { class: "pad-status", role: "status" });
  const screen = h("div", { class: "page" });
  let form, correcting;

  function draw() {
    const { view } = game.position;
    correcting = game.saved.correcting;
    const round = roundsIn(game.taps).find(({ number }) => number === correcting);
    form = round ? correctionForm(game, round, correct) : view.result ? null : nextRoundForm(game);
    const past = pastRounds(game, correct);
    const dispute = h("a", { class: "button quiet", href: `#dispute/${game.saved.id}` }, say("Settle a dispute"));
    const news = paragraph(!round && latestChange(game), notSaved(game), !round && keptForLater(game));
    fill(status, news && h("p", {}, news), unseen(totals(view)));
    fill(screen, status, form?.element ?? theEnd(game), past?.element, !view.result && !round && dispute);
    // Beside an open correction, Undo would be taken for Cancel, and would take back another round.
    present(screen, { title: titleOf(game.saved), tools: round ? [] : tools(), fixture: game.saved.fixture });
    past?.scrollToRound(correcting ?? roundAt(game.taps, game.saved.latest?.index));
  }

  /** Opens a round for correction, or with null goes back to the game. */
  function correct(round) {
    if (game.isBusy) return;
    game.keep({ correcting: round });
    draw();
  }

  return { draw, refresh: () => (game.saved.correcting === correcting ? form?.refresh() : draw()) };
}

function totals({ players, scores }) {
  // Translators: An item of the list after "Totals:".
  const total = (player) => say("{player} {total}", { player, total: scores[player] });
  return say("Totals: {totals}.", { totals: COMMAS.format(players.map(total)) });
}

/** A new round needs no words, since the totals show it. */
function latestChange({ saved, taps }) {
  const { index, isUndo, removed } = saved.latest ?? {};
  const round = roundAt(removed ? [...taps, removed] : taps, index);
  const leaver = removed?.[0].player;
  if (leaver) return say("{player} is back in the game.", { player: called(saved.setup.players, leaver) });
  if (removed) return say("Round {round} was taken back, and its numbers are in the fields.", { round });
  if (isUndo) return say("The correction of round {round} was taken back.", { round });
  return saved.corrections?.at(-1)?.length === taps.length && say("Round {round} was corrected.", { round });
}

function notSaved({ saved }) {
  const rounds = unsavedRounds(saved).filter((round) => round !== saved.correcting);
  return rounds.map((round) => say("Your change to round {round} is not saved yet.", { round }));
}

/** What was typed for rounds to come, which have no fields on the screen just now. */
function keptForLater({ saved, taps, position }) {
  const lastInSight = roundsIn(taps).length + (position.view.result ? 0 : 1);
  const isKept = ([round, draft]) => Number(round) > lastInSight && Object.values(draft).some((text) => text !== "");
  const rounds = Object.entries(saved.drafts ?? {}).filter(isKept).map(([round]) => round);
  if (rounds.length === 0) return null;
  return sayCount(
    "What you typed for round {rounds} is kept.",
    "What you typed for rounds {rounds} is kept.",
    rounds.length,
    { rounds: allOf(rounds) },
  );
}

function theEnd(game) {
  const { view } = game.position;
  const why =
    view.result.reason === "resignation"
      ? say("Only one player is left, so the game is over.")
      : sayCount("After {count} round.", "After {count} rounds.", view.round);
  const detail = ({ player, score }) =>
    view.resigned.includes(player) ? say("left the game") : sayCount("{count} head", "{count} heads", score);
  const late = afterTheEnd(game);
  return [
    h("header", { class: "cheer" }, bull(), h("h1", { tabindex: -1 }, verdict(view)), h("p", {}, why)),
    late && h("p", { class: "caveat" }, late),
    resultSheet(game, detail),
  ];
}

/** A correction can end the game before the last thing that was entered. */
function afterTheEnd({ taps, position: { view, counted } }) {
  const rounds = roundsIn(taps).filter(({ index }) => index >= counted).map(({ number }) => number);
  const leavers = taps.slice(counted).flat().filter(({ type }) => type === "resign");
  const lateRounds = sayCount(
    "Round {rounds} came after the end. It is kept, but does not count.",
    "Rounds {rounds} came after the end. They are kept, but do not count.",
    rounds.length,
    { rounds: allOf(rounds) },
  );
  const lateLeaver = ({ player }) =>
    say("{player} left only after the end, and is ranked like the others.", { player: called(view.players, player) });
  return paragraph(rounds.length > 0 && lateRounds, leavers.map(lateLeaver));
}
