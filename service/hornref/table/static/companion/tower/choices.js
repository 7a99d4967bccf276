// The big buttons: one for each thing that the referee says can have happened.

import { h } from "../../shared/dom.js";
import { say, sayCount } from "../../shared/words.js";
import { picture } from "../pictures.js";
import { called, face } from "../players.js";
import { ROOFS } from "./words.js";

/** `taps` are those of one player. What tells them apart is their last action. */
export function choiceButtons(view, taps, choose) {
  const ofType = (type) => taps.filter((tap) => tap.at(-1).type === type);
  const tile = (tap, look, ...content) => {
    const behaviour = tap ? { onclick: () => choose(tap) } : { disabled: true };
    return h("button", { class: "tile", ...look, ...behaviour }, content);
  };

  const walls = ofType("report_walls").map((tap) => {
    const count = tap.at(-1).walls;
    const pictures = h("span", { class: "walls" }, Array.from({ length: count }, () => picture("wall")));
    return tile(tap, {}, pictures, sayCount("{count} wall", "{count} walls", count));
  });

  // Every roof keeps its place, also when it cannot be laid, so that a child finds it again.
  const laid = ofType("report_roof");
  const roofs = Object.entries(laid.length ? ROOFS : {}).map(([symbol, label]) => {
    const tap = laid.find((candidate) => candidate.at(-1).symbol === symbol);
    return tile(tap, { "data-symbol": symbol }, picture(`symbol-${symbol}`), label);
  });

  const counts = ofType("report_symbols").map((tap) => tile(tap, {}, String(tap.at(-1).symbols)));

  const gift = (tap) => {
    const label = say("{player} gave me a roof", { player: called(view.players, view.giver) });
    return tile(tap, {}, face(view.players, view.giver), label);
  };
  const instead = [
    ofType("report_gift").map(gift),
    ofType("pass").map((tap) => tile(tap, {}, say("No second roof"))),
  ].flat();

  const groups = Object.entries({ walls, roofs, counts, instead })
    .filter(([, tiles]) => tiles.length)
    .map(([kind, tiles]) => h("div", { class: "tiles", "data-kind": kind }, tiles));
  return [counts.length > 0 && everySymbol(), groups];
}

function everySymbol() {
  const symbols = Object.keys(ROOFS).filter((symbol) => symbol !== "plain");
  const sample = (symbol) => h("span", { "data-symbol": symbol }, picture(`symbol-${symbol}`));
  return h("div", { class: "samples", role: "img", "aria-label": say("Roofs with any symbol") }, symbols.map(sample));
}
