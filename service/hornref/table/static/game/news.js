// Puts what has happened into words.

import { isBot } from "../shared/avatars.js";
import { brief, counted, does, listed } from "../shared/words.js";
import { madeForYou, moveText } from "./missed.js";

/** For a toast, or undefined for a notice that needs none. */
export function noticeText({ type, player }, you) {
  const name = brief(player);
  const aboutYou = {
    removed: "The host has removed you from this game.",
    left: "You have left this game.",
    host: "You are the host now. Press Start when everyone is here.",
  };
  const aboutAnother = {
    joined: `${name} joined.`,
    left: `${name} left.`,
    removed: `${name} was removed by the host.`,
    host: `${name} is the host now.`,
    back: `${name} is here.`,
    rematch: `${name} wants a rematch.`,
  };
  return (player === you ? aboutYou : aboutAnother)[type];
}

/** A line for the log, or undefined for an event that needs none. */
export function eventText(event, { you, missed }) {
  const { player } = event;
  const isChoice = event.type === "card_chosen" || event.type === "card_drafted";
  const made = isChoice && player === you && madeForYou(missed, event.card);
  if (made) return moveText(made);
  switch (event.type) {
    case "round_started":
      return `Round ${event.round} begins.`;
    case "card_drafted":
      return `${does(player, you, "pick")} ${event.card}.`;
    case "card_chosen":
      return player === you ? `You chose ${event.card}.` : `${brief(player)} chose a card.`;
    case "cards_revealed":
      return `Revealed: ${event.plays.map(({ card }) => card).join(", ")}.`;
    case "card_placed":
      return `${does(player, you, "put")} ${event.card} in row ${event.row + 1}.`;
    case "row_taken":
      return `${does(player, you, "take")} row ${event.row + 1}: ${counted(event.heads, "head")}.`;
    case "timed_out":
      return `${does(player, you, "ran", "ran")} out of time.`;
    case "player_resigned":
      return `${does(player, you, "left", "left")} the game.`;
    case "round_ended": {
      const scores = Object.entries(event.scores).map(([name, score]) => `${name} ${score}`);
      return `After round ${event.round}: ${scores.join(", ")}.`;
    }
  }
}

export function verdict({ winners }, you) {
  if (winners.length === 1) return winners[0] === you ? "You win!" : `${winners[0]} wins!`;
  const others = winners.filter((winner) => winner !== you);
  return `${listed(winners.includes(you) ? ["You", ...others] : others, 3)} share the win!`;
}

/** The text of a notification for a hidden tab, or null. */
export function headline({ notices, view, you, seats }, before) {
  const isAsked = notices.some(({ type, player }) => type === "asked" && player === you);
  const text = isAsked ? "Are you still there?" : notices.map((notice) => noticeText(notice, you)).findLast(Boolean);
  if (text) return { text, isUrgent: true };
  // After a dropped connection there are no events, but the game may have moved on.
  if (!view || !before || before.view?.result) return null;
  if (view.result) return { text: verdict(view.result, you), isUrgent: true };

  const move = view.events.find(({ player }) => player && player !== you && !isBot(seats, player));
  const moved = move && eventText(move, { you });
  const isYourMove = view.awaiting.includes(you);
  const isUrgent = isYourMove && view.step !== before.view?.step;
  if (!moved && !isUrgent) return null;
  return { text: [moved, isYourMove && "It is your move."].filter(Boolean).join(" "), isUrgent };
}
