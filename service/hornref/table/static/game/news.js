// Puts what has happened at the table into words. An event of the game brings the referee's own.

import { isBot } from "../shared/avatars.js";
import { brief, listed, paragraph, say } from "../shared/words.js";

/** For a toast, or undefined for a notice that needs none. */
export function noticeText({ type, player: name }, you) {
  if (name === you) return type === "host" ? say("You are the host now. Press Start when everyone is here.") : undefined;
  const player = brief(name);
  return {
    joined: say("{player} joined.", { player }),
    left: say("{player} left.", { player }),
    removed: say("{player} was removed by the host.", { player }),
    host: say("{player} is the host now.", { player }),
    back: say("{player} is here.", { player }),
    rematch: say("{player} wants a rematch.", { player }),
  }[type];
}

/** Why this browser has lost its seat, or did not get the one that it asked for. */
export function farewellText({ reason, player: name }) {
  const player = brief(name);
  return {
    removed: say("The host has removed you from this game."),
    left: say("Your seat was given up on another device."),
    taken_off: say("Another device on {player}'s seat has taken this one off it.", { player }),
    refused: say("You were not let in."),
  }[reason];
}

export function verdict({ winners }, you) {
  const others = winners.filter((winner) => winner !== you);
  const players = listed(others, 3);
  if (others.length === 0) return say("You win!");
  if (winners.includes(you)) return say("You share the win with {players}!", { players });
  return others.length === 1 ? say("{player} wins!", { player: others[0] }) : say("{players} share the win!", { players });
}

/** The text of a notification for a hidden tab, or null. */
export function headline({ notices, view, you, seats, farewell }, before) {
  if (farewell && !before?.farewell) return { text: farewellText(farewell), isUrgent: true };
  const isAsked = notices.some(({ type, player }) => type === "asked" && player === you);
  const text = isAsked ? say("Are you still there?") : notices.map((notice) => noticeText(notice, you)).findLast(Boolean);
  if (text) return { text, isUrgent: true };
  // After a dropped connection there are no events, but the game may have moved on.
  if (!view || !before || before.view?.result) return null;
  if (view.result) return { text: verdict(view.result, you), isUrgent: true };

  const move = view.events.find(({ player }) => player && player !== you && !isBot(seats, player));
  const isYourMove = view.awaiting.includes(you);
  const isUrgent = isYourMove && view.step !== before.view?.step;
  if (!move && !isUrgent) return null;
  return { text: paragraph(move?.text, isYourMove && say("It is your move.")), isUrgent };
}
