// The forms for a new game. The games, their sizes and their defaults come from the referee.

import { Failure } from "../shared/api.js";
import { fill, h, set, write } from "../shared/dom.js";
import { field, form, limitInputs, segments } from "../shared/forms.js";
import { iconButton } from "../shared/icons.js";
import { ending } from "../shared/options.js";
import { enterMovesOn } from "./fields.js";
import { positionOf } from "./game.js";
import { USUAL_GAME } from "./pad/cards.js";
import { face } from "./players.js";
import { addressOf, all, create } from "./saved.js";
import { present } from "./screens.js";

const FOUNDATIONS = [["easy", "Easy side"], ["expert", "Expert side"]];

export function openTowerSetup(listing, signal) {
  const foundation = segments("Foundation", FOUNDATIONS, listing.options.foundation);
  const chosen = () => ({ title: "Rhino Hero", game: listing.id, options: { foundation: foundation.value() } });
  const hint = "Go round the table to the left. The first player starts.";
  const page = setupPage("Who is building?", hint, listing, [foundation.element], chosen, signal);
  present(page, { title: "Rhino Hero", scenery: "sky" });
}

export function openPadSetup(listings, signal) {
  const usualFirst = [...listings].sort((a, b) => (b.id === USUAL_GAME) - (a.id === USUAL_GAME));
  const games = segments("Game", usualFirst.map(({ id, name }) => [id, name]), usualFirst[0].id);
  const listing = () => listings.find(({ id }) => id === games.value());
  const limits = limitInputs();
  const endingHint = h("p", { class: "hint", id: "ending" });

  function options() {
    const typed = Object.entries(limits).filter(([, input]) => input.value !== "");
    if (typed.length === 0) return listing().options;
    return Object.fromEntries(typed.map(([option, input]) => [option, input.valueAsNumber]));
  }

  function takeDefaults() {
    for (const [option, input] of Object.entries(limits)) input.value = listing().options[option] ?? "";
    describe();
  }

  const describe = () => write(endingHint, ending(options()));
  const limitFields = [field("Maximum", limits.max_score), field("Rounds", limits.rounds)];
  const fields = [
    set(games.element, { onchange: takeDefaults }),
    h("div", { class: "limits", oninput: describe }, limitFields, endingHint),
  ];
  const chosen = () => ({ title: listing().name, game: listing().id, options: options() });
  takeDefaults();
  present(setupPage("Who is playing?", null, listing(), fields, chosen, signal), { title: "Score pad" });
}

function setupPage(heading, hint, listing, fields, chosen, signal) {
  const names = nameList(listing);

  async function start() {
    const { title, ...choice } = chosen();
    const players = names.typed();
    if (players.length < listing.min_players) throw new Failure(`Type at least ${listing.min_players} names.`);
    const { view } = await positionOf({ ...choice, players }, []);
    // The view has the names tidied, and every option.
    const setup = { game: view.game, players: view.players, options: view.options };
    if (!signal.aborted) location.replace(addressOf(create(title, setup)));
  }

  const intro = [h("h1", { tabindex: -1 }, heading), hint && h("p", { class: "hint" }, hint)];
  const paper = h("div", { class: "paper stack" }, intro, form(start, "Start", names.element, fields));
  return h("div", { class: "page" }, paper);
}

/** Starts with whoever played last. A line that is left empty is no player. */
function nameList({ min_players: fewest, max_players: most }) {
  const lines = h("ol", { class: "names" });
  const more = h("button", { type: "button", class: "button", onclick: () => add("").focus() }, "Add a player");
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
      const label = `Player ${seat + 1}`;
      const name = input.value.trim() || String(seat + 1);
      fill(badge, face([...Array(seat).fill(""), name], name));
      set(input, { "aria-label": label, placeholder: label });
      set(button, { "aria-label": `Remove ${label.toLowerCase()}` });
    });
    more.hidden = inputs().length >= most;
  }

  for (const name of all()[0]?.setup.players.slice(0, most) ?? ["", "", ""]) add(name);
  enterMovesOn(lines);
  return { element: [lines, more], typed: () => inputs().map(({ value }) => value.trim()).filter(Boolean) };
}
