// Each seat has a colour and an initial, by which its player is known all over the table.

import { h } from "./dom.js";
import { icon } from "./icons.js";

const COLOURS = [
  "#ffc545", "#7cc7ff", "#ff9a8a", "#a4e08b", "#d2b0ff",
  "#ffab5e", "#6fe0d2", "#ffa6d5", "#dfe06b", "#c3cede",
];

export function isBot(seats, name) {
  return seats.some((seat) => seat.name === name && seat.bot);
}

export function colourOf(seats, name) {
  return COLOURS[seats.findIndex((seat) => seat.name === name) % COLOURS.length];
}

export function avatar(seats, name, { showsBot = true } = {}) {
  const look = { class: "avatar", "aria-hidden": "true", "--colour": colourOf(seats, name) };
  return h("span", look, showsBot && isBot(seats, name) ? icon("bot") : initial(name));
}

function initial(name) {
  const letters = Intl.Segmenter ? [...new Intl.Segmenter().segment(name)] : [];
  return (letters[0]?.segment ?? [...name][0]).toUpperCase();
}
