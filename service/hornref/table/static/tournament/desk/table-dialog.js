// One table: its reports, the form for its result, and what else the desk can do about it.

import { fill, h, set } from "../../shared/dom.js";
import { field } from "../../shared/forms.js";
import { icon } from "../../shared/icons.js";
import { toast } from "../../shared/notices.js";
import { listed, paragraph, say } from "../../shared/words.js";
import { elapsed } from "../shared/elapsed.js";
import { asResult, isMeant, resultForm, resultList } from "../shared/result-form.js";
import { isPlaying } from "../shared/status.js";
import { statusLabel, tableTitle } from "../shared/words.js";
import { action, ask, deskDialog, live } from "./parts.js";
import { desk, send, startedHeats, tableAt } from "./state.js";

export function openTable({ heat, table: number }) {
  const place = { heat, table: number };
  const close = () => dialog.close();
  const note = h("input", { id: "note", maxlength: 200, autocomplete: "off", dir: "auto" });
  const [content, entry] = [h("div", { class: "stack" }), h("div", { oninput: touch, onfocusin: touch })];
  const status = live(h("p", { class: "table-status" }), statusLine);
  const remarks = live(h("p", { class: "hint" }), (text) => text);
  const reports = live(h("div", { class: "reports" }), (table) => reportCards(table, close));
  const news = live(h("div", { class: "stack news", role: "status" }), (table) => table && newsOf(table, close));
  const tools = live(h("div", { class: "actions" }), (table) => tableTools(table, close));
  const drawEntry = live(entry, (table, lines) => entryForm(table, lines, { note, isTouched, close }));
  // The table as the form shows it. Once someone types there, changes are told below it instead.
  let [shown, isTouched] = [null, false];

  function touch() {
    isTouched = true;
  }

  function update({ warnings }) {
    const table = heat <= startedHeats().length && tableAt(place);
    if (!table) {
      toast(say("That heat has been cancelled."));
      return close();
    }
    const { game, started_at, ended_at, ...facts } = table;
    if (!isTouched) drawEntry((shown = facts), facts.lines ?? facts.reports[0]?.lines);
    else if (!isSame(shown.players, facts.players)) {
      const typed = typedLines(entry, shown);
      drawEntry((shown = { ...shown, players: facts.players }), typed);
    }
    const doubts = warnings.filter(({ params }) => params?.heat === heat && params?.table === number).map(({ text }) => text);
    const above = [status({ status: table.status, started_at, ended_at }), reports(shown), entry];
    const below = [news(isSame(outcome(shown), outcome(facts)) ? null : facts), remarks(paragraph(doubts, gameRemarks(table)))];
    fill(content, above, below, tools({ ...place, status: table.status, online: table.online }));
  }

  const dialog = deskDialog(tableTitle(tableAt(place)), content, update);
}

/** Takes a player's report as the result. Resolves to whether it did. */
export async function confirm({ heat, table }, lines) {
  const result = asResult(lines, desk.snapshot.about);
  if (!(await isMeant(desk.id, { heat, table }, result))) return false;
  await send("result", { heat, table, result });
  return true;
}

/** Switches a table between real cards and online. */
export function switchButton({ heat, table, online }, label, kind) {
  const work = () => send("switch", { heat, table, online: !online });
  const askFirst = () => ask(say("Switch to real cards?"), say("The online game at this table is deleted."), [say("Switch to real cards"), work]);
  const title = online ? say("Switch to real cards") : say("Switch to online");
  return action([online && icon("globe"), label ?? title], () => (tableAt({ heat, table }).game ? askFirst() : work()), kind, { title: label && title });
}

const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const outcome = ({ status, reports, lines }) => [status, reports, lines];

function statusLine(table) {
  return [h("span", { class: "chip", "data-status": table.status }, statusLabel(table.status)), elapsed(table)];
}

function gameRemarks(table) {
  if (!table.online || !isPlaying(table)) return [];
  if (!table.game) return say("Nobody has begun the online game yet.");
  const { round, stand_ins } = table.game;
  return [say("The online game is in round {round}.", { round }), stand_ins.length > 0 && say("A bot is playing for {players}.", { players: listed(stand_ins, 10) })];
}

function reportCards(table, close) {
  if (!isPlaying(table)) return null;
  const versions = table.reports.map(({ lines }) => lines).filter((lines, index, all) => all.findIndex((other) => isSame(other, lines)) === index);
  return versions.map((lines, index) => {
    const players = listed(table.reports.filter((report) => isSame(report.lines, lines)).map(({ player }) => player), 3);
    const take = action(versions.length > 1 ? say("Take this") : say("Confirm"), async () => (await confirm(table, lines)) && close(), "primary");
    const compareWith = versions[index === 0 ? 1 : 0];
    return h("section", {}, h("h3", {}, say("Reported by {players}", { players })), resultList(lines, { compareWith }), take);
  });
}

function newsOf(table, close) {
  const cards = h("div", { class: "reports" }, reportCards(table, close));
  return [h("h3", {}, say("This table has changed while you were typing.")), table.lines && resultList(table.lines), cards];
}

function entryForm(table, lines, { note, isTouched, close }) {
  const { id, snapshot } = desk;
  const isCorrection = table.status === "confirmed";
  const save = (result) => send("result", { heat: table.heat, table: table.table, result, note: note.value.trim() || undefined }).then(close);
  const label = isCorrection ? say("Save the correction") : say("Save the result");
  const extra = isCorrection && field(say("Note for the log"), set(note, { placeholder: say("What was wrong?") }));
  const form = resultForm({ id, about: snapshot.about, table, lines, label, send: save, extra });
  const isExpected = !isPlaying(table) || table.reports.length === 0;
  return isExpected ? form : h("details", { open: isTouched }, h("summary", {}, say("Enter another result")), form);
}

/** What has been typed, as the lines that fill a form in. */
function typedLines(entry, { players }) {
  const [numbers, boxes] = [".number", "[type=checkbox]"].map((kind) => entry.querySelectorAll(kind));
  return players.map((player, seat) => ({ player, score: numbers[seat].value, place: numbers[seat].value, forfeit: boxes[seat].checked }));
}

function tableTools({ status, online, ...place }, close) {
  const reopen = () => send("result", { ...place, result: null }).then(close);
  const cancel = () => send("cancel-table", place).then(close);
  const lost = () => paragraph(say("Its result is removed until a new one comes."), desk.snapshot.about.finished && say("The tournament is then no longer finished."));
  const askToReopen = () => ask(say("Reopen this table?"), lost(), [say("Reopen"), reopen]);
  const askToCancel = () => ask(say("Cancel this table?"), say("It counts as not played, and nobody gets a result from it."), [say("Cancel table"), cancel]);
  return [
    status === "open" && desk.snapshot.about.can_be_online && switchButton({ ...place, online }),
    !isPlaying({ status }) && action(say("Reopen"), status === "confirmed" ? askToReopen : reopen),
    isPlaying({ status }) && action(say("Cancel table"), askToCancel, "risky"),
  ];
}
