// What has happened, line by line. A screen reader hears each as it comes.

import { cardText, madeForYou } from "../game/missed.js";
import { isBot } from "../shared/avatars.js";
import { fill, h } from "../shared/dom.js";
import { allOf, brief, say } from "../shared/words.js";

const MOST_LINES = 60;

export class Log {
  element = h("div", { class: "log-lines", role: "log", "aria-label": say("What happened"), "data-may-be-cut": true });
  #toldUpTo = null;

  tell(event, snapshot) {
    // Bots choose at once in every turn, which is no news.
    if (event.type === "card_chosen" && isBot(snapshot.seats, event.player)) return;
    this.#add(event.type, lineFor(event, snapshot));
  }

  /** If the game has moved on untold, the log restarts at the last turn, so that old lines do not look current. */
  follow(snapshot) {
    const { step, awaiting, chosen_card, events } = snapshot.view;
    const before = this.#toldUpTo;
    this.#toldUpTo = JSON.stringify([step, awaiting, chosen_card]);
    if (events.length === 0 && this.#toldUpTo !== before) this.#restart(snapshot);
  }

  #restart(snapshot) {
    const { view, last_turn, seats, you, missed } = snapshot;
    fill(this.element);
    if (last_turn.length === 0) this.#add("round_started", say("Round {round} begins.", { round: view.round }));
    for (const event of last_turn) this.tell(event, snapshot);
    if (view.phase !== "play") return;

    const ready = view.players.filter((name) => name !== you && !isBot(seats, name) && !view.awaiting.includes(name));
    if (ready.length > 0) this.#add("card_chosen", say("Already chosen: {players}.", { players: allOf(ready.map(brief)) }));
    const card = view.chosen_card;
    if (card === null) return;
    const made = madeForYou(missed, card);
    this.#add("card_chosen", made ? cardText(made) : say("Your {card} lies face down.", { card }));
  }

  #add(type, text) {
    this.element.append(h("p", { "data-type": type }, text));
    if (this.element.children.length > MOST_LINES) this.element.firstChild.remove();
  }
}

/** The referee's sentence with long names cut short. The referee does not know when a bot stood in. */
export function lineFor({ type, player, card, text }, { view, you, missed }) {
  const isChoice = type === "card_chosen" || type === "card_drafted";
  const made = isChoice && player === you && madeForYou(missed, card);
  if (made) return cardText(made);
  // The longest first, since one name may begin with another.
  const long = view.players.filter((name) => !brief(name).includes(name)).sort((a, b) => b.length - a.length);
  return long.reduce((line, name) => line.split(name).join(brief(name)), text);
}
