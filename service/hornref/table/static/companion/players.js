// The players, each with the colour of their seat.

import { avatar, colourOf } from "../shared/avatars.js";
import { h } from "../shared/dom.js";
import { brief } from "../shared/words.js";

export function face(players, name) {
  return avatar(seats(players), name);
}

export function colour(players, name) {
  return colourOf(seats(players), name);
}

export function faceAndName(players, name) {
  return [face(players, name), h("bdi", { class: "clipped" }, name)];
}

export function stillPlaying({ players, resigned = [] }) {
  return players.filter((name) => !resigned.includes(name));
}

/** A name for use in a sentence. A right-to-left one is isolated, or it would reorder the sentence. */
export function short(name) {
  return /[\u0590-\u08ff]/.test(name) ? `\u2068${brief(name)}\u2069` : brief(name);
}

function seats(players) {
  return players.map((name) => ({ name }));
}
