// The choice of a game, and the games that this phone holds.

import { cardFace } from "../shared/cards.js";
import { fill, h } from "../shared/dom.js";
import { iconButton } from "../shared/icons.js";
import { ago, say } from "../shared/words.js";
import { headsOn } from "./pad/cards.js";
import { picture } from "./pictures.js";
import { allCalled } from "./players.js";
import { addressOf, all, forget, titleOf } from "./saved.js";
import { ask, present } from "./screens.js";

export function openHome({ tower, pads }, signal) {
  const heads = headsOn(pads[0]);
  const cards = (...numbers) => h("span", { class: "spread" }, numbers.map((card) => cardFace(card, heads(card))));
  const shelves = h("div", { class: "stack" });
  const heading = h("h1", { tabindex: -1 }, say("Play with real cards"));
  const offers = [
    tower && offer("#tower", picture("rhino"), say("Rhino Hero"), say("Says whose turn it is, and what to do.")),
    offer("#pad", cards(25, 55, 40), say("Score pad"), say("For 6 nimmt! Adds up the heads.")),
    offer("#dispute", cards(43, 44), say("Settle a dispute"), say("Shows where the cards of a turn go.")),
  ];
  const header = h("header", {}, heading, h("p", {}, say("Lay this phone in the middle of the table.")));
  // The offers come first, so that no number of games can push them out of sight.
  const page = h("div", { class: "page start" }, header, h("div", { class: "offers" }, offers), shelves);

  function list() {
    const games = all();
    const unfinished = shelf(say("Carry on"), games.filter((game) => !game.isOver), remove);
    fill(shelves, unfinished, shelf(say("Finished"), games.filter((game) => game.isOver), remove));
  }

  function remove(game) {
    const confirm = () => {
      forget(game.id);
      list();
      heading.focus();
    };
    const hint = say("{game} with {players} cannot be brought back.", namesOf(game));
    ask(say("Delete this game?"), hint, [[say("Keep it"), () => {}], [say("Delete it"), confirm, "danger"]]);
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
    const names = namesOf(game);
    const about = say("{players}, {when}", { ...names, when: ago((Date.now() - game.changed) / 1000) });
    const link = h("a", { href: addressOf(game) }, h("strong", {}, names.game), " ", h("small", {}, about));
    return h("li", {}, link, iconButton("close", say("Delete {game} with {players}", names), () => remove(game)));
  };
  return games.length > 0 && h("section", { class: "shelf" }, h("h2", {}, title), h("ul", {}, games.map(line)));
}

function namesOf(game) {
  const { players } = game.setup;
  return { game: titleOf(game), players: allCalled(players, players, 4) };
}
