// What the desk knows: the latest snapshot, and what this organiser is looking at.

import { submit } from "../../shared/api.js";
import { isPlaying } from "../shared/status.js";
import { heatTitle } from "../shared/words.js";

const watchers = new Set();

/** A `heat` of null follows the last one. `picked` is the player who is being moved. */
export const desk = { id: null, site: null, snapshot: null, tab: null, heat: null, isMoving: false, picked: null };

export function change(values) {
  Object.assign(desk, values);
  for (const watcher of [...watchers]) watcher(desk.snapshot);
}

/** Calls `watcher` after every change. Returns the function that stops it. */
export function watch(watcher) {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

export function send(verb, body = {}) {
  return submit(`/tournaments/${desk.id}/${verb}`, body);
}

export function showLastHeat() {
  change({ tab: "tables", heat: null, isMoving: false, picked: null });
  scrollTo(0, 0);
}

export function shownHeat() {
  const { heats } = desk.snapshot;
  return heats.find(({ heat }) => heat === desk.heat) ?? heats.at(-1);
}

export function startedHeats() {
  return desk.snapshot.heats.filter(({ started }) => started);
}

export function playingTables() {
  return startedHeats().flatMap(({ tables }) => tables.filter(isPlaying));
}

/** The tables at which the desk offers to seat and unseat players. */
export function movableTables() {
  return desk.snapshot.heats.at(-1)?.tables.filter(({ status, game }) => status === "open" && !game) ?? [];
}

export function tableAt({ heat, table }) {
  return desk.snapshot.heats.find((other) => other.heat === heat)?.tables.find((other) => other.table === table);
}

/** The names of those who have neither dropped out nor missed a cut. */
export function stillIn() {
  return desk.snapshot.players.filter(({ withdrawn, is_out }) => !withdrawn && !is_out).map(({ name }) => name);
}

/** Those who could still be given a seat in the heat that is under way. */
export function latecomers() {
  const [last, playing] = [desk.snapshot.heats.at(-1), new Set(stillIn())];
  return last?.started && movableTables().length > 0 ? last.unseated.filter((name) => playing.has(name)) : [];
}

export function isFinal({ tables }) {
  return tables.some(({ is_final }) => is_final);
}

export function opensStage({ heat, stage }) {
  return stage > (desk.snapshot.heats.find((other) => other.heat === heat - 1)?.stage ?? 1);
}

export function seatedIn({ tables }) {
  return tables.flatMap(({ players }) => players);
}

export function nameOfHeat(heat) {
  return heatTitle({ ...heat, is_final: isFinal(heat) });
}
