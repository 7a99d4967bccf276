// The line that says what the game is waiting for, and the one above the hand.

import { madeForYou } from "../game/missed.js";
import { brief, listed, paragraph, say } from "../shared/words.js";

export function promptFor({ view, you }) {
  const { phase, awaiting, legal_actions, revealed, rows } = view;
  if (awaiting.includes(you)) {
    if (phase === "draft") return say("Pick a card for your hand");
    if (phase === "play") return say("Choose a card");
    const { card } = revealed[0];
    const isAnyRow = legal_actions.length === rows.length;
    return isAnyRow ? say("Take a row for your {card}", { card }) : say("Two rows fit your {card}. Pick one", { card });
  }
  if (phase === "draft") return say("{player} is picking a card", { player: brief(awaiting[0]) });
  if (phase === "choose_row") return say("{player} is choosing a row", { player: brief(awaiting[0]) });
  return say("Waiting for {players}", { players: listed(awaiting, 2) });
}

/** `sending` is a move that the table has not acknowledged yet. */
export function handCaption(snapshot, sending) {
  const { view, you, missed } = snapshot;
  if (sending?.type === "choose_row") return say("Sending row {row}…", { row: sending.row + 1 });
  if (sending) return say("Sending {card}…", { card: sending.card });
  if (view.phase === "choose_row" && view.awaiting.includes(you)) return say("Tap a row.");
  const card = view.chosen_card;
  if (card === null) return restingCaption(snapshot);
  return paragraph(
    madeForYou(missed, card) ? say("The {card} was chosen for you.", { card }) : say("You chose {card}.", { card }),
    view.legal_actions.length > 1 && say("Tap another card to change."),
  );
}

export function restingCaption({ view, you }) {
  if (you === null) return say("You are watching. The game has already begun.");
  return view.open_hands ? say("Your hand stays open for all to see.") : say("Your hand");
}
