// Calls the table's server. The seat's secret travels in a cookie that scripts cannot read.

import { raiseBanner } from "./notices.js";

// Short at first, since silence mostly means a dead connection. Then long enough for a slow one.
const PATIENCE_MS = [2500, 3000, 5000, 10_000, 25_000];
const RETRY_MS = 1000;
const CONNECTIONS = 6;
const PROBE_MS = 300;
const underWay = new Set();

export class Failure extends Error {
  /** A failure that is `passing` is nobody's fault, and the same call may work in a moment. */
  constructor(message, isPassing, errors = []) {
    super(message);
    this.isPassing = isPassing;
    this.errors = errors;
  }
}

export function get(path, { patience } = {}) {
  return call(path, {}, patience);
}

export function post(path, body = {}, { patience, keepalive, headers: more } = {}) {
  const headers = { "Content-Type": "application/json", "X-Hornref-Table": "1", ...more };
  return call(path, { method: "POST", headers, body: JSON.stringify(body), keepalive }, patience);
}

/** Gets an answer, however many tries that takes. */
export function load(path) {
  return insist((how) => get(path, how));
}

/** Has something done once, however many tries that takes: all of them carry the same key. */
export function submit(path, body) {
  const headers = { "Idempotency-Key": newSecret() };
  return insist((how) => post(path, body, { ...how, headers }));
}

/** Tries until the server has answered, and says so meanwhile. Only for calls that may repeat. */
export async function insist(attempt, promise = "Trying again…") {
  let lowerBanner = null;
  try {
    for (let silences = 0; ; ) {
      try {
        return await attempt({ patience: PATIENCE_MS[silences] });
      } catch (failure) {
        if (!failure.isPassing) throw failure;
        lowerBanner ??= raiseBanner(`${failure.message} ${promise}`);
        if (failure.wasSilent) silences++;
        await (failure.wasSilent ? dropDeadConnections() : sleep(RETRY_MS));
      }
    }
  } finally {
    lowerBanner?.();
  }
}

/**
 * When one connection has died silently, so have the browser's idle ones, and each retry would
 * wait on the next. This puts a request on every one. Giving it up closes those that are dead.
 */
export function dropDeadConnections() {
  const how = { cache: "no-store", signal: AbortSignal.timeout(PROBE_MS) };
  return Promise.allSettled(Array.from({ length: CONNECTIONS }, (_, n) => fetch(`/healthz?${n}`, how)));
}

/** For when the connection is back: calls that still wait on the old one are made again. */
export function stopWaiting() {
  for (const waiting of underWay) waiting.abort();
}

/** 256 random bits, fit for a link. */
export function newSecret() {
  const bytes = String.fromCharCode(...crypto.getRandomValues(new Uint8Array(32)));
  return btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replace("=", "");
}

async function call(path, request, patience = PATIENCE_MS.at(-1)) {
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), patience);
  underWay.add(waiting);
  let response, answer;
  try {
    response = await fetch(`/api${path}`, { ...request, signal: waiting.signal });
    answer = await response.json();
  } catch {
    const failure = new Failure("The table cannot be reached.", true);
    throw Object.assign(failure, { wasSilent: waiting.signal.aborted });
  } finally {
    clearTimeout(timer);
    underWay.delete(waiting);
  }
  if (response.ok) return answer;
  throw new Failure(answer.detail ?? "That did not work.", response.status >= 500, answer.errors);
}

function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
