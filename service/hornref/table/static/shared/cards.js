// The cards' artwork. The digits are drawn too, so a card looks the same on every device.

import { h, svg } from "./dom.js";
import { sayCount } from "./words.js";

// Strokes, 16 high, each with its width.
const DIGITS = [
  [10, "M5 0C1.5 0 0 3 0 8s1.5 8 5 8 5-3 5-8-1.5-8-5-8z"],
  [5, "M0 3.5 4.5 0v16"],
  [10, "M.5 4C.5 1.5 2.5 0 5 0s4.5 1.7 4.5 4.2C9.5 8 4 11 .5 16H10"],
  [10, "M.8 2C1.7 .7 3 0 5 0c2.6 0 4.2 1.5 4.2 3.7S7.5 7.5 4.5 7.5c3.4 0 5.3 1.6 5.3 4.2S7.8 16 5 16c-2.2 0-3.8-.9-4.7-2.4"],
  [10.5, "M8 16V0L0 11.5h10.5"],
  [10, "M9 0H2L1 7.2C2 6.4 3.4 6 5 6c3 0 4.8 2 4.8 5S7.7 16 4.8 16c-2 0-3.5-.8-4.4-2.2"],
  [10, "M7.5 0C3 1.5 0 6 0 11a5 5 0 1 0 10 0 5 5 0 1 0-10 0"],
  [10, "M0 0h10L3.5 16"],
  [10, "M5 0a4.2 3.7 0 1 0 0 7.4A4.2 3.7 0 1 0 5 0zM5 7.4a5 4.3 0 1 0 0 8.6 5 4.3 0 1 0 0-8.6z"],
  [10, "M2.5 16C7 14.5 10 10 10 5A5 5 0 1 0 0 5a5 5 0 1 0 10 0"],
];
const DIGIT_GAP = 5.2;

// Where the bulls stand, like the pips of a playing card: [width, ...centres].
const BULL_LAYOUTS = {
  1: [34, [30, 61]],
  2: [25, [17, 61], [43, 61]],
  3: [21, [18.5, 52.5], [41.5, 52.5], [30, 70]],
  5: [17.5, [12.5, 53], [30, 53], [47.5, 53], [21, 70], [39, 70]],
  7: [15.5, [21.5, 47], [38.5, 47], [13, 60], [30, 60], [47, 60], [21.5, 73], [38.5, 73]],
};

// Drawn once for the whole page. Every bull on it refers to this one.
const BULL = svg(
  "symbol",
  { id: "bull", viewBox: "0 0 100 90" },
  svg("path", { d: "M34 33C19 35 4 28 6 3c6 12 15 15 30 15zM66 33c15 2 30-5 28-30-6 12-15 15-30 15z" }),
  svg("path", { d: "M29 39c-8-3-16-1-20 4 6 7 14 7 22 5zM71 39c8-3 16-1 20 4-6 7-14 7-22 5z" }),
  svg("path", { d: "M50 14c14 0 24 6 24 19 0 12-4 21-6 32H32c-2-11-6-20-6-32 0-13 10-19 24-19z" }),
  svg("rect", { x: 27, y: 56, width: 46, height: 32, rx: 16 }),
  svg("rect", { class: "cut-out", x: 32, y: 61, width: 36, height: 22, rx: 11 }),
  svg("ellipse", { cx: 42.5, cy: 72, rx: 3, ry: 4.5, transform: "rotate(-20 42.5 72)" }),
  svg("ellipse", { cx: 57.5, cy: 72, rx: 3, ry: 4.5, transform: "rotate(20 57.5 72)" }),
  svg("path", { class: "cut-out", d: "M33 37l13 5a7 7 0 1 1-13-5zM67 37l-13 5a7 7 0 1 0 13-5z" }),
  svg("circle", { cx: 40.5, cy: 42.5, r: 3 }),
  svg("circle", { cx: 59.5, cy: 42.5, r: 3 }),
);
document.body.prepend(svg("svg", { class: "artwork", "aria-hidden": "true" }, BULL));

export function cardFace(card, heads) {
  const [width, ...centres] = BULL_LAYOUTS[heads] ?? BULL_LAYOUTS[1];
  const herd = centres.map(([x, y]) => bullAt(x, y, width));
  return frame({ "data-heads": heads, "data-card": card }, numeral(card), herd);
}

export function cardBack() {
  const border = svg("rect", { class: "trim", x: 5, y: 5, width: 50, height: 74, rx: 4 });
  return frame({ "data-back": true }, border, bullAt(30, 42, 38));
}

/** One card of each kind, spread out as an ornament. */
export function fan(heads) {
  return h("div", { class: "fan" }, [7, 25, 55, 40, 88].map((card) => cardFace(card, heads[card])));
}

export function cardName(card, heads) {
  return sayCount("{card}, {count} head", "{card}, {count} heads", heads, { card });
}

export function bull() {
  return svg("svg", { class: "bull", "aria-hidden": "true" }, svg("use", { href: "#bull" }));
}

function frame(attributes, ...artwork) {
  const picture = svg("svg", { viewBox: "0 0 60 84" }, artwork);
  return h("span", { class: "card", "aria-hidden": "true", ...attributes }, picture);
}

function bullAt(x, y, width) {
  const height = width * 0.9;
  return svg("use", { href: "#bull", x: x - width / 2, y: y - height / 2, width, height });
}

function numeral(card) {
  let width = -DIGIT_GAP;
  const strokes = [...String(card)].map((digit) => {
    const [advance, d] = DIGITS[digit];
    const stroke = svg("path", { d, transform: `translate(${width + DIGIT_GAP})` });
    width += DIGIT_GAP + advance;
    return stroke;
  });
  const scale = Math.min(1.4, 44 / width);
  const transform = `translate(30 21.5) scale(${scale}) translate(${-width / 2} -8)`;
  return svg("g", { class: "numeral", transform }, strokes);
}
