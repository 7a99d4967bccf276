// The choices for the next heat. They only make a preview, which shows who is in.

import { h, set, write } from "../../shared/dom.js";
import { wholeNumber } from "../../shared/fields.js";
import { field, form, segments, select } from "../../shared/forms.js";
import { recall, remember } from "../../shared/storage.js";
import { paragraph, say, sayCount } from "../../shared/words.js";
import { deskDialog } from "./parts.js";
import { desk, isFinal, opensStage, playingTables, seatedIn, send, showLastHeat, startedHeats, stillIn } from "./state.js";

const PAIRINGS = [
  // Translators: A way of seating players, as are the next two. Each must be short.
  ["mixed", say("Mixed"), say("Players meet those whom they have met least.")],
  ["swiss", say("By rank"), say("The leaders meet at table 1, the next at table 2, and so on.")],
  ["snake", say("Balanced"), say("The leaders are spread out, so that the tables are equally strong.")],
];

export function openNextHeat() {
  const { about } = desk.snapshot;
  const heat = startedHeats().length + 1;
  const isAfterCut = startedHeats().at(-1)?.stage > 1;
  const first = firstChoice(heat);
  const previewSeen = previewAsText();
  const sizes = Array.from({ length: about.max_table_size - 1 }, (_, index) => [index + 2, index + 2]);
  const kinds = [["all", isAfterCut ? say("Same players") : say("Everyone")], ["cut", say("Cut")], ["final", say("Final")]];
  const who = segments(say("Who plays?"), kinds, first.kind);
  const pairing = segments(say("Pairing"), PAIRINGS, first.pairing);
  const where = segments(say("Played with"), [["real", say("Real cards")], ["online", say("Online")]], first.online ? "online" : "real");
  const top = h("input", { id: "top", inputmode: "numeric", autocomplete: "off", value: first.top });
  const size = Object.assign(select("table-size", sizes), { value: first.size });
  const [topField, sizeField] = [field(say("Players who go on"), top), field(say("Table size"), size)];
  const [summary, meaning, waiting] = [h("p", { class: "summary", role: "status" }), h("p", { class: "hint" }), h("p", { class: "hint" })];
  const pairingField = h("div", { class: "pairing" }, pairing.element, meaning);
  const choice = () => ({ heat, kind: who.value(), top: wholeNumber(top.value, 4), size: Number(size.value), pairing: pairing.value(), online: where.value() === "online" });

  function update() {
    const { kind, pairing } = choice();
    const playing = playingTables().length;
    set(topField, { hidden: kind !== "cut" });
    set(pairingField, { hidden: heat === 1 || kind === "final" });
    write(summary, summaryOf(choice(), isAfterCut));
    write(meaning, PAIRINGS.find(([value]) => value === pairing)[2]);
    const open = sayCount("{count} table has no result yet.", "{count} tables have no result yet.", playing);
    const then = kind === "all" ? say("Those players are seated too, and their result counts when it comes.") : say("A cut needs every result. Enter it, or cancel the table.");
    write(waiting, playing > 0 ? paragraph(open, then) : "");
  }

  async function draft() {
    const { kind, top, size, pairing, online } = choice();
    if (kind === "cut" && !(top >= 2)) throw new Error(say("Type how many players go on: 2 or more."));
    if (kind === "cut" && top > stillIn().length) throw new Error(say("Only {total} players are still in.", { total: stillIn().length }));
    if (previewAsText() && previewAsText() !== previewSeen) throw new Error(say("Another organiser is working on a preview. Close this and look at it."));
    // Otherwise these choices would seat a heat that they were not made for.
    if (startedHeats().length + 1 !== heat) throw new Error(say("Another organiser has started or cancelled a heat. Close this and look again."));
    const cut = { all: { pairing, partial: playingTables().length > 0 }, cut: { pairing, top }, final: { top: size } }[kind];
    await send("seat", { table_size: size, online, ...cut });
    remember("next-heat", JSON.stringify({ id: desk.id, ...choice() }));
    dialog.close();
    showLastHeat();
  }

  const fields = [heat > 1 && who.element, summary, h("div", { class: "pair" }, sizeField, topField), pairingField, about.can_be_online && where.element];
  const content = set(form(draft, say("Show the preview"), fields), { oninput: update });
  const dialog = deskDialog(say("Heat {heat}", { heat }), [content, waiting], update);
}

function draftHeat() {
  return desk.snapshot.heats.find(({ started }) => !started);
}

/** To tell whether the preview has changed. It is undefined if there is none. */
function previewAsText() {
  return JSON.stringify(draftHeat()?.tables);
}

/** A cut is never forgotten: not when its preview is changed, and not when that has been voided. */
function firstChoice(heat) {
  const { about } = desk.snapshot;
  const usual = { kind: "all", top: Math.min(2 * about.table_size, stillIn().length), size: about.table_size, pairing: "mixed", online: about.online };
  const saved = JSON.parse(recall("next-heat") ?? "{}");
  const earlier = { ...usual, ...(saved.id === desk.id && saved.heat === heat && saved) };
  const draft = draftHeat();
  if (!draft) return { ...earlier, top: earlier.top ?? usual.top };
  const kind = opensStage(draft) ? (isFinal(draft) ? "final" : "cut") : "all";
  const seated = seatedIn(draft).length;
  return { ...earlier, kind, top: kind === "cut" ? seated : usual.top, size: kind === "final" ? Math.max(2, seated) : earlier.size };
}

function summaryOf({ kind, top, size }, isAfterCut) {
  const total = stillIn().length;
  const anew = say("Their count starts again from zero.");
  if (kind === "final") return paragraph(say("The best {top} play at one table.", { top: Math.min(size, total) }), anew);
  if (kind === "cut" && !(top >= 2)) return say("Type how many players go on: 2 or more.");
  const count = kind === "cut" ? top : total;
  if (size === 2 && count % 2 === 1) return say("{total} players cannot all sit in pairs. Choose tables of 3, or one player fewer.", { total: count });
  if (kind === "cut") return paragraph(say("The best {top} go on, and the others are out.", { top }), anew);
  return isAfterCut ? say("The {total} who made the cut play again.", { total }) : say("All {total} players get a seat.", { total });
}
