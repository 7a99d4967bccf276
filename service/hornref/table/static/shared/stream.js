// Keeps one event stream open, whatever happens to the connection, and tells the table that
// this page is still here.

import { dropDeadConnections, newSecret, post, restartPendingCalls } from "./api.js";
import { h } from "./dom.js";
import { raiseBanner } from "./notices.js";
import { say } from "./words.js";

const SILENCE_MS = 3000; // The server pings every second.
const CONNECT_MS = 4000;
const REPORT_MS = 5000;
const RETRY_MS = [300, 1000, 1000, 1000, 2000];
const LOST = say("The connection is lost, but all is saved. Reconnecting…");

/** `onSnapshot` is also told whether the snapshot is the first over a new connection. */
export function follow(path, { onSnapshot, onPing, onGone }) {
  const page = newSecret();
  let source = null;
  let timer = null;
  let failures = 0;
  let heardAt = 0;
  let reportedAt = 0;
  let hasTimedOut = false;
  let lowerBanner = null;
  const listening = new AbortController();

  function connect() {
    hangUp();
    let isFirst = true;
    source = new EventSource(`/api${path}/events?page=${page}&visible=${!document.hidden}`);
    source.addEventListener("message", ({ data }) => {
      if (hasTimedOut) restartPendingCalls();
      [failures, hasTimedOut] = [0, false];
      banner(null);
      heard();
      const wasFirst = isFirst;
      isFirst = false;
      onSnapshot(JSON.parse(data), wasFirst);
    });
    source.addEventListener("ping", ({ data }) => {
      heard();
      onPing(JSON.parse(data));
    });
    source.addEventListener("paused", pause);
    source.addEventListener("gone", () => {
      hangUp();
      banner(null);
      listening.abort();
      onGone();
    });
    // EventSource would try again by itself, but it gives up for good on a proxy's 502.
    source.addEventListener("error", retry);
    heardAt = reportedAt = performance.now();
    timer = setTimeout(onSilence, CONNECT_MS);
  }

  function hangUp() {
    clearTimeout(timer);
    source?.close();
    source = null;
  }

  // The server's pings trigger the reports, because browsers throttle a hidden tab's timers.
  function heard() {
    heardAt = performance.now();
    clearTimeout(timer);
    timer = setTimeout(onSilence, SILENCE_MS);
    if (heardAt - reportedAt > REPORT_MS) report();
  }

  function report() {
    reportedAt = performance.now();
    const how = { timeout: REPORT_MS, keepalive: document.hidden };
    // The next report makes up for one that is lost.
    post(`${path}/here`, { page, visible: !document.hidden }, how).catch(() => {});
  }

  async function onSilence() {
    hangUp();
    hasTimedOut = true;
    banner(LOST);
    await dropDeadConnections();
    if (!source && !listening.signal.aborted) connect();
  }

  function retry() {
    hangUp();
    if (failures === 1) banner(LOST);
    timer = setTimeout(connect, RETRY_MS[failures++] ?? RETRY_MS.at(-1));
  }

  // The server limits a browser's streams, or its tabs would leave no connection for a move.
  function pause() {
    hangUp();
    const resume = h("button", { class: "button small", onclick: connect }, say("Resume"));
    banner([say("This tab is paused, because you have several games open."), " ", resume]);
  }

  function banner(content) {
    lowerBanner?.();
    lowerBanner = content && raiseBanner(content);
  }

  // A phone that slept has often lost the connection without any error.
  function wake() {
    if (!document.hidden && (!source || performance.now() - heardAt > CONNECT_MS)) connect();
  }

  const { signal } = listening;
  document.addEventListener("visibilitychange", report, { signal });
  document.addEventListener("visibilitychange", wake, { signal });
  for (const type of ["online", "pageshow", "focus"]) addEventListener(type, wake, { signal });
  addEventListener("pagehide", hangUp, { signal });
  connect();
}
