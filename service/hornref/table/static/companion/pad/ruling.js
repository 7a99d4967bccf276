// Acts out the referee's ruling on a turn, card by card. Each event says what moved where.

import { retryUntilAnswered, post } from "../../shared/api.js";
import { cardFace } from "../../shared/cards.js";
import { fill, h, keyed, set, unseen } from "../../shared/dom.js";
import { flyAway, flyFrom, pause } from "../../shared/motion.js";
import { warn } from "../../shared/notices.js";
import { rowsAfter } from "../../shared/row-events.js";
import { allOf, paragraph, say, sayCount } from "../../shared/words.js";
import { called, face, faceAndName, told } from "../players.js";

/** Gives null if the ruling stops being wanted while the server is away. */
export function adjudicate(turn, isWanted = () => true) {
  return retryUntilAnswered((how) => (isWanted() ? post("/real-cards/ruling", turn, how) : null));
}

export class Ruling {
  #players;
  #turn;
  #card;
  #rows;
  #waiting = new Map();
  #eventsShown = 0;
  #heading = h("h1", { tabindex: -1 }, say("The ruling"));
  #revealed = h("ul", { class: "revealed", "aria-hidden": "true" });
  #board = h("ol", { class: "board", "aria-label": say("Rows") });
  #story = h("ol", { class: "story" });
  #outcome = h("div", { class: "stack" });

  constructor({ players, heads, turn, caveat, exits }) {
    this.#players = players;
    this.#turn = turn;
    this.#card = keyed((card) => cardFace(card, heads(card)));
    this.#rows = turn.rows;
    const log = h("div", { class: "stack", role: "log" }, this.#story, this.#outcome);
    const warning = caveat && h("p", { class: "caveat", role: "alert" }, caveat);
    const paper = h("div", { class: "paper stack" }, this.#heading, warning, log, h("div", { class: "actions" }, exits));
    this.element = h("div", { class: "page ruling" }, h("div", { class: "stack" }, this.#revealed, this.#board), paper);
  }

  /** After a choice of row the referee rules on the whole turn again, so only the rest is new. */
  async actOut(answer) {
    for (const event of answer.events.slice(this.#eventsShown)) {
      if (event.type === "cards_revealed") await this.#reveal(event);
      else if (event.type === "row_taken") await this.#take(event);
      else if (event.type === "card_placed") await this.#place(event);
    }
    this.#eventsShown = answer.events.length;
    fill(this.#outcome, answer.awaiting.length ? this.#rowChoice(answer) : this.#headsTaken(answer));
    if (answer.awaiting.length) this.#outcome.scrollIntoView({ block: "nearest" });
  }

  async #reveal({ plays }) {
    const spot = (player, card) => {
      const place = h("span", { class: "spot", "data-card": card }, this.#card(card));
      this.#waiting.set(player, { card, place });
      return h("li", {}, place, face(this.#players, player));
    };
    fill(this.#revealed, plays.map(({ player, card }) => spot(player, card)));
    this.#drawRows();
    await pause(800);
  }

  async #take(event) {
    const { player, row, cards } = event;
    const play = this.#waiting.get(player);
    this.#tell(event);
    set(this.#board.children[row], { "data-taken": true });
    await pause(900);
    const target = play.place.getBoundingClientRect();
    cards.forEach((card, index) => flyAway(this.#card(card), target, { duration: 420, delay: index * 55 }));
    await pause(650);
    this.#rows = rowsAfter(this.#rows, event);
  }

  async #place(event) {
    const { player, card, row, side } = event;
    const { place } = this.#waiting.get(player);
    const cards = this.#rows[row];
    const beside =
      side === "left"
        ? say("It lies before the {card}.", { card: cards[0] })
        : say("It lies after the {card}.", { card: cards.at(-1) });
    this.#tell(event, cards.length > 0 && beside);
    this.#rows = rowsAfter(this.#rows, event);
    this.#card(card).append(face(this.#players, player));
    this.#drawRows();
    flyFrom(this.#card(card), place.getBoundingClientRect(), { duration: 500 });
    await pause(900);
  }

  #drawRows() {
    const line = (cards, row) => {
      const spoken = say("Row {row}: {cards}", { row: row + 1, cards: allOf(cards) });
      const label = [h("b", { "aria-hidden": "true" }, row + 1), unseen(spoken)];
      return h("li", {}, label, cards.map(this.#card));
    };
    fill(this.#board, this.#rows.map(line));
  }

  #tell(event, more) {
    const words = paragraph(told(this.#players, event), more);
    this.#story.append(h("li", {}, face(this.#players, event.player), h("span", {}, words)));
  }

  #rowChoice({ awaiting: [player], row_costs: costs }) {
    const choose = async (row) => {
      fill(this.#outcome);
      this.#heading.focus({ preventScroll: true });
      this.#turn.plays.find((play) => play.player === player).row = row;
      await this.actOut(await adjudicate(this.#turn));
    };
    const offer = ({ row, heads }) => {
      const onclick = () => choose(row).catch((failure) => warn(failure.message));
      const label = sayCount("Row {row}: {count} head", "Row {row}: {count} heads", heads, { row: row + 1 });
      return h("button", { class: "button", onclick }, label);
    };
    const values = { player: called(this.#players, player), card: this.#waiting.get(player).card };
    const question = say("{player} must choose a row for the {card}.", values);
    return [h("h2", {}, question), h("div", { class: "row-offers" }, costs.map(offer))];
  }

  #headsTaken({ heads }) {
    const takers = Object.entries(heads).filter(([, taken]) => taken > 0);
    const line = ([player, taken]) =>
      h("li", {}, faceAndName(this.#players, player), " ", h("b", {}, sayCount("{count} head", "{count} heads", taken)));
    return takers.length ? h("ul", { class: "takers" }, takers.map(line)) : h("h2", {}, say("Nobody takes a row."));
  }
}
