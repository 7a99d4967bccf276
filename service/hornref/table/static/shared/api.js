// Calls the table's server. The seat's secret travels in a cookie that scripts cannot read.

import { raiseBanner } from "./notices.js";
import { paragraph, say } from "./words.js";

// Short at first, since a timeout mostly means a dead connection. Then long enough for a slow one.
const TIMEOUTS_MS = [2500, 3000, 5000, 10_000, 25_000];
const RETRY_MS = 1000;
const CONNECTIONS = 6;
const PROBE_MS = 300;
const pendingCalls = new Set();

export class Failure extends Error {
  /** After a temporary failure, the same call may work in a moment. */
  constructor(message, isTemporary, errors = []) {
    super(message);
    this.isTemporary = isTemporary;
    this.errors = errors;
  }
}

export function get(path, { timeout } = {}) {
  return call(path, {}, timeout);
}

/** A `body` that is a Blob is sent as it is. */
export function post(path, body = {}, { timeout, keepalive, headers: more } = {}) {
  const headers = { "Content-Type": "application/json", "X-Hornref-Table": "1", ...more };
  const content = body instanceof Blob ? body : JSON.stringify(body);
  return call(path, { method: "POST", headers, body: content, keepalive }, timeout);
}

/** A GET that is retried until the server answers. */
export function load(path) {
  return retryUntilAnswered((options) => get(path, options));
}

/** A POST that is retried until the server answers. Its idempotency key makes it count once. */
export function submit(path, body, how = {}) {
  const headers = { "Idempotency-Key": newSecret() };
  return retryUntilAnswered((options) => post(path, body, { ...options, ...how, headers }));
}

/** Shows a banner while it retries. Only for calls that are safe to repeat. */
export async function retryUntilAnswered(attempt, reassurance = say("Trying again…")) {
  let lowerBanner = null;
  try {
    for (let timeouts = 0; ; ) {
      try {
        return await attempt({ timeout: TIMEOUTS_MS[timeouts] });
      } catch (failure) {
        if (!failure.isTemporary) throw failure;
        lowerBanner ??= raiseBanner(paragraph(failure.message, reassurance));
        if (failure.hasTimedOut) timeouts++;
        await (failure.hasTimedOut ? dropDeadConnections() : sleep(RETRY_MS));
      }
    }
  } finally {
    lowerBanner?.();
  }
}

/**
 * When one connection has died silently, so have the browser's idle ones, and each retry would time
 * out on another of them. So this sends a short probe on each: aborting it closes a dead connection.
 */
export function dropDeadConnections() {
  const options = { cache: "no-store", signal: AbortSignal.timeout(PROBE_MS) };
  // A whole hall may do this at once, and a file costs the table least.
  const probe = (_, n) => fetch(new URL(`../icon.svg?${n}`, import.meta.url), options);
  return Promise.allSettled(Array.from({ length: CONNECTIONS }, probe));
}

/** For when the connection is back: calls that still wait on the old one are made again. */
export function restartPendingCalls() {
  for (const waiting of pendingCalls) waiting.abort();
}

/** 256 random bits, fit for a link. */
export function newSecret() {
  const bytes = String.fromCharCode(...crypto.getRandomValues(new Uint8Array(32)));
  return btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replace("=", "");
}

async function call(path, request, timeout = TIMEOUTS_MS.at(-1)) {
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), timeout);
  pendingCalls.add(waiting);
  let response, answer;
  try {
    response = await fetch(`/api${path}`, { ...request, signal: waiting.signal });
    // A proxy with a lower limit answers with a page of its own, and would do so again.
    answer = response.status === 413 ? await response.json().catch(() => ({})) : await response.json();
  } catch {
    const failure = new Failure(say("The table cannot be reached."), true);
    throw Object.assign(failure, { hasTimedOut: waiting.signal.aborted });
  } finally {
    clearTimeout(timer);
    pendingCalls.delete(waiting);
  }
  if (response.ok) return answer;
  const failure = new Failure(answer.text ?? say("That did not work."), response.status >= 500, answer.errors);
  throw Object.assign(failure, { status: response.status });
}

function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
