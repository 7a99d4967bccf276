// Finds the games in a file of JSON Lines. A tournament's may be far too large to send as a whole.

import { Failure } from "../shared/api.js";
import { say } from "../shared/words.js";
import { tooLarge } from "./coach.js";

const MOST_BYTES = 256 * 2 ** 20;
// As in the referee's own reader of such files.
const LINES_TO_TELL = 10;

/** Each game with what tells it from the others. None if the file is one record, in any layout. */
export async function gamesIn(file) {
  if (file.size > MOST_BYTES) throw tooLarge();
  const lines = (await textOf(file)).split(/\r\n?|\n/).map((line) => line.trim()).filter(Boolean);
  const hasRecords = lines[0] !== "[" && lines.slice(0, LINES_TO_TELL).some((line) => parsed(line)?.setup);
  return hasRecords && lines.length > 1 ? lines.map(gameOn) : [];
}

/** Nothing in the line is checked yet, and a damaged one spoils only itself. */
function gameOn(line, index) {
  const { setup, meta } = parsed(line) ?? {};
  const place = ["heat", "table", "deal"].map((key) => [key, meta?.[key]]);
  return {
    line,
    number: Number.isInteger(meta?.number) ? meta.number : index + 1,
    place: place.every(([, value]) => Number.isInteger(value)) ? Object.fromEntries(place) : null,
    players: Array.isArray(setup?.players) ? setup.players.filter((name) => typeof name === "string") : [],
  };
}

function parsed(line) {
  try {
    return JSON.parse(line);
  } catch {
    return null;
  }
}

/** Unlike `file.text()`, a FileReader follows a byte order mark, and so reads UTF-16. */
function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(new Failure(say("This file cannot be read."), false));
    reader.readAsText(file);
  });
}
