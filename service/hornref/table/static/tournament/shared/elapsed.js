// How long a table has been playing. The time is the server's, since a device's own may be wrong.

import { h, set } from "../../shared/dom.js";
import { isPlaying } from "./status.js";

const SLOW_FACTOR = 1.25;
const clocks = new WeakMap();
let lead = 0;

/** Takes a snapshot or a ping. */
export function setTime({ now }) {
  lead = now - performance.now() / 1000;
}

export function secondsSince(time) {
  return performance.now() / 1000 + lead - time;
}

/** The seconds after which a table stands out: well over what the others took, once half of them are done. */
export function slowAfter({ tables }) {
  const timed = tables.filter(({ status, started_at, ended_at }) => status === "confirmed" && started_at != null && ended_at != null);
  if (timed.length === 0 || timed.length < tables.filter(isPlaying).length) return null;
  const times = timed.map(({ started_at, ended_at }) => ended_at - started_at).sort((a, b) => a - b);
  return SLOW_FACTOR * times[Math.floor(times.length / 2)];
}

/** It runs by itself while the table plays, and gets `data-slow` after `limit` seconds. */
export function elapsed(table, limit = null) {
  if (table.started_at == null) return null;
  const element = h("span", { class: "elapsed" }, new Text());
  if (isPlaying(table)) clocks.set(element, () => show(element, secondsSince(table.started_at), limit));
  else if (table.ended_at != null) show(element, table.ended_at - table.started_at, null);
  clocks.get(element)?.();
  return element;
}

function show(element, seconds, limit) {
  const whole = Math.max(0, Math.floor(seconds));
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const padded = (number) => String(number).padStart(2, "0");
  // A new node would have the guard against double taps measure every control, each second.
  element.firstChild.data = [...(hours ? [hours, padded(minutes)] : [minutes]), padded(whole % 60)].join(":");
  set(element, { "data-slow": limit !== null && seconds > limit });
}

setInterval(() => document.querySelectorAll(".elapsed").forEach((element) => clocks.get(element)?.()), 1000);
