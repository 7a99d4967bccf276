// What all of a tournament's screens call things.

import { showMessage } from "../../shared/frame.js";
import { gameName } from "../../shared/options.js";
import { LANGUAGE, say } from "../../shared/words.js";

const FIGURES = new Intl.NumberFormat(LANGUAGE, { maximumFractionDigits: 2 });

export function heatTitle({ heat, stage, is_final }) {
  if (is_final) return say("Heat {heat}, the final", { heat });
  return stage > 1 ? say("Heat {heat}, stage {stage}", { heat, stage }) : say("Heat {heat}", { heat });
}

export function tableTitle({ heat, table, is_final }) {
  return is_final ? heatTitle({ heat, is_final }) : say("Heat {heat}, table {table}", { heat, table });
}

/** The name of the stage that begins with this line of the standings, if one does and there was a cut. */
export function stageTitle(standings, index, { final_stage }) {
  const { stage } = standings[index];
  if (standings[0].stage === standings.at(-1).stage || stage === standings[index - 1]?.stage) return null;
  return stage === final_stage ? say("Final") : say("Stage {stage}", { stage });
}

export function statusLabel(status) {
  return {
    // Translators: The status of a tournament's table, as are the next four. Each must be short.
    open: say("Playing"),
    reported: say("Reported"),
    disputed: say("Disputed"),
    confirmed: say("Confirmed"),
    cancelled: say("Cancelled"),
  }[status];
}

/** Takes a snapshot's `about`, or a line of the list of tournaments. */
export function titleOf({ title, name }) {
  return title || say("{game} tournament", { game: gameName(name) });
}

/** The number by which the standings are ranked. It is a dash until there is one. */
export function figure(standing, { rank_by }) {
  return rounded(standing[rank_by]);
}

export function rounded(number) {
  return number == null ? "–" : FIGURES.format(number);
}

export function figureLabel({ rank_by }) {
  return rank_by === "points" ? say("Points") : say("Total");
}

export function showNoTournament() {
  showMessage(say("No tournament here"), say("The link may be cut short, or the tournament was deleted or cleared away."));
}
