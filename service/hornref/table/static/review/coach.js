// Asks the coach about a record, which is a Blob: the server reads a file just as it was saved.

import { Failure, post } from "../shared/api.js";
import { say } from "../shared/words.js";

// As in coach/records.py. A browser that is refused in mid-upload sees only a broken connection.
const MOST_BYTES = 8 * 2 ** 20;
// A call that is given up still costs the coach its work, so this is only for a dead connection.
const TIMEOUT_MS = 120_000;

/** The record's frames. The player in `seat`, if there is one, is "you" in them. */
export function framesOf(record, seat) {
  return ask(seat === null ? "frames" : `seats/${seat}/frames`, record);
}

export async function mistakesIn(record, seat, round) {
  const { rounds } = await ask(`seats/${seat}/rounds/${round}`, record);
  return rounds.flatMap(({ mistakes }) => mistakes);
}

export function tooLarge() {
  return new Failure(say("This record is too large to open."), false);
}

async function ask(path, body) {
  if (body.size > MOST_BYTES) throw tooLarge();
  return post(`/record/${path}`, body, { timeout: TIMEOUT_MS }).catch((failure) => {
    throw failure.status === 413 ? tooLarge() : failure;
  });
}
