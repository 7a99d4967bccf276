// The front page: a new game, and the games I have a seat in.

import { get, insist } from "./api.js";
import { fan } from "./cards.js";
import { fill, h } from "./dom.js";
import { showBar, showScreen } from "./frame.js";
import { icon } from "./icons.js";
import { newGameForm } from "./new-game.js";
import { rulesTool } from "./rules.js";
import { ago, counted, listed } from "./words.js";

const GAMES_IN_SIGHT = 3;

export async function openHome(site) {
  const ornament = h("div", { class: "fan" });
  const setup = h("section", { class: "paper setup", "aria-label": "Set up a game" });
  const mine = h("section", { class: "my-games" });
  const hero = h(
    "div",
    { class: "hero" },
    ornament,
    h("h1", {}, "Haudegen"),
    h("p", {}, "Pick a card. Dodge the bulls. Send the link to up to nine friends."),
  );
  const keeping = `A game is kept for ${counted(site.keep_days, "day")} after its last move.`;
  const footnote = h("p", { class: "footnote" }, `No account needed. ${keeping}`);
  const home = h("div", { class: "home" });

  async function listGames() {
    const { games } = await insist(() => get("/games"));
    const open = games.filter(({ status }) => status !== "over");
    const lines = [...open, ...games.filter((game) => !open.includes(game))].map(gameLine);
    const older = lines.splice(GAMES_IN_SIGHT);
    const more = h("details", {}, h("summary", {}, `${older.length} more`), h("ul", {}, older));
    fill(mine, games.length > 0 && [h("h2", {}, "My games"), h("ul", {}, lines), older.length > 0 && more]);
    fill(home, hero, open.length > 0 ? [mine, setup] : [setup, mine], footnote);
  }

  await listGames();
  showScreen(home);
  document.addEventListener("visibilitychange", () => document.hidden || listGames());

  const { listings, default: first } = await insist(() => get("/listings"));
  listings.sort((a, b) => (b.id === first) - (a.id === first));
  ornament.replaceWith(fan(listings[0].heads));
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
