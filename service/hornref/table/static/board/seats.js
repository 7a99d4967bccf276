// The players around the table: their heads so far, and the card in front of each.

import { avatar, colourOf } from "../shared/avatars.js";
import { bull, cardBack, cardFace } from "../shared/cards.js";
import { fill, h, set, write } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { paragraph, say, sayCount } from "../shared/words.js";
import { FACE_DOWN } from "./scene.js";

// Translators: Said of a player, after their name and score.
const PRESENCE = { away: say("Not connected."), bot: say("Played by a bot.") };

export class Seats {
  #seats;
  #heads;
  #maximum;

  constructor({ seats, you, listing, options }) {
    this.#heads = listing.heads;
    this.#maximum = options.max_score;
    this.#seats = new Map(seats.map((seat) => [seat.name, makeSeat(seat, seats, you)]));
    const elements = [...this.#seats.values()].map(({ element }) => element);
    const perLine = seats.length > 5 ? Math.ceil(seats.length / 2) : seats.length;
    const look = { class: "seats", "aria-label": say("Players"), "--per-line": perLine };
    this.element = h("ul", { ...look, "data-has-maximum": this.#maximum !== null }, elements);
  }

  draw(scene, { away, stand_ins }) {
    for (const [name, seat] of this.#seats) {
      const score = scene.scores.get(name);
      const card = scene.played.get(name);
      const hasLeft = scene.resigned.has(name);
      const presence = stand_ins.includes(name) ? "bot" : away.includes(name) ? "away" : seat.isPerson && !hasLeft && "here";
      set(seat.element, {
        "data-presence": presence,
        title: [name, PRESENCE[presence]].filter(Boolean).join("\n"),
        "data-active": scene.active === name,
        "data-left": hasLeft,
        "--filled": this.#maximum === null ? 0 : Math.min(1, score / (this.#maximum + 1)),
      });
      write(seat.score, String(score));
      write(seat.took, scene.took.has(name) ? `+${scene.took.get(name)}` : "");
      write(seat.spoken, paragraph(standing(name, seat, score), doing(card, hasLeft), PRESENCE[presence]));
      if (seat.presence !== presence) fill(seat.light, presence in PRESENCE && icon(presence));
      seat.presence = presence;
      if (seat.card !== card) fill(seat.spot, this.#picture(card));
      seat.card = card;
    }
  }

  /** The rectangle in which a player's card lies. */
  spotOf(name) {
    return this.#seats.get(name).spot.getBoundingClientRect();
  }

  cardElement(name) {
    return this.#seats.get(name).spot.firstChild;
  }

  tookElement(name) {
    return this.#seats.get(name).took;
  }

  #picture(card) {
    if (card === undefined) return null;
    return card === FACE_DOWN ? cardBack() : cardFace(card, this.#heads[card]);
  }
}

function makeSeat({ name, bot }, seats, you) {
  const spot = h("span", { class: "seat-spot" });
  const score = h("b");
  const took = h("span", { class: "seat-took" });
  const spoken = h("span", { class: "unseen" });
  const light = h("span", { class: "seat-light" });
  const element = h(
    "li",
    { class: "seat", "data-you": name === you, "--colour": colourOf(seats, name) },
    spoken,
    h(
      "div",
      { class: "seat-face", "aria-hidden": "true" },
      spot,
      h("span", { class: "seat-score" }, bull(), score, took),
      h("span", { class: "seat-name" }, avatar(seats, name), h("bdi", { class: "clipped" }, name), light),
    ),
  );
  return { element, spot, score, took, spoken, light, isYou: name === you, isPerson: !bot, card: undefined };
}

function standing(player, { isYou, isPerson }, heads) {
  if (isYou) return sayCount("{player} (you): {count} head.", "{player} (you): {count} heads.", heads, { player });
  if (isPerson) return sayCount("{player}: {count} head.", "{player}: {count} heads.", heads, { player });
  return sayCount("{player} (bot): {count} head.", "{player} (bot): {count} heads.", heads, { player });
}

function doing(card, hasLeft) {
  if (hasLeft) return say("Has left.");
  if (card === undefined) return null;
  return card === FACE_DOWN ? say("Has chosen.") : say("Plays {card}.", { card });
}
