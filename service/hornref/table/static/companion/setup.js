// The forms for a new game. The games, their sizes and their defaults come from the referee.

import { Failure } from "../shared/api.js";
import { fill, h, set, write } from "../shared/dom.js";
import { enterMovesOn } from "../shared/fields.js";
import { field, form, limitInputs, segments } from "../shared/forms.js";
import { iconButton } from "../shared/icons.js";
import { FOUNDATIONS, ending } from "../shared/options.js";
import { say, sayCount } from "../shared/words.js";
import { positionOf } from "./game.js";
import { USUAL_GAME } from "./pad/cards.js";
import { face } from "./players.js";
import { addressOf, all, create, keepInTab } from "./saved.js";
import { present } from "./screens.js";

export function openTowerSetup(listing, signal) {
  const foundation = segments(say("Foundation"), FOUNDATIONS, (typedBefore() ?? listing).options.foundation);
  const chosen = () => ({ title: "Rhino Hero", game: listing.id, options: { foundation: foundation.value() } });
  const hint = say("Go round the table to the left. The first player starts.");
  const page = setupPage(say("Who is building?"), hint, listing, [foundation.element], chosen, signal);
  present(page, { title: say("Rhino Hero"), scenery: "sky" });
}

export function openPadSetup(listings, signal) {
  const usualFirst = [...listings].sort((a, b) => (b.id === USUAL_GAME) - (a.id === USUAL_GAME));
  const choices = usualFirst.map(({ id, name }) => [id, name]);
  const games = segments(say("Game"), choices, typedBefore()?.game ?? usualFirst[0].id);
  const listing = () => listings.find(({ id }) => id === games.value());
  const limits = limitInputs();
  const endingHint = h("p", { class: "hint", id: "ending" });

  function options() {
    const typed = Object.entries(limits).filter(([, input]) => input.value !== "");
    if (typed.length === 0) return listing().options;
    return Object.fromEntries(typed.map(([option, input]) => [option, input.valueAsNumber]));
  }

  function takeLimits(from) {
    for (const [option, input] of Object.entries(limits)) input.value = from.options[option] ?? "";
    describe();
  }

  const describe = () => write(endingHint, ending(options()));
  const limitFields = [field(say("Maximum"), limits.max_score), field(say("Rounds"), limits.rounds)];
  const fields = [
    set(games.element, { onchange: () => takeLimits(listing()) }),
    h("div", { class: "limits", oninput: describe }, limitFields, endingHint),
  ];
  const chosen = () => ({ title: listing().name, game: listing().id, options: options() });
  takeLimits(typedBefore() ?? listing());
  present(setupPage(say("Who is playing?"), null, listing(), fields, chosen, signal), { title: say("Score pad") });
}

function setupPage(heading, hint, listing, fields, chosen, signal) {
  const names = nameList(listing);

  async function start() {
    const { title, ...choice } = chosen();
    const players = names.lines().map((line) => line.trim()).filter(Boolean);
    if (players.length < listing.min_players) {
      throw new Failure(sayCount("Type at least {count} name.", "Type at least {count} names.", listing.min_players));
    }
    const { view } = await positionOf({ ...choice, players }, []);
    // The view has the names tidied, and every option.
    const setup = { game: view.game, players: view.players, options: view.options };
    if (!signal.aborted) location.replace(addressOf(create(title, setup)));
  }

  const intro = [h("h1", { tabindex: -1 }, heading), hint && h("p", { class: "hint" }, hint)];
  const paper = h("div", { class: "paper stack" }, intro, form(start, say("Start"), names.element, fields));
  const keep = () => signal.aborted || keepInTab({ setup: { ...chosen(), names: names.lines() } });
  return h("div", { class: "page", oninput: keep, onchange: keep, onclick: keep }, paper);
}

/** What the form held before a reload, such as the one that a change of language brings. */
function typedBefore() {
  return history.state?.setup;
}

/** Starts with whoever played last. A line that is left empty is no player. */
function nameList({ min_players: fewest, max_players: most }) {
  const lines = h("ol", { class: "names" });
  const more = h("button", { type: "button", class: "button", onclick: () => add("").focus() }, say("Add a player"));
  const inputs = () => [...lines.querySelectorAll("input")];

  function add(value) {
    const keyboard = { autocomplete: "off", autocapitalize: "words", spellcheck: "false", enterkeyhint: "next" };
    const input = h("input", { value, dir: "auto", ...keyboard, oninput: number });
    const line = h("li", { class: "field" }, h("span"), input, iconButton("close", "", () => remove(line)));
    lines.append(line);
    number();
    return input;
  }

  function remove(line) {
    line.remove();
    if (inputs().length < fewest) add("");
    number();
    more.focus();
  }

  function number() {
    [...lines.children].forEach(({ children: [badge, input, button] }, seat) => {
      const label = say("Player {number}", { number: seat + 1 });
      const name = input.value.trim() || String(seat + 1);
      fill(badge, face([...Array(seat).fill(""), name], name));
      set(input, { "aria-label": label, placeholder: label });
      set(button, { "aria-label": say("Remove player {number}", { number: seat + 1 }) });
    });
    more.hidden = inputs().length >= most;
  }

  for (const name of typedBefore()?.names ?? all()[0]?.setup.players.slice(0, most) ?? ["", "", ""]) add(name);
  enterMovesOn(lines);
  return { element: [lines, more], lines: () => inputs().map(({ value }) => value) };
}
