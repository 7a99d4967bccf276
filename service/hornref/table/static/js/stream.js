// Keeps one game's event stream open, whatever happens to the connection.

import { h } from "./dom.js";
import { raiseBanner } from "./notices.js";

const SILENCE_MS = 40_000; // The server pings every 15 seconds.
const STALE_MS = 20_000;
const RETRY_MS = [300, 1000, 1000, 1000, 2000, 2000, 2000, 2000, 4000];

export function follow(gameId, { onSnapshot, onGone }) {
  let source = null;
  let timer = null;
  let failures = 0;
  let heardAt = 0;
  let lowerBanner = null;
  const listening = new AbortController();

  function connect() {
    hangUp();
    source = new EventSource(`/api/games/${gameId}/events`);
    source.addEventListener("message", ({ data }) => {
      failures = 0;
      banner(null);
      heard();
      onSnapshot(JSON.parse(data));
    });
    source.addEventListener("ping", heard);
    source.addEventListener("paused", pause);
    source.addEventListener("gone", () => {
      hangUp();
      banner(null);
      listening.abort();
      onGone();
    });
    // EventSource would try again by itself, but it gives up for good on a proxy's 502.
    source.addEventListener("error", retry);
    heard();
  }

  function hangUp() {
    clearTimeout(timer);
    source?.close();
    source = null;
  }

  function heard() {
    heardAt = Date.now();
    clearTimeout(timer);
    timer = setTimeout(retry, SILENCE_MS);
  }

  function retry() {
    hangUp();
    if (failures === 1) banner("The connection is lost, but your game is safe. Reconnecting…");
    timer = setTimeout(connect, RETRY_MS[failures++] ?? RETRY_MS.at(-1));
  }

  // The server limits a browser's streams, or its tabs would leave no connection for a move.
  function pause() {
    hangUp();
    const resume = h("button", { class: "button small", onclick: connect }, "Resume");
    banner(["This tab is paused, because you have several games open. ", resume]);
  }

  function banner(content) {
    lowerBanner?.();
    lowerBanner = content && raiseBanner(content);
  }

  // A phone that slept has often lost the connection without a word.
  function wake() {
    if (!document.hidden && (!source || Date.now() - heardAt > STALE_MS)) connect();
  }

  const { signal } = listening;
  document.addEventListener("visibilitychange", wake, { signal });
  for (const type of ["online", "pageshow", "focus"]) addEventListener(type, wake, { signal });
  addEventListener("pagehide", hangUp, { signal });
  connect();
}
