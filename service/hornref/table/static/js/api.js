// Calls the table's server. The seat's secret travels in a cookie that scripts cannot read.

import { raiseBanner } from "./notices.js";

const PATIENCE_MS = 25_000;
const RETRY_MS = 1000;

export class Failure extends Error {
  /** A failure that is `passing` is nobody's fault, and the same call may work in a moment. */
  constructor(message, isPassing) {
    super(message);
    this.isPassing = isPassing;
  }
}

export function get(path) {
  return call(path, {});
}

export function post(path, body = {}) {
  const headers = { "Content-Type": "application/json", "X-Hornref-Table": "1" };
  return call(path, { method: "POST", headers, body: JSON.stringify(body) });
}

/** Tries until the server has answered, and says so meanwhile. Only for calls that may repeat. */
export async function insist(attempt, promise = "Trying again…") {
  let lowerBanner = null;
  try {
    for (;;) {
      try {
        return await attempt();
      } catch (failure) {
        if (!failure.isPassing) throw failure;
        lowerBanner ??= raiseBanner(`${failure.message} ${promise}`);
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  } finally {
    lowerBanner?.();
  }
}

async function call(path, request) {
  let response, answer;
  try {
    response = await fetch(`/api${path}`, { ...request, signal: AbortSignal.timeout(PATIENCE_MS) });
    answer = await response.json();
  } catch {
    throw new Failure("The table cannot be reached.", true);
  }
  if (response.ok) return answer;
  throw new Failure(answer.detail ?? "That did not work.", response.status >= 500);
}
