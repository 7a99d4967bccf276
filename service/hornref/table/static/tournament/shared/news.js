// What a player's snapshot means for them, and telling them of it when they are not looking.

import { alertIfHidden, showInTitle } from "../../shared/alerts.js";
import { say } from "../../shared/words.js";
import { isPlaying } from "./status.js";
import { tableTitle, titleOf } from "./words.js";

/** The player's table in the latest heat, until it is settled. */
export function currentSeat({ tables = [], heat }) {
  return tables.find((table) => table.heat === heat.heat && isPlaying(table));
}

/** For a player who has nothing to do. */
export function waitingText({ about, you, withdrawn, is_out, heat, tables }) {
  if (about.finished) return say("The tournament is over.");
  if (you === null) return say("This phone is no longer in the tournament.");
  if (withdrawn) return say("You have dropped out.");
  if (is_out) return say("You have missed the cut.");
  if (!heat) return say("You are in!");
  const played = tables.find((table) => table.heat === heat.heat);
  if (!played) return say("You have no seat in this heat.");
  return played.is_final && played.lines ? say("The final has been played.") : say("Wait for the next heat.");
}

/** Returns a function to give each snapshot to. It returns that snapshot's news, if there is any. */
export function newsTeller() {
  let known = null;
  let title = null;
  let unseen = null;
  document.addEventListener("visibilitychange", () => {
    if (title && !document.hidden) showInTitle(title, (unseen = null));
  });
  return (snapshot) => {
    const matters = new Map(mattersIn(snapshot));
    const [, text] = [...matters].findLast(([key]) => known && !known.has(key)) ?? [];
    [known, title] = [matters, titleOf(snapshot.about)];
    if (![...matters.values()].includes(unseen)) unseen = null;
    if (text && document.hidden) unseen = text;
    // Over plain HTTP there are no notifications, and the title is all there is.
    showInTitle(title, unseen);
    if (text) alertIfHidden({ tag: snapshot.about.id, title, text, isUrgent: true });
    return text;
  };
}

/** Each is [key, text]. One whose key was not there before is news. */
function* mattersIn({ about, you, tables = [] }) {
  for (const seat of tables.filter(isPlaying)) {
    const { heat, table, online, status, reports } = seat;
    yield [`${heat}/${table}/${online}`, tableTitle(seat)];
    if (status === "disputed") yield [`${heat}/disputed`, say("The reports from your table differ.")];
    if (status === "reported" && !reports.some(({ player }) => player === you)) yield [`${heat}/reported`, say("Please confirm your table's result.")];
  }
  if (about.finished) yield ["finished", say("The tournament is over.")];
}
