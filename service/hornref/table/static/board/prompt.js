// The line that says what the game is waiting for.

import { madeForYou } from "../game/missed.js";
import { listed } from "../shared/words.js";

export function promptFor({ view, you }) {
  const { phase, awaiting, legal_actions, revealed, rows } = view;
  const others = listed(awaiting, 2);
  if (awaiting.includes(you)) {
    if (phase === "draft") return "Pick a card for your hand";
    if (phase === "play") return "Choose a card";
    const { card } = revealed[0];
    const isAnyRow = legal_actions.length === rows.length;
    return isAnyRow ? `Take a row for your ${card}` : `Two rows fit your ${card}. Pick one`;
  }
  if (phase === "draft") return `${others} is picking a card`;
  if (phase === "choose_row") return `${others} is choosing a row`;
  return `Waiting for ${others}`;
}

/** `sending` is a move that the table has not acknowledged yet. */
export function handHint({ view, you, missed }, sending) {
  if (sending) return sending.type === "choose_row" ? `Sending row ${sending.row + 1}…` : `Sending ${sending.card}…`;
  if (you === null) return "You are watching. The game has already begun.";
  if (view.phase === "choose_row" && view.awaiting.includes(you)) return "Tap a row above.";
  if (view.chosen_card === null) return "Your hand";
  const canChange = view.legal_actions.length > 1;
  const card = view.chosen_card;
  const choice = madeForYou(missed, card) ? `The ${card} was chosen for you.` : `You chose ${card}.`;
  return `${choice}${canChange ? " Tap another card to change." : ""}`;
}
