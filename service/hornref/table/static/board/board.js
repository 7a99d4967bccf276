// The game under way: the seats, the rows in the middle and the hand at the bottom.

import { Clock } from "../game/clock.js";
import { eventText } from "../game/news.js";
import { Rows } from "../game/rows.js";
import { isBot } from "../shared/avatars.js";
import { fill, h, markOverflow, set, write } from "../shared/dom.js";
import { pace } from "../shared/motion.js";
import { toast, warn } from "../shared/notices.js";
import { moveFocus } from "./arrow-keys.js";
import { CardButtons } from "./card-buttons.js";
import { Log } from "./log.js";
import { Moves, tooLate } from "./moves.js";
import { handHint, promptFor } from "./prompt.js";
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
  #prompt = h("p", { class: "prompt clipped" });
  #spokenPrompt = h("p", { class: "unseen", role: "status" });
  #skip = h("button", { class: "button small quiet", hidden: true, onclick: pace.hurry }, "Skip");
  #log = new Log();
  #handHint = h("h2", { class: "hand-hint" });
  #middle = h("section", { class: "middle", tabindex: -1, "aria-label": "Table" });
  #overlay = h("div", { class: "overlay" });

  constructor(snapshot, notes) {
    const { you, listing } = snapshot;
    this.you = you;
    this.snapshot = snapshot;
    this.scene = sceneOf(snapshot);
    this.#moves = new Moves(snapshot, () => this.draw());
    this.seats = new Seats(snapshot);
    this.rows = new Rows(snapshot, (action) => this.#move(action));
    this.hand = new CardButtons("hand", "Card", listing.heads, (card) => this.#tap("play", card));
    this.pool = new CardButtons("pool", "Pick", listing.heads, (card) => this.#tap("draft", card));
    markOverflow(this.pool.element);
    this.element = h(
      "div",
      { class: "board", "data-watching": you === null, "data-crowded": snapshot.seats.length > 5 },
      h("h1", { class: "unseen", tabindex: -1 }, `${listing.name} has begun`),
      this.seats.element,
      h("div", { class: "status" }, this.#prompt, this.#clock.element, this.#skip, this.#spokenPrompt),
      notes,
      this.#middle,
      h("section", { class: "hand-area" }, this.#handHint, this.hand.element),
      h("section", { class: "log" }, this.#log.element),
    );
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
    if (this.#isReplaying) {
      this.#clock.set(null);
      this.scene.rowHeads = null;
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
    this.#moves.compare(snapshot.view);
    this.#log.follow(snapshot);
    this.#clock.set(snapshot.deadline, snapshot.clock);

    const prompt = promptFor(snapshot);
    write(this.#prompt, prompt);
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
    if (!this.#isReplaying) write(this.#handHint, handHint(this.snapshot, sending));

    const isYourMove = !this.#isReplaying && this.view.awaiting.includes(this.you);
    set(this.element, { "data-your-move": isYourMove, "data-replaying": this.#isReplaying });
    set(this.#skip, { hidden: !this.#isReplaying });
    fill(this.#middle, scene.pool ? this.pool.element : this.rows.element, this.#overlay);
    this.seats.draw(scene, this.snapshot);
    this.hand.draw(scene.hand, cardsTo("play"), wantedCard("play") ?? scene.chosen, sending);
    this.pool.draw(scene.pool ?? [], cardsTo("draft"), wantedCard("draft"), sending);
    this.rows.draw(scene, actions.filter(({ type }) => type === "choose_row"), arrival, wanted?.row);
    if (hadFocus && !this.element.contains(document.activeElement)) this.#restoreFocus();
  }

  overlay(content) {
    fill(this.#overlay, content);
  }

  close() {
    this.#listening.abort();
    this.#clock.set(null);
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
    if (this.#isReplaying) return "One moment: the cards are still moving.";
    if (this.view.chosen_card !== null) return "In this game, a chosen card cannot be changed.";
    if (this.#moves.wanted) return "Your move is on its way.";
    return `${promptFor(this.snapshot)}.`;
  }

  #move(action) {
    this.#moves.send(action);
    this.draw();
  }

  #narrate(event) {
    const text = eventText(event, this.snapshot);
    // Bots choose at once in every turn, which is no news.
    if (!text || (event.type === "card_chosen" && isBot(this.snapshot.seats, event.player))) return;
    this.#log.add(event.type, text);
    if (!takesTime(event)) return;
    const short = { cards_revealed: "Cards up!", round_ended: `Round ${event.round} is done` };
    write(this.#prompt, short[event.type] ?? text.replace(/\.$/, ""));
    // A screen reader reads the log during a replay. Emptying the prompt has it read again afterwards.
    write(this.#spokenPrompt, "");
    if (this.you !== null) write(this.#handHint, "Your hand");
  }

  /** The card or row that had the focus is gone. Keep the keyboard where the next move is. */
  #restoreFocus() {
    const cards = this.scene.pool ? this.pool : this.hand;
    (cards.nearFocus() ?? this.#middle).focus({ preventScroll: true });
  }
}
