// The games on this phone. Each has a key of its own, so a new game never replaces another.

import { warn } from "../shared/notices.js";
import { gameName } from "../shared/options.js";
import { say } from "../shared/words.js";

const PREFIX = "hornref.real-cards.";
const FORMAT = 1;
const FINISHED_GAMES_KEPT = 20;

/** What the browser's storage would not take, because it is full or blocked. */
const unsaved = new Map();

/** A game at a tournament's table has a `fixture`: {tournament, heat, table}. */
export function create(title, setup, fixture) {
  for (const old of all().filter((game) => game.isOver).slice(FINISHED_GAMES_KEPT)) forget(old.id);
  const id = crypto.getRandomValues(new Uint32Array(2)).join("");
  return save({ format: FORMAT, id, revision: 0, title, setup, fixture, taps: [] });
}

export function load(id) {
  const copies = [stored(id), unsaved.get(id), history.state?.game].filter((game) => game?.id === id);
  return copies.sort((a, b) => b.revision - a.revision)[0] ?? null;
}

/** As `load`, for the screen that shows this game. A copy that only the tab has is passed on to that screen. */
export function takeUp(id) {
  const game = load(id);
  if (game && game.revision !== stored(id)?.revision) {
    unsaved.set(id, game);
    keepInTab({ game });
  }
  return game;
}

export function save(game) {
  const next = { ...game, revision: game.revision + 1, changed: Date.now() };
  try {
    localStorage.setItem(PREFIX + game.id, JSON.stringify(next));
    unsaved.delete(game.id);
  } catch {
    if (!unsaved.has(game.id)) warn(say("This browser will not save the game. Keep this tab open."));
    unsaved.set(game.id, next);
    if (location.hash === addressOf(game)) keepInTab({ game: next });
  }
  return next;
}

/** The latest first. */
export function all() {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const ids = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  const games = [...new Set([...ids, ...unsaved.keys()])].map(load).filter(Boolean);
  return games.sort((a, b) => b.changed - a.changed);
}

export function forget(id) {
  unsaved.delete(id);
  attempt(() => localStorage.removeItem(PREFIX + id));
}

/** Adds state to the tab's history entry, which survives a reload even where storage is blocked. */
export function keepInTab(state) {
  attempt(() => history.replaceState({ ...history.state, ...state }, ""));
}

/** The stored title is the game's own name. */
export function titleOf({ title }) {
  return gameName(title);
}

export function addressOf({ id }) {
  return `#game/${id}`;
}

function stored(id) {
  const game = attempt(() => JSON.parse(localStorage.getItem(PREFIX + id)));
  const isWhole = Array.isArray(game?.setup?.players) && Array.isArray(game.taps);
  return isWhole && game.format === FORMAT ? game : null;
}

function attempt(work) {
  try {
    return work();
  } catch {
    return null;
  }
}
