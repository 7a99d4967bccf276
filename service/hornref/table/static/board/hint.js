// The Hint, for someone who is alone with bots: what each move risks, which is best, and why.

import { openLiveDialog } from "../game/live-dialog.js";
import { get } from "../shared/api.js";
import { cardFace } from "../shared/cards.js";
import { h, set, write } from "../shared/dom.js";
import { warn } from "../shared/notices.js";
import { LANGUAGE, paragraph, say } from "../shared/words.js";

// The first hint waits for the coach's process to start.
const TIMEOUT_MS = 60_000;
const PERCENT = new Intl.NumberFormat(LANGUAGE, { style: "percent" });
const TENTHS = new Intl.NumberFormat(LANGUAGE, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
const LEAST_CHANCE = 0.01;

export class Hint {
  button = h("button", { class: "button small quiet", onclick: () => this.#press() });
  spoken = h("p", { class: "unseen", role: "status" });
  #snapshot;
  #onAnswer;
  /** The step that was asked about, and once they have come, its moves with the best first. */
  #asked = null;

  constructor(onAnswer) {
    this.#onAnswer = onAnswer;
  }

  follow(snapshot) {
    this.#snapshot = snapshot;
    if (this.#asked?.step !== snapshot.view.step) this.#asked = null;
    this.#draw();
  }

  get isOffered() {
    const { has_hints, view, you } = this.#snapshot;
    return has_hints && view.awaiting.includes(you);
  }

  get best() {
    return this.#moves[0]?.action;
  }

  /** What the marks mean, or undefined while there are none. */
  get legend() {
    return {
      play: say("★ is best. % is the chance of taking a row."),
      draft: say("★ is best. Numbers are the heads to expect."),
      choose_row: say("★ is best."),
    }[this.best?.type];
  }

  /** By card, for the moves of this type. */
  marks(type) {
    const moves = this.#moves.filter(({ action }) => action.type === type);
    return new Map(moves.map((move, place) => [move.action.card, markOf(move, place === 0)]));
  }

  get #moves() {
    return this.#asked?.moves ?? [];
  }

  #press() {
    if (!this.#asked) this.#ask();
    else if (this.best) openReasons(this.#asked, this.#snapshot.listing.heads);
  }

  async #ask() {
    const { id, view } = this.#snapshot;
    const asked = (this.#asked = { step: view.step });
    this.#draw();
    const answer = await get(`/games/${id}/hint`, { timeout: TIMEOUT_MS }).catch((failure) => ({ failure }));
    if (this.#asked !== asked) return;
    if (answer.failure) warn(answer.failure.message);
    this.#asked = answer.step === asked.step ? answer : null;
    this.#draw();
    this.#onAnswer();
  }

  #draw() {
    const isThinking = this.#asked !== null && !this.best;
    write(this.button, isThinking ? say("Thinking…") : this.best ? say("Why?") : say("Hint"));
    set(this.button, { "aria-busy": isThinking && "true" });
    write(this.spoken, this.best ? paragraph(bestText(this.best), this.#moves[0].text) : "");
  }
}

function bestText({ type, card, row }) {
  return type === "choose_row" ? say("Row {row} is best.", { row: row + 1 }) : say("The {card} is best.", { card });
}

/** `label` stands on the card, and `spoken` is what a screen reader hears of it. */
function markOf({ action, safe, take_chance, expected_heads, text }, isBest) {
  const mark = (risk, label, spoken) => ({ risk, label, isBest, spoken: paragraph(isBest && say("Best move."), spoken) });
  if (action.type === "draft") return mark("later", TENTHS.format(expected_heads), text);
  // Translators: Stands on a card that cannot take a row. There is room for six letters.
  if (safe) return mark("none", say("safe"), say("Your {card} is safe.", { card: action.card }));
  // What is not proved safe must not read as 0%.
  const percent = take_chance < LEAST_CHANCE ? `<${PERCENT.format(LEAST_CHANCE)}` : PERCENT.format(take_chance);
  return mark(take_chance < 0.5 ? "low" : "high", percent, say("Chance of taking a row: {percent}.", { percent }));
}

function openReasons({ step, moves }, heads) {
  const line = ({ action: { type, card }, text }, place) =>
    h(
      "li",
      { "data-best": place === 0 },
      type !== "choose_row" && cardFace(card, heads[card]),
      h("p", {}, place === 0 && [h("strong", {}, say("Best move.")), " "], text),
    );
  const isSample = moves[0].action.type === "draft";
  const render = ({ view }) =>
    view.step === step
      ? [
          h("p", { class: "hint" }, isSample ? say("Some of the cards, the best first.") : say("Your choices, the best first.")),
          h("ol", { class: "reasons" }, moves.map(line)),
        ]
      : null;
  openLiveDialog(say("Hint"), render, ({ view }) => view.step);
}
