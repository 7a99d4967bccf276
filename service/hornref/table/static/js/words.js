// Small pieces of English.

const LIST = new Intl.ListFormat("en-GB");
const AGO = new Intl.RelativeTimeFormat("en");
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];

export function counted(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

export function listed(names, most = Infinity) {
  if (names.length <= most) return LIST.format(names);
  return LIST.format([...names.slice(0, most - 1), `${names.length - most + 1} others`]);
}

/** "You take" or "Ann takes". */
export function does(player, you, yourVerb, theirVerb = `${yourVerb}s`) {
  return player === you ? `You ${yourVerb}` : `${player} ${theirVerb}`;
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
