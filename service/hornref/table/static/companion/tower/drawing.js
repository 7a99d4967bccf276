// The tower, as it stands or as it fell. The ground is at y = 0, and up is negative.

import { svg } from "../../shared/dom.js";
import { sayCount } from "../../shared/words.js";

const WALL = 30;
const ROOF = { width: 76, height: 6 };
const RHINO = 40;
const WIDTH = 124;
const LOWEST_SKY = 130;
const WALL_COLOURS = ["#ffd25e", "#ff9a8a", "#8fd6ff", "#b5e69b", "#dcc2ff"];

/** What the events in `news` have brought is seen to arrive. */
export function drawTower(view, news) {
  const hasFallen = Boolean(view.collapsed_by);
  const [pieces, height] = hasFallen ? fallen(view) : standing(view, news);
  const label = hasFallen
    ? sayCount("The fallen tower: {count} floor", "The fallen tower: {count} floors", view.tower.length)
    : sayCount("The tower: {count} floor", "The tower: {count} floors", view.tower.length);
  const sky = Math.max(height, LOWEST_SKY);
  const frame = { viewBox: `${-WIDTH / 2} ${-sky} ${WIDTH} ${sky}`, preserveAspectRatio: "xMidYMax meet" };
  return svg("svg", { class: "tower", role: "img", "aria-label": label, ...frame }, pieces);
}

function standing({ tower, rhino }, events) {
  const pieces = [roof("foundation", -ROOF.height)];
  const roofTops = [];
  let top = -ROOF.height;
  tower.forEach(({ walls, symbols }, index) => {
    top -= WALL;
    const lefts = walls === 1 ? [-WALL / 2] : [-WALL - 1, 1];
    pieces.push(svg("g", {}, lefts.map((x) => wall(index, x, top))));
    for (const symbol of symbols) pieces.push(roof(symbol, (top -= ROOF.height)));
    roofTops.push(top);
  });
  const has = (...types) => events.some(({ type }) => types.includes(type));
  if (has("walls_placed", "roof_reported")) pieces.at(-1).classList.add("arriving");
  // A tall tower is drawn smaller, but its hero has to stay in sight.
  const size = Math.max(RHINO, -top / 6);
  const hero = rhino == null ? rhinoAt(-WALL - size + 4, 0, size) : rhinoAt(-WALL - size * 0.55, roofTops[rhino], size);
  if (has("rhino_moved")) hero.classList.add("arriving");
  return [[...pieces, hero], size - top];
}

/** The heap looks random but is computed, so that it stays the same on every redraw. */
function fallen({ tower }) {
  const heap = tower.flatMap(({ symbols }, index) => [
    wall(index, -WALL / 2, -WALL / 2),
    ...symbols.slice(-1).map((symbol) => roof(symbol, -ROOF.height / 2, 54)),
  ]);
  const pieces = heap.map((piece, index) => {
    const layer = Math.floor(index / 8);
    const x = Math.sin(index * 2.4 + 4) * Math.max(32 - layer * 6, 6);
    const transform = `translate(${x} ${-14 - layer * 11}) rotate(${Math.cos(index * 1.7) * 32})`;
    return svg("g", { class: "tumbling", "--order": index }, svg("g", { transform }, piece));
  });
  const top = -ROOF.height - Math.ceil(heap.length / 8) * 11;
  return [[roof("foundation", -ROOF.height), ...pieces, rhinoAt(-RHINO / 2, top)], RHINO - top];
}

/** A wall is drawn slightly too large, to make up for the margin in its picture. */
function wall(floor, x, y) {
  const look = { href: "#wall", "--wall": WALL_COLOURS[floor % WALL_COLOURS.length] };
  return svg("use", { ...look, x: x - 1.5, y: y - 1.5, width: WALL + 3, height: WALL + 3 });
}

function roof(symbol, y, width = ROOF.width) {
  return svg("rect", { class: "slab", "data-symbol": symbol, x: -width / 2, y, width, height: ROOF.height, rx: 2.5 });
}

function rhinoAt(x, ground, size = RHINO) {
  return svg("use", { href: "#rhino", x, y: ground - size + 1, width: size, height: size });
}
