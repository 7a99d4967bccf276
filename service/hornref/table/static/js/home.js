// The front page: a new game, and the games I have a seat in.

import { get, insist } from "./api.js";
import { cardFace } from "./cards.js";
import { fill, h } from "./dom.js";
import { showBar, showScreen } from "./frame.js";
import { icon } from "./icons.js";
import { newGameForm } from "./new-game.js";
import { rulesTool } from "./rules.js";
import { ago, counted, listed } from "./words.js";

const FAN = [7, 25, 55, 40, 88];

export async function openHome(site) {
  const fan = h("div", { class: "fan" });
  const setup = h("section", { class: "paper setup", "aria-label": "Set up a game" });
  const mine = h("section", { class: "my-games" });
  const hero = h(
    "div",
    { class: "hero" },
    fan,
    h("h1", {}, "Haudegen"),
    h("p", {}, "Pick a card. Dodge the bulls. Send the link to up to nine friends."),
  );
  const keeping = `A game is kept for ${counted(site.keep_days, "day")} after its last move.`;
  const footnote = h("p", { class: "footnote" }, `No account needed. ${keeping}`);

  async function listGames() {
    const { games } = await insist(() => get("/games"));
    const list = h("ul", {}, games.map(gameLine));
    fill(mine, games.length > 0 && [h("h2", {}, "My games"), list]);
  }

  await listGames();
  showScreen(h("div", { class: "home" }, hero, setup, mine, footnote));
  document.addEventListener("visibilitychange", () => document.hidden || listGames());

  const { listings, default: first } = await insist(() => get("/listings"));
  listings.sort((a, b) => (b.id === first) - (a.id === first));
  fill(fan, FAN.map((card) => cardFace(card, listings[0].heads[card])));
  const { element, current } = newGameForm(listings);
  fill(setup, element);
  showBar("", [rulesTool(current)]);
}

function gameLine(game) {
  const [label, kind] = standing(game);
  return h(
    "li",
    {},
    h(
      "a",
      { href: `/g/${game.id}` },
      h("strong", { class: "clipped" }, listed(game.players, 4)),
      h("small", {}, `${game.name} · ${ago(game.seconds_ago)}`),
      h("span", { class: `badge ${kind}` }, label),
      icon("next"),
    ),
  );
}

function standing({ status, your_move, won, round }) {
  if (status === "lobby") return ["In the lobby", ""];
  if (status === "over") return [won ? "Won" : "Finished", ""];
  return your_move ? ["Your move", "urgent"] : [`Round ${round}`, ""];
}
