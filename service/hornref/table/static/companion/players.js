// The players, each with the colour of their seat, and a name that is never cut to look like another's.

import { avatar, colourOf } from "../shared/avatars.js";
import { h, unseen } from "../shared/dom.js";
import { brief, listed } from "../shared/words.js";

/** So many letters of a name fit anywhere. */
const ALWAYS_SEEN = 3;

export function face(players, name) {
  return avatar(seats(players), name);
}

export function colour(players, name) {
  return colourOf(seats(players), name);
}

export function faceAndName(players, name) {
  return [face(players, name), nameTag(players, name)];
}

/** Where room is short, Christopher and Christina give up what they share, and keep what differs. */
export function nameTag(players, name) {
  const [shared, own] = split(players, name);
  if (shared.length < ALWAYS_SEEN) return h("bdi", { class: "clipped" }, name);
  const part = (letters) => h("span", { class: "clipped", "aria-hidden": "true" }, letters.join(""));
  return h("bdi", { class: "alike" }, part(shared), own.length > 0 && part(own), unseen(name));
}

/** A name for use in a sentence. */
export function called(players, name) {
  return brief(distinct(players, name));
}

export function allCalled(players, names, most) {
  return listed(names.map((name) => distinct(players, name)), most);
}

/** The referee's sentence for an event, with its names as short as in the page's own. */
export function told(players, { text, player, to }) {
  const longestFirst = [player, to].filter(Boolean).sort((a, b) => b.length - a.length);
  const shorten = (words, [name, ...others]) =>
    name ? words.split(name).map((part) => shorten(part, others)).join(called(players, name)) : words;
  return shorten(text, longestFirst);
}

export function stillPlaying({ players, resigned = [] }) {
  return players.filter((name) => !resigned.includes(name));
}

function distinct(players, name) {
  if (!players.some((other) => other !== name && brief(other) === brief(name))) return name;
  const [shared, own] = split(players, name);
  return `${shared.slice(0, ALWAYS_SEEN + 1).join("")}…${own.join("")}`;
}

/** The letters with which another player's name begins too, and the rest. */
function split(players, name) {
  const letters = lettersOf(name);
  const sharedWith = (other) => {
    const theirs = lettersOf(other);
    return [...letters, null].findIndex((letter, index) => letter !== theirs[index]);
  };
  const alike = Math.max(0, ...players.filter((other) => other !== name).map(sharedWith));
  // A word that has only just begun stays whole: "Maxi…Meier" reads better than "Maxi…eier".
  const wordStart = letters.slice(0, alike).lastIndexOf(" ") + 1;
  const count = wordStart > 0 && alike - wordStart < ALWAYS_SEEN ? wordStart : alike;
  return [letters.slice(0, count), letters.slice(count)];
}

function lettersOf(name) {
  return Intl.Segmenter ? [...new Intl.Segmenter().segment(name)].map(({ segment }) => segment) : [...name];
}

function seats(players) {
  return players.map((name) => ({ name }));
}
