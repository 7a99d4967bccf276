// The choice of a game, and the games that this phone holds.

import { cardFace } from "../shared/cards.js";
import { fill, h } from "../shared/dom.js";
import { iconButton } from "../shared/icons.js";
import { ago, listed } from "../shared/words.js";
import { headsOn } from "./pad/cards.js";
import { picture } from "./pictures.js";
import { addressOf, all, forget } from "./saved.js";
import { ask, present } from "./screens.js";

export function openHome({ tower, pads }, signal) {
  const heads = headsOn(pads[0]);
  const cards = (...numbers) => h("span", { class: "spread" }, numbers.map((card) => cardFace(card, heads(card))));
  const [unfinished, finished] = [h("div"), h("div")];
  const heading = h("h1", { tabindex: -1 }, "Play with real cards");
  const page = h(
    "div",
    { class: "page" },
    h("header", {}, heading, h("p", {}, "Lay this phone in the middle of the table.")),
    unfinished,
    tower && offer("#tower", picture("rhino"), "Rhino Hero", "Says whose turn it is, and what to do."),
    offer("#pad", cards(25, 55, 40), "Score pad", "For 6 nimmt! Adds up the heads."),
    offer("#dispute", cards(43, 44), "Settle a dispute", "Shows where the cards of a turn go."),
    finished,
  );

  function list() {
    const games = all();
    fill(unfinished, shelf("Carry on", games.filter((game) => !game.isOver), remove));
    fill(finished, shelf("Finished", games.filter((game) => game.isOver), remove));
  }

  function remove(game) {
    const confirm = () => {
      forget(game.id);
      list();
      heading.focus();
    };
    const hint = `${nameOf(game)} cannot be brought back.`;
    ask("Delete this game?", hint, [["Keep it", () => {}], ["Delete it", confirm, "danger"]]);
  }

  addEventListener("storage", list, { signal });
  list();
  present(page, { back: "/" });
}

function offer(href, artwork, title, about) {
  const words = h("span", {}, h("strong", {}, title), " ", h("span", {}, about));
  return h("a", { class: "paper offer", href }, h("span", { class: "offer-art" }, artwork), words);
}

function shelf(title, games, remove) {
  const line = (game) => {
    const about = `${listed(game.setup.players, 4)}, ${ago((Date.now() - game.changed) / 1000)}`;
    const link = h("a", { href: addressOf(game) }, h("strong", {}, game.title), " ", h("small", {}, about));
    return h("li", {}, link, iconButton("close", `Delete ${nameOf(game)}`, () => remove(game)));
  };
  return games.length > 0 && h("section", { class: "shelf" }, h("h2", {}, title), h("ul", {}, games.map(line)));
}

function nameOf({ title, setup }) {
  return `${title} with ${listed(setup.players, 4)}`;
}
