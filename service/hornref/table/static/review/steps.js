// Turns the referee's frames into the steps that a player pages through. Lists are in seat order.

import { rowsAfter } from "../shared/row-events.js";
import { say } from "../shared/words.js";

/** A frame that ends one round also deals the next, so it makes two steps. */
export function stepsOf({ frames, seats }) {
  const steps = [];
  const names = seats.map(({ name }) => name);
  const nothing = { hands: names.map(() => []), open_cards: [] };
  let [rows, scores, played, placedBy] = [[], names.map(() => 0), new Map(), new Map()];
  let [round, turn, title, story, decision] = [0, 0, "", [], 0];

  function addStep({ hands, open_cards: openCards }) {
    if (story.length === 0) return;
    steps.push({ title, story, rows, openCards, hands, scores, played, placedBy: new Map(placedBy), decision });
    story = [];
  }

  function markPlayed(plays) {
    played = new Map(plays.map(({ player, card }) => [player, card]));
    placedBy = new Map();
  }

  for (const frame of frames) {
    for (const event of frame.events) {
      const { type, player, card } = event;
      if (type === "round_started") {
        addStep(nothing);
        [round, turn] = [event.round, 0];
        title = frame.open_cards.length > 0 ? say("Round {round}, the draft", { round }) : say("Round {round}, the deal", { round });
        markPlayed([]);
      } else if (type === "card_drafted") markPlayed([event]);
      else if (type === "cards_revealed") {
        title = say("Round {round}, turn {turn}", { round, turn: ++turn });
        markPlayed(event.plays);
      } else if (type === "row_taken") scores = scores.map((heads, seat) => heads + (names[seat] === player ? event.heads : 0));
      else if (type === "round_ended") scores = names.map((name) => event.scores[name]);
      else if (type === "card_placed") placedBy.set(card, player);
      rows = rowsAfter(rows, event);
      story.push(event.text);
    }
    // A round that waits for the host's deal has nothing to show yet.
    if (rows.length > 0 || frame.open_cards.length > 0) addStep(frame);
    decision = frame.step;
  }
  addStep(nothing);
  return steps;
}
