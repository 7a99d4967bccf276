// A table that the player still has to do with: who sits there, and how its result gets to the desk.

import { submit } from "../../shared/api.js";
import { h } from "../../shared/dom.js";
import { goTo, oneAtATime } from "../../shared/forms.js";
import { openDialog } from "../../shared/frame.js";
import { brief, listed, say } from "../../shared/words.js";
import { asResult, isMeant, resultForm, resultList } from "../shared/result-form.js";
import { statusLabel, tableTitle } from "../shared/words.js";

/** The forms that have not been sent, so that closing one by mistake loses nothing. */
const drafts = new Map();

export function seatCard(about, table, you, isCurrent) {
  const { status, online } = table;
  const content = online ? onlineTable : { open: openTable, reported: reportedTable, disputed: disputedTable }[status];
  const label = status === "open" ? (online ? say("Online") : say("Real cards")) : statusLabel(status);
  return h(
    "section",
    { class: "paper stack seat-card", "data-current": isCurrent },
    h(
      "div",
      { class: "card-head" },
      h("p", { class: "hint" }, isCurrent ? say("Your seat") : say("Still without a result")),
      h("span", { class: "chip", "data-status": status }, label),
    ),
    // If it needs two lines, the table and its number stay together.
    h("h2", {}, tableTitle(table).match(/[^,・]+[,・]? ?/g).map((words) => h("span", {}, words))),
    content(about, table, you),
  );
}

function seating({ players }, you) {
  const seat = (name) => h("li", { "data-you": name === you }, h("bdi", {}, name));
  return h("ol", { class: "seating", "aria-label": say("Players") }, players.map(seat));
}

function onlineTable(about, { heat, table, players }, you) {
  async function play() {
    const { game } = await submit(`/tournaments/${about.id}/play`, { heat, table });
    await goTo(`/g/${game}`);
  }
  return [
    seating({ players }, you),
    h("button", { class: "button primary", onclick: oneAtATime(play) }, say("Play")),
    h("p", { class: "hint" }, say("The result arrives by itself. If you stay away, a bot plays for you and you forfeit.")),
  ];
}

function openTable(about, table, you) {
  const pad = `/real-cards#table/${about.id}/${table.heat}/${table.table}`;
  return [
    seating(table, you),
    formButton(say("Report the result"), about, table, null, "primary"),
    h("a", { class: "button", href: pad }, about.by === "scores" ? say("Use the score pad") : say("Follow the game on this phone")),
    h("p", { class: "hint" }, say("One of you reports for the whole table, also for anyone without a phone. A second confirms, or the desk does.")),
  ];
}

function reportedTable(about, table, you) {
  const [{ player, lines }] = table.reports;
  if (player === you) {
    return [
      h("p", {}, say("Now a tablemate has to confirm your report. If none has a phone, the desk can.")),
      resultList(lines, { you }),
      formButton(say("Change my report"), about, table, lines),
    ];
  }
  return [
    h("p", {}, say("{player} has reported this result.", { player: brief(player) })),
    resultList(lines, { you }),
    confirmButton(say("Confirm"), about, table, lines, "primary"),
    formButton(say("That is wrong"), about, table, lines),
  ];
}

function disputedTable(about, table, you) {
  const versions = new Map();
  for (const { player, lines } of table.reports) {
    const key = JSON.stringify(lines);
    versions.set(key, { lines, reporters: [...(versions.get(key)?.reporters ?? []), player] });
  }
  const all = [...versions.values()];
  const column = ({ lines, reporters }, index) =>
    h(
      "div",
      { role: "group", "aria-label": listed(reporters, 2) },
      h("h3", {}, reporters.includes(you) ? say("Your report") : listed(reporters, 2)),
      resultList(lines, { compareWith: all.at(index - 1).lines }),
      !reporters.includes(you) && confirmButton(say("This is right"), about, table, lines),
    );
  const mine = all.find(({ reporters }) => reporters.includes(you));
  return [
    h("p", {}, say("The reports differ. Agree on one, or ask the desk to decide.")),
    h("div", { class: "versions" }, all.map(column)),
    formButton(mine ? say("Change my report") : say("Report another result"), about, table, (mine ?? all[0]).lines),
  ];
}

/** It sends the lines that it was drawn with. If the report changes, so does the button. */
function confirmButton(label, about, table, lines, kind = "") {
  const result = asResult(lines, about);
  const confirm = async () => (await isMeant(about.id, table, result)) && report(about, table, result);
  return h("button", { class: `button ${kind}`, onclick: oneAtATime(confirm) }, label);
}

/** The form is in a dialog, where no update reaches it. */
function formButton(label, about, table, lines, kind = "") {
  const key = JSON.stringify([table.heat, table.table, table.players]);

  function open() {
    const form = drafts.get(key) ?? resultForm({ id: about.id, about, table, lines, label: say("Send the report"), send });
    form.addEventListener("input", () => drafts.set(key, form));
    openDialog(tableTitle(table), form, "report");
    if (!lines) form.querySelector("input").focus();

    async function send(result) {
      await report(about, table, result);
      drafts.delete(key);
      form.closest("dialog")?.close();
    }
  }

  return h("button", { class: `button ${kind}`, onclick: open }, label);
}

function report({ id }, { heat, table }, result) {
  return submit(`/tournaments/${id}/report`, { heat, table, result });
}
