// Opens a file from the player's own device: one record, or a tournament's many.

import { verdict } from "../game/news.js";
import { avatar } from "../shared/avatars.js";
import { fill, h, set, write } from "../shared/dom.js";
import { field } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { tags } from "../shared/options.js";
import { allOf, say, sayCount } from "../shared/words.js";
import { framesOf } from "./coach.js";
import { openMistakes } from "./mistakes.js";
import { gamesIn } from "./record-file.js";
import { openSlowDialog } from "./slow-dialog.js";
import { openStepper } from "./stepper.js";

const GAMES_AT_A_TIME = 30;

export function recordOpener() {
  // It names no file types, since a phone would grey out those that it does not know, such as .jsonl.
  const input = h("input", { type: "file", onchange: open });

  function open() {
    const [file] = input.files;
    // So that the same file can be picked again.
    input.value = "";
    openSlowDialog(say("Open a record"), "record", async (patiently) => {
      const games = await patiently(() => gamesIn(file));
      return games.length > 0 ? picker(games) : overview(file, patiently);
    });
  }

  return h("button", { class: "button small quiet", type: "button", onclick: () => input.click() }, say("Open a record"));
}

function picker(games) {
  const search = h("input", { id: "game-search", type: "search", autocomplete: "off", oninput: () => show(GAMES_AT_A_TIME) });
  const count = h("p", { class: "hint", role: "status" });
  const list = h("ul", { class: "record-list" });
  const more = h("button", { class: "button", onclick: showMore }, say("Show more games"));

  function show(most) {
    const words = search.value.normalize("NFKC").toLowerCase().split(/[\s,]+/).filter(Boolean);
    const fits = ({ number, players }, word) =>
      word === String(number) || players.some((name) => name.normalize("NFKC").toLowerCase().includes(word));
    const found = games.filter((game) => words.every((word) => fits(game, word)));
    // A number may be part of a name as well, but the game that has it comes first.
    found.sort((a, b) => words.includes(String(b.number)) - words.includes(String(a.number)));
    write(count, sayCount("{count} game", "{count} games", found.length));
    fill(list, found.slice(0, most).map(gameLine));
    set(more, { hidden: found.length <= most });
  }

  function showMore() {
    const shown = list.children.length;
    show(shown + GAMES_AT_A_TIME);
    list.children[shown].firstChild.focus();
  }

  show(GAMES_AT_A_TIME);
  return [field(say("Find a player or a game's number"), search), count, list, more];
}

function gameLine({ line, number, place, players }) {
  const title = say("Game {number}", { number });
  const open = () => openSlowDialog(title, "record", (patiently) => overview(new Blob([line]), patiently));
  // Translators: A game's place in a tournament. A heat is one stage of it, and a deal one set of hands.
  const where = place && h("small", {}, say("Heat {heat}, table {table}, deal {deal}", place));
  const who = players.length > 0 ? h("bdi", {}, allOf(players)) : say("This line is damaged.");
  return lineButton(open, h("span", { class: "record-game" }, h("b", {}, title), where, h("span", {}, who)));
}

async function overview(record, patiently) {
  const { listing, options, seats, result } = await patiently(() => framesOf(record, null));
  // The copy stays readable when the file is changed or moved.
  const copy = new Blob([await record.arrayBuffer()]);
  const getRecord = () => copy;
  const seatLine = ({ name, score }, seat) =>
    lineButton(
      () => openMistakes(getRecord, seat, name),
      avatar(seats, name),
      h("bdi", { class: "clipped" }, name),
      h("small", {}, sayCount("{count} head", "{count} heads", score)),
    );
  return [
    h("h3", {}, listing.name),
    h("ul", { class: "record-tags" }, tags({ options }).map((tag) => h("li", {}, tag))),
    h("p", {}, result ? verdict(result, null) : say("This game was not played to its end.")),
    h("button", { class: "button primary", onclick: () => openStepper(getRecord, null) }, say("Step through the game")),
    h("h3", {}, say("Review a player's game")),
    h("ul", { class: "record-list" }, seats.map(seatLine)),
  ];
}

function lineButton(onclick, ...content) {
  return h("li", {}, h("button", { onclick }, content, icon("next")));
}
