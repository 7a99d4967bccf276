// The one obvious thing to do next, which stays in sight on every tab.

import { fill, h, write } from "../../shared/dom.js";
import { brief, listed, paragraph, say, sayCount } from "../../shared/words.js";
import { recordLink } from "../shared/downloads.js";
import { isPlaying } from "../shared/status.js";
import { openNextHeat } from "./next-heat.js";
import { action, ask, live } from "./parts.js";
import { openAddNames } from "./roster.js";
import { isMovingPlayers } from "./seating.js";
import { change, desk, isFinal, playingTables, seatedIn, send, showLastHeat, shownHeat, stillIn } from "./state.js";
import { openTable } from "./table-dialog.js";

// A step names its buttons, so that they are made anew only when they come to mean something else.
const BUTTONS = {
  add: (kind) => action(say("Add names"), openAddNames, kind),
  first: (kind) => action(say("Seat heat 1"), openNextHeat, kind),
  next: (kind) => action(say("Next heat"), openNextHeat, kind),
  goOn: (kind) => action(say("Go on without waiting"), openNextHeat, kind),
  result: (kind, table) => action(say("Enter the result"), () => openTable(table), kind),
  look: (kind) => action(say("See the preview"), showLastHeat, kind),
  start: (kind, draft, isTheFinal) => action(isTheFinal ? say("Start the final") : say("Start heat {heat}", draft), () => send("start", draft), kind),
  discard: (kind, draft) => action(say("Discard"), () => askToDiscard(draft), kind),
  finish: (kind) => action(say("Finish"), () => send("finish"), kind),
  finishEarly: (kind) => action(say("Finish"), askToFinish, kind),
  resume: (kind) => action(say("Play on"), askToResume, kind),
  record: (kind) => recordLink(desk.id, kind),
  unpick: (kind) => action(say("Back"), () => change({ picked: null }), kind),
  unseat: (kind, move) => action(say("Take off the table"), () => send("move", move).then(() => change({ picked: null })), kind),
  done: (kind) => action(say("Done"), () => change({ isMoving: false }), kind),
};

export function nextStep() {
  const [element, words] = [h("section", { class: "next-step" }), h("p", { role: "status" })];
  const button = (kind, [name, ...values]) => BUTTONS[name](kind, ...values);
  const buttons = live(h("div", { class: "actions" }), (main, others) => [others.map((other) => button("quiet", other)), main && button("primary", main)]);
  return (snapshot) => {
    const { text, main = null, others = [] } = stepFor(snapshot);
    write(words, paragraph(snapshot.dropped_draft, text));
    return fill(element, words, buttons(main, others));
  };
}

function stepFor({ about, heats, standings }) {
  const last = heats.at(-1);
  if (about.finished) {
    const winners = standings.filter(({ rank, games }) => rank === 1 && games).map(({ name }) => name);
    const win = winners.length === 1 ? say("{player} wins!", { player: brief(winners[0]) }) : say("{players} share the win!", { players: listed(winners, 4) });
    return { text: paragraph(say("The tournament is finished."), winners.length > 0 && win), main: ["record"], others: last ? [["resume"]] : [] };
  }
  if (!last) {
    const count = stillIn().length;
    if (count < 2) return { text: say("Let the players scan the QR code, or add their names yourself."), main: ["add"] };
    return { text: sayCount("{count} player is in. Latecomers can still be seated.", "{count} players are in. Latecomers can still be seated.", count), main: ["first"] };
  }
  if (isMovingPlayers() && desk.picked !== null) return pickedStep(last);
  if (!last.started) return previewStep(last);
  if (isMovingPlayers()) return { text: say("Tap a player to move or swap them."), main: ["done"] };
  return playStep(last, playingTables());
}

function pickedStep(last) {
  const unseat = seatedIn(last).includes(desk.picked) ? [["unseat", { heat: last.heat, player: desk.picked, table: null }]] : [];
  return { text: say("Tap whom {player} swaps with, or a free seat.", { player: brief(desk.picked) }), others: [["unpick"], ...unseat] };
}

function previewStep(last) {
  const draft = { heat: last.heat, draft: last.draft };
  const counts = { seated: seatedIn(last).length, total: seatedIn(last).length + last.unseated.length };
  const who = last.unseated.length > 0 ? say("Only {seated} of {total} players have a seat.", counts) : say("All {total} players have a seat.", counts);
  // Nobody starts a seating that they have not seen.
  const isInSight = desk.tab === "tables" && shownHeat() === last;
  const main = isInSight ? ["start", draft, isFinal(last)] : ["look"];
  const isCutInDoubt = desk.snapshot.warnings.some(({ params }) => params.heat === last.heat);
  return { text: paragraph(who, isCutInDoubt && say("Read the warning about this cut first."), say("They see it once you start.")), main, others: [["discard", draft]] };
}

function playStep(last, playing) {
  if (playing.length === 0) {
    if (isFinal(last) && last.tables[0].status === "confirmed") return { text: say("The final is over. Finish to show the podium."), main: ["finish"], others: [["next"]] };
    return { text: say("Every result is in. Next comes a heat, a cut or the final."), main: ["next"], others: [["finishEarly"]] };
  }
  const text = sayCount("Waiting for the result of {count} table.", "Waiting for the results of {count} tables.", playing.length);
  const [{ heat, table }] = playing;
  if (isFinal(last)) return { text, others: [["result", { heat, table }]] };
  return last.tables.some(isPlaying) ? { text, others: [["goOn"]] } : { text, main: ["next"] };
}

function askToDiscard(draft) {
  ask(say("Discard this preview?"), say("Its seating is lost, with any moves that were made."), [say("Discard"), () => send("cancel-heat", draft)]);
}

function askToFinish() {
  const text = say("The standings become the result, and no further heat is played. Results can still be corrected.");
  ask(say("Finish the tournament?"), text, [say("Finish"), () => send("finish"), "primary"]);
}

function askToResume() {
  ask(say("Undo the finish?"), say("The podium goes, and you can seat further heats. All results stay."), [say("Play on"), () => send("resume"), "primary"]);
}
