// Steps through a record, with every hand shown. Each step is what the referee's replay says.

import { Rows } from "../game/rows.js";
import { avatar } from "../shared/avatars.js";
import { bull, cardFace } from "../shared/cards.js";
import { fill, h, set, unseen, write } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { allOf, paragraph, say, sayCount } from "../shared/words.js";
import { framesOf } from "./coach.js";
import { openSlowDialog } from "./slow-dialog.js";
import { stepsOf } from "./steps.js";

/** `getRecord` resolves to the record. `seat` is the reader's own, or null. */
export function openStepper(getRecord, seat) {
  return openSlowDialog(say("Step by step"), "review stepper felt", async (patiently, dialog) => {
    const record = await patiently(getRecord);
    return stepper(await patiently(() => framesOf(record, seat)), dialog);
  });
}

function stepper(game, dialog) {
  const steps = stepsOf(game);
  const rows = new Rows(game, null);
  const title = h("h3", { class: "review-title" });
  const middle = h("div", { class: "review-rows" });
  const story = h("p", { class: "review-story", role: "status" });
  const hands = h("ul", { class: "review-hands", "aria-label": say("Hands") });
  // Translators: The slider that moves through a recorded game.
  const label = say("Step");
  const slider = h("input", { type: "range", min: 0, max: steps.length - 1, value: 0, "aria-label": label, oninput: draw });
  const button = (name, picture, by) =>
    h("button", { class: "button", "aria-label": name, "data-repeatable": true, onclick: () => go(by) }, icon(picture));

  function go(by) {
    slider.valueAsNumber += by;
    draw();
  }

  function draw() {
    const step = steps[slider.valueAsNumber];
    write(title, step.title);
    write(story, paragraph(step.story));
    set(slider, { "aria-valuetext": step.title });
    fill(middle, step.openCards.length > 0 ? openCards(step.openCards, game) : rows.element);
    rows.draw({ rows: step.rows, placedBy: step.placedBy, rowCosts: new Map() }, []);
    fill(hands, game.seats.map((_, seat) => handOf(seat, step, game)));
  }

  dialog.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && event.target !== slider) go(by);
  });
  draw();
  const controls = [button(say("Previous step"), "back", -1), slider, button(say("Next step"), "next", 1)];
  return [h("div", { class: "review-controls" }, controls, title), middle, hands, story];
}

function openCards(cards, { listing }) {
  // About as wide and high as the rows, whose place they take.
  const columns = Math.max(6, Math.ceil(Math.sqrt(2.1 * cards.length)));
  const look = { class: "review-open", "--columns": columns, "--lines": Math.ceil(cards.length / columns) };
  const spoken = unseen(say("Left to pick: {cards}.", { cards: allOf(cards) }));
  return h("div", look, spoken, cards.map((card) => cardFace(card, listing.heads[card])));
}

function handOf(seat, step, { seats, listing }) {
  const { name, stand_in_steps } = seats[seat];
  const played = step.played.get(name);
  const cards = [...new Set([...step.hands[seat], played ?? []].flat())].sort((a, b) => a - b);
  const faces = cards.map((card) => set(cardFace(card, listing.heads[card]), { "data-played": card === played }));
  const spoken = paragraph(
    sayCount("{count} head so far.", "{count} heads so far.", step.scores[seat]),
    cards.length > 0 && say("In the hand: {cards}.", { cards: allOf(cards) }),
    // Translators: The card that a player plays or picks in this step.
    played && say("Choice: {card}.", { card: played }),
  );
  // Translators: Beside the name of a player for whom a bot made this move.
  const byBot = stand_in_steps.includes(step.decision) && h("small", {}, say("by a bot"));
  const score = h("b", { "aria-hidden": "true" }, bull(), step.scores[seat]);
  const who = h("span", { class: "who" }, avatar(seats, name), h("bdi", { class: "clipped" }, name), byBot, unseen(spoken), score);
  return h("li", {}, who, h("span", { class: "review-cards" }, faces));
}
