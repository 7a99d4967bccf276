// The game under way: the seats, the rows in the middle and the hand at the bottom.

import { Clock } from "../game/clock.js";
import { Rows } from "../game/rows.js";
import { handsButton } from "../game/scores.js";
import { fill, h, markOverflow, set, write } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { pace } from "../shared/motion.js";
import { toast, warn } from "../shared/notices.js";
import { say } from "../shared/words.js";
import { moveFocus } from "./arrow-keys.js";
import { CardButtons } from "./card-buttons.js";
import { Fitted } from "./fitted.js";
import { Hint } from "./hint.js";
import { lineFor, Log } from "./log.js";
import { Moves, tooLate } from "./moves.js";
import { handCaption, promptFor, restingCaption } from "./prompt.js";
import { act, takesTime } from "./replay.js";
import { sceneOf } from "./scene.js";
import { Seats } from "./seats.js";

// A tap this soon after the reveal was meant as a change of card.
const LATE_CHANGE_MS = 2000;

export class Board {
  #moves;
  #isReplaying = false;
  #recentReveal = null;
  #listening = new AbortController();
  #clock = new Clock();
  #prompt = new Fitted("p", "prompt");
  #spokenPrompt = h("p", { class: "unseen", role: "status" });
  #skip = skipButton();
  #log = new Log();
  #hint = new Hint(() => this.#showHint());
  #caption = new Fitted("h2", "hand-caption");
  #handHead = h("div", { class: "hand-head" });
  #openHands = handsButton();
  #middle = h("section", { class: "middle", tabindex: -1, "aria-label": say("Middle of the table") });
  #overlay = h("div", { class: "overlay" });

  constructor(snapshot, notes) {
    const { you, listing } = snapshot;
    this.you = you;
    this.snapshot = snapshot;
    this.scene = sceneOf(snapshot);
    this.#moves = new Moves(() => this.snapshot, () => this.draw());
    this.#hint.follow(snapshot);
    this.seats = new Seats(snapshot);
    this.rows = new Rows(snapshot, (action) => this.#move(action));
    this.hand = new CardButtons("hand", listing.heads, (card) => this.#tap("play", card));
    this.pool = new CardButtons("pool", listing.heads, (card) => this.#tap("draft", card));
    markOverflow(this.pool.element);
    this.element = h(
      "div",
      { class: "board", "data-watching": you === null, "data-crowded": snapshot.seats.length > 5 },
      h("h1", { class: "unseen", tabindex: -1 }, say("{game} has begun", { game: listing.name })),
      this.seats.element,
      h("div", { class: "status" }, this.#prompt.element, this.#clock.element, this.#skip, this.#spokenPrompt),
      notes,
      this.#middle,
      h("section", { class: "hand-area" }, this.#handHead, this.hand.element, this.#hint.spoken),
      h("section", { class: "log" }, this.#log.element),
      this.#overlay,
    );
    // The line above the hand keeps its height while its buttons come and go.
    set(this.#handHead, { "data-has-buttons": snapshot.has_hints || snapshot.options.draft });
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal: this.#listening.signal });
    this.#moves.resume();
  }

  get view() {
    return this.snapshot.view;
  }

  async replay(snapshot) {
    const { events } = snapshot.view;
    // The reveal can interrupt a change of card only for someone who was free to make one.
    const couldChange = this.view.chosen_card !== null && this.view.legal_actions.length > 1;
    const played = this.view.chosen_card;
    this.#isReplaying = events.some(takesTime);
    this.snapshot = snapshot;
    this.#log.follow(snapshot);
    this.#hint.follow(snapshot);
    if (this.#isReplaying) {
      this.#clock.set(null);
      this.scene.rowHeads = null;
      // The first sentence is fitted to the room that it has during a replay.
      this.#drawMode();
    }
    for (const event of events) {
      if (event.type === "cards_revealed" && couldChange) this.#recentReveal = { played, at: Date.now() };
      this.#narrate(event);
      await act(this, event);
    }
  }

  show(snapshot) {
    const wasRowChoice = this.#offers("choose_row");
    this.#isReplaying = false;
    this.snapshot = snapshot;
    this.scene = sceneOf(snapshot);
    this.#moves.compare();
    this.#hint.follow(snapshot);
    this.#log.follow(snapshot);
    this.#clock.set(snapshot.deadline, snapshot.clock);

    const prompt = promptFor(snapshot);
    this.#prompt.write(prompt);
    write(this.#spokenPrompt, prompt);
    this.draw();
    if (this.#offers("choose_row") && !wasRowChoice) this.#middle.focus({ preventScroll: true });
  }

  /** `arrival` is a card that has just come to a row, and where from. */
  draw(arrival) {
    const { scene } = this;
    const hadFocus = this.element.contains(document.activeElement);
    const actions = this.#actions();
    const cardsTo = (type) => actions.filter((action) => action.type === type).map(({ card }) => card);
    const wanted = this.#isReplaying ? null : this.#moves.wanted;
    const wantedCard = (type) => (wanted?.type === type ? wanted.card : undefined);
    const sending = this.#moves.isSending ? wanted : null;
    const isHinted = !this.#isReplaying && this.#hint.isOffered;

    this.#drawMode();
    fill(this.#handHead, this.#caption.element, this.view.open_hands && this.#openHands, isHinted && this.#hint.button);
    const legend = isHinted && !sending && this.#hint.legend;
    if (!this.#isReplaying) this.#caption.write(legend || handCaption(this.snapshot, sending));
    fill(this.#middle, scene.pool ? this.pool.element : this.rows.element);
    this.seats.draw(scene, this.snapshot);
    this.hand.draw(scene.hand, cardsTo("play"), wantedCard("play") ?? scene.chosen, sending, this.#hint.marks("play"));
    this.pool.draw(scene.pool ?? [], cardsTo("draft"), wantedCard("draft"), sending, this.#hint.marks("draft"));
    this.rows.draw(scene, actions.filter(({ type }) => type === "choose_row"), arrival, wanted?.row, this.#hint.best?.row);
    if (hadFocus && !this.element.contains(document.activeElement)) this.#restoreFocus();
  }

  overlay(content) {
    fill(this.#overlay, content);
  }

  close() {
    this.#listening.abort();
    this.#clock.set(null);
  }

  #drawMode() {
    const isYourMove = !this.#isReplaying && this.view.awaiting.includes(this.you);
    set(this.element, { "data-your-move": isYourMove, "data-replaying": this.#isReplaying });
    set(this.#skip, { hidden: !this.#isReplaying });
  }

  #actions() {
    const { wanted } = this.#moves;
    const isMade = wanted !== null && !(wanted.type === "play" && this.snapshot.options.change_card);
    return this.#isReplaying || isMade ? [] : this.view.legal_actions;
  }

  #offers(type) {
    return this.#actions().some((action) => action.type === type);
  }

  #tap(type, card) {
    const reveal = Date.now() - this.#recentReveal?.at < LATE_CHANGE_MS ? this.#recentReveal : null;
    const isRepeat = card === this.#moves.wanted?.card || card === reveal?.played;
    if (isRepeat) return;
    const action = this.#actions().find((legal) => legal.type === type && legal.card === card);
    if (action) this.#move(action);
    else if (reveal) warn(tooLate({ type, card }));
    else toast(this.#whyNot());
  }

  #onKey(event) {
    if (document.querySelector("dialog[open]")) return;
    const rows = [...this.rows.element.querySelectorAll("button")];
    const [pool, hand] = [this.pool, this.hand].map(({ element }) => [...element.children]);
    // A row that is due comes first, wherever the focus was left.
    moveFocus(event, rows.length > 0 ? rows : pool.length > 0 && !hand.includes(event.target) ? pool : hand);
  }

  #whyNot() {
    if (this.#isReplaying) return say("One moment: the cards are still moving.");
    if (this.view.chosen_card !== null) return say("In this game, a chosen card cannot be changed.");
    if (this.#moves.wanted) return say("Your move is on its way.");
    return promptFor(this.snapshot);
  }

  #move(action) {
    this.#moves.send(action);
    this.draw();
  }

  #showHint() {
    this.draw();
    this.pool.cardElement(this.#hint.best?.card)?.scrollIntoView({ block: "center" });
  }

  #narrate(event) {
    this.#log.tell(event, this.snapshot);
    if (!takesTime(event)) return;
    this.#prompt.write(headlineOf(event, this.snapshot));
    // A screen reader reads the log during a replay. Emptying the prompt has it read again afterwards.
    write(this.#spokenPrompt, "");
    this.#caption.write(restingCaption(this.snapshot));
  }

  /** The card or row that had the focus is gone. Keep the keyboard where the next move is. */
  #restoreFocus() {
    const cards = this.scene.pool ? this.pool : this.hand;
    (cards.nearFocus() ?? this.#middle).focus({ preventScroll: true });
  }
}

function skipButton() {
  // Translators: A button that skips the animation of a turn.
  const label = say("Skip");
  const look = { class: "button small quiet skip", "aria-label": label, title: label, hidden: true };
  return h("button", { ...look, onclick: pace.hurry }, icon("next"), icon("next"));
}

/** Where the referee's sentence lists cards or scores, the board shows those itself. */
function headlineOf(event, snapshot) {
  const { type } = event;
  if (type === "cards_revealed") return say("Cards up!");
  if (type === "round_ended") return say("Round {round} is over.", { round: event.round });
  if (type === "hand_dealt" || type === "rows_started") return say("Round {round} begins.", { round: snapshot.view.round });
  return lineFor(event, snapshot);
}
