// Small pieces of English.

const LONGEST_NAME = 14;
const LIST = new Intl.ListFormat("en-GB");
const AGO = new Intl.RelativeTimeFormat("en");
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];

export function counted(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** Shortens a long name, so that the rest of its sentence still fits a phone. */
export function brief(name) {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 2).join("").trim()}…` : name;
}

export function listed(names, most) {
  if (names.length <= most) return LIST.format(names.map(brief));
  return LIST.format([...names.slice(0, most - 1).map(brief), `${names.length - most + 1} others`]);
}

/** "You take" or "Ann takes". */
export function does(player, you, yourVerb, theirVerb = `${yourVerb}s`) {
  return player === you ? `You ${yourVerb}` : `${brief(player)} ${theirVerb}`;
}

export function duration(seconds) {
  const [unit, size] = UNITS.find(([, size]) => seconds % size === 0) ?? UNITS.at(-1);
  return counted(Math.ceil(seconds / size), unit);
}

export function ago(seconds) {
  if (seconds < 60) return "just now";
  const [unit, size] = UNITS.find(([, size]) => seconds >= size);
  return AGO.format(-Math.floor(seconds / size), unit);
}

/** A wait, in its largest unit. */
export function roughly(seconds) {
  const [unit, size] = UNITS.find(([, size]) => seconds >= 2 * size) ?? UNITS.at(-1);
  return counted(Math.max(0, Math.floor(seconds / size)), unit);
}
