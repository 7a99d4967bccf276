// Words in the page's language. `make translations` finds the messages by the names `say` and
// `sayCount`, so write each one out in the call, as a whole sentence or a whole label.

const { languages, messages } = JSON.parse(document.getElementById("words").textContent);

export const LANGUAGE = document.documentElement.lang;
export const LANGUAGES = languages;

const LONGEST_NAME = 14;
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;
const PLURALS = new Intl.PluralRules(LANGUAGE);
const LIST = new Intl.ListFormat(LANGUAGE);
const AGO = new Intl.RelativeTimeFormat(LANGUAGE);
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];

export function say(message, values = {}) {
  return filled(messages[message] || message, values);
}

/** The form that fits `count`, which is also the value of {count}. */
export function sayCount(singular, plural, count, values = {}) {
  const english = count === 1 ? singular : plural;
  return filled(messages[singular]?.[PLURALS.select(count)] || english, { ...values, count });
}

/** Whole sentences on one line. Any that is false or empty is left out. */
export function paragraph(...sentences) {
  const said = sentences.flat().filter(Boolean);
  return said.length === 0 ? "" : said.reduce((first, second) => say("{first} {second}", { first, second }));
}

/** Such as "a, b, and c". */
export function allOf(items) {
  return LIST.format(items.map(String));
}

/** A name for a sentence: short enough for a phone, and isolated if it would reorder the words around it. */
export function brief(name) {
  const letters = [...name];
  const short = letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 2).join("").trim()}…` : name;
  return RIGHT_TO_LEFT.test(short) ? `\u2068${short}\u2069` : short;
}

export function listed(names, most) {
  if (names.length <= most) return allOf(names.map(brief));
  // Translators: The last item in a list of names.
  const rest = sayCount("{count} other", "{count} others", names.length - most + 1);
  return allOf([...names.slice(0, most - 1).map(brief), rest]);
}

export function duration(seconds) {
  const [unit, size] = UNITS.find(([, size]) => seconds % size === 0) ?? UNITS.at(-1);
  return measured(Math.ceil(seconds / size), unit);
}

/** A wait, in its largest unit. */
export function roughly(seconds) {
  const [unit, size] = UNITS.find(([, size]) => seconds >= 2 * size) ?? UNITS.at(-1);
  return measured(Math.max(0, Math.floor(seconds / size)), unit);
}

export function ago(seconds) {
  if (seconds < 60) return say("just now");
  const [unit, size] = UNITS.find(([, size]) => seconds >= size);
  return AGO.format(-Math.floor(seconds / size), unit);
}

export function measured(number, unit, unitDisplay = "long") {
  return number.toLocaleString(LANGUAGE, { style: "unit", unit, unitDisplay });
}

// Values go in after the translation and in one pass, so nothing in a name is read as a placeholder.
function filled(message, values) {
  return message.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}
