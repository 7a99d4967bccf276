// The lists that the projector shows, in the form that pager.js takes.

import { h } from "../../shared/dom.js";
import { LANGUAGE, say, sayCount } from "../../shared/words.js";
import { elapsed, slowAfter } from "../shared/elapsed.js";
import { isPlaying } from "../shared/status.js";
import { figure, figureLabel, stageTitle } from "../shared/words.js";

const ALPHABET = new Intl.Collator(LANGUAGE, { numeric: true });
const NAME_SIZES = [2.8, 1.35];
const FEW_TABLES = 4;

const alphabetical = (rows) => rows.sort((a, b) => ALPHABET.compare(a.text, b.text));
const letters = (first, last) => [first, last].map(({ text }) => `\u2068${[...text].slice(0, 3).join("")}\u2069`).join(" – ");

export function joinedList({ players }) {
  const names = players.filter(({ withdrawn }) => !withdrawn).map(({ name }) => name);
  const rows = alphabetical(names.map((text) => ({ text, draw: (name) => h("li", {}, name) })));
  const title = sayCount("{count} player has joined", "{count} players have joined", names.length);
  return { key: "joined", title: names.length ? title : say("Nobody has joined yet"), rows, sizes: [2.4, 1.2], beside: 0.6, range: letters };
}

export function seatList({ heat, tables }) {
  const rows = tables
    .filter(({ status }) => status !== "cancelled")
    .flatMap(({ table, players }) => players.map((text) => ({ text, draw: (name) => h("li", {}, name, h("b", { class: "plate" }, table)) })));
  const beside = tables.length > 99 ? 3.6 : 2.9;
  return { key: `seats ${heat}`, title: say("Find your table"), rows: alphabetical(rows), sizes: NAME_SIZES, beside, range: letters };
}

export function standingsList({ standings, about }) {
  const rows = standings.flatMap((standing, index) => {
    const { name, rank, stage, withdrawn } = standing;
    const marks = {
      "data-above-cut": stage === standings[0].stage && stage !== standings.at(-1).stage,
      "data-cut": stage !== (standings[index + 1] ?? standing).stage,
      "data-withdrawn": withdrawn,
    };
    const draw = (text) => h("li", marks, h("span", { class: "rank" }, rank ?? "–"), text, h("b", {}, rank !== null && figure(standing, about)));
    const title = stageTitle(standings, index, about);
    return [...(title ? [{ text: title, draw: (text) => h("li", { class: "stage" }, text) }] : []), { text: name, draw }];
  });
  const longest = Math.max(1, ...standings.map((standing) => figure(standing, about).length));
  const title = say("Standings · {figure}", { figure: figureLabel(about) });
  return { key: "standings", title, rows, sizes: [2.4, 1.3], beside: 3.4 + 0.65 * longest };
}

export function playingList({ heats }) {
  const playing = heats.flatMap((heat) => heat.tables.filter(isPlaying).map((table) => ({ table, heat })));
  const rows = playing.map(({ table, heat }) => {
    const isEarlier = heat !== heats.at(-1);
    const text = isEarlier ? say("Heat {heat}, table {table}", table) : say("Table {table}", table);
    const limit = isEarlier ? 0 : slowAfter(heat);
    return { text, draw: (label) => h("li", {}, label, elapsed(table, limit)) };
  });
  const title = sayCount("{count} table is playing", "{count} tables are playing", rows.length);
  return { key: "playing", title, rows, sizes: [rows.length > FEW_TABLES ? 1.5 : 1.7, 1.2], beside: 5.2 };
}
