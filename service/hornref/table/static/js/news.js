// Puts what has happened into words.

import { counted, does, listed } from "./words.js";

export function noticeText({ type, player }) {
  return {
    joined: `${player} joined.`,
    left: `${player} left.`,
    rematch: `${player} wants a rematch.`,
  }[type];
}

/** A line for the log, or undefined for an event that needs none. */
export function eventText(event, you) {
  const { player } = event;
  switch (event.type) {
    case "round_started":
      return `Round ${event.round} begins.`;
    case "card_drafted":
      return `${does(player, you, "pick")} ${event.card}.`;
    case "card_chosen":
      return player === you ? `You chose ${event.card}.` : `${player} chose a card.`;
    case "cards_revealed":
      return `Revealed: ${event.plays.map(({ card }) => card).join(", ")}.`;
    case "card_placed":
      return `${does(player, you, "put")} ${event.card} in row ${event.row + 1}.`;
    case "row_taken":
      return `${does(player, you, "take")} row ${event.row + 1}: ${counted(event.heads, "head")}.`;
    case "timed_out":
      return `${player === you ? "You" : player} ran out of time.`;
    case "player_resigned":
      return `${player === you ? "You" : player} left the game.`;
    case "round_ended": {
      const scores = Object.entries(event.scores).map(([name, score]) => `${name} ${score}`);
      return `After round ${event.round}: ${scores.join(", ")}.`;
    }
  }
}

export function verdict({ winners }, you) {
  if (winners.length === 1) return `${does(winners[0], you, "win")}!`;
  const others = winners.filter((winner) => winner !== you);
  return `${listed(winners.includes(you) ? ["You", ...others] : others, 3)} share the win!`;
}

/** The one thing to tell someone who is not looking, or null. */
export function headline({ notices, view, you, seats }, before) {
  const notice = notices.find(({ player }) => player !== you);
  if (notice) return { text: noticeText(notice), isUrgent: true };
  if (!view || view.events.length === 0) return null;
  if (view.result) return { text: verdict(view.result, you), isUrgent: true };

  const isPerson = (name) => seats.some((seat) => seat.name === name && !seat.bot);
  const move = view.events.find(({ player }) => player !== you && isPerson(player));
  const moved = move && eventText(move, you);
  const isYourMove = view.awaiting.includes(you);
  const isUrgent = isYourMove && view.step !== before?.view?.step;
  if (!moved && !isUrgent) return null;
  return { text: [moved, isYourMove && "It is your move."].filter(Boolean).join(" "), isUrgent };
}
