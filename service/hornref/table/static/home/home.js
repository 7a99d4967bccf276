// The front page: a new game, and the games I have a seat in.

import { get, load } from "../shared/api.js";
import { fan } from "../shared/cards.js";
import { fill, h, keyed, set, write } from "../shared/dom.js";
import { field, form, goTo } from "../shared/forms.js";
import { openDialog, showBar, showScreen, tool } from "../shared/frame.js";
import { icon } from "../shared/icons.js";
import { rules } from "../shared/rules.js";
import { ago, brief, counted, listed } from "../shared/words.js";
import { newGameForm } from "./new-game.js";

const GAMES_IN_SIGHT = 3;
const REFRESH_MS = 3000;

export async function openHome(site) {
  const ornament = h("div", { class: "fan" });
  const setup = h("section", { class: "paper setup", "aria-label": "Set up a game" });
  const hero = h(
    "div",
    { class: "hero" },
    ornament,
    h("h1", {}, "Haudegen"),
    h("p", {}, "Pick a card. Dodge the bulls. Send the link to up to nine friends."),
    h("div", { class: "other-ways" }, h("a", { class: "button small quiet", href: "/real-cards" }, "Play with real cards"), linkOpener()),
  );
  const keeping = `A game is kept for ${counted(site.keep_days, "day")} after its last move.`;
  const footnote = h("p", { class: "footnote" }, `No account needed. ${keeping}`);

  const mine = new MyGames();
  const { games } = await load("/games");
  mine.show(games);
  // The order is settled once, or the form would jump away from someone who is typing.
  const parts = games.some(isOpen) ? [mine.element, setup] : [setup, mine.element];
  showScreen(h("div", { class: "home" }, hero, parts, footnote));
  const refresh = () => document.hidden || get("/games", { timeout: REFRESH_MS }).then(({ games }) => mine.show(games), () => {});
  setInterval(refresh, REFRESH_MS);
  document.addEventListener("visibilitychange", refresh);

  const { listings, default: first } = await load("/listings");
  listings.sort((a, b) => (b.id === first) - (a.id === first));
  ornament.replaceWith(fan(listings[0].heads));
  const { element, current } = newGameForm(listings, site);
  fill(setup, element);
  showBar("", [tool("rules", "Rules", () => openDialog("How to play", rules(current(), site), "rules"))]);
}

class MyGames {
  element = h("section", { class: "my-games" });
  #heading = h("h2", {}, "My games");
  #inSight = h("ul");
  #summary = h("summary");
  #older = h("ul");
  #more = h("details", {}, this.#summary, this.#older);
  #line = keyed((id) => {
    const parts = [h("strong", { class: "clipped" }), h("small"), h("span"), icon("next")];
    return h("li", {}, h("a", { href: `/g/${id}` }, parts));
  });

  show(games) {
    // Once I have joined a rematch it is listed itself, so the old game need not advertise it.
    const isInvited = ({ rematch }) => rematch?.status === "lobby" && !games.some(({ id }) => id === rematch.id);
    const first = games.filter((game) => game.status !== "over" || isInvited(game));
    const lines = [...first, ...games.filter((game) => !first.includes(game))].map((game) => {
      const line = this.#line(game.id);
      const [players, details, badge] = line.firstChild.children;
      const [label, kind] = isInvited(game) ? ["Rematch", "urgent"] : standing(game);
      const when = isInvited(game) ? `${brief(game.rematch.player)} is waiting` : ago(game.seconds_ago);
      write(players, listed(game.players, 4));
      write(details, `${game.name} · ${when}`);
      write(set(badge, { class: `badge ${kind}` }), label);
      return line;
    });
    const older = lines.splice(GAMES_IN_SIGHT);
    write(this.#summary, `${older.length} more`);
    fill(this.#inSight, lines);
    fill(this.#older, older);
    fill(this.element, games.length > 0 && [this.#heading, this.#inSight, older.length > 0 && this.#more]);
  }
}

function isOpen({ status, rematch }) {
  return status !== "over" || rematch?.status === "lobby";
}

function standing({ status, your_move, has_stand_in, is_host, players, won, round }) {
  if (status === "lobby") return is_host && players.length > 1 ? ["In the lobby: you start", "urgent"] : ["In the lobby", ""];
  if (status === "over") return [won ? "Won" : "Finished", ""];
  if (has_stand_in) return ["A bot plays for you", "urgent"];
  return your_move ? ["Your move", "urgent"] : [`Round ${round}`, ""];
}

/** Once installed, the page has no address bar, and an iPhone opens every link in Safari instead. */
function linkOpener() {
  if (!matchMedia("(display-mode: standalone)").matches) return null;
  const input = h("input", { id: "pasted", required: true, autocapitalize: "none", spellcheck: "false" });
  const open = () => {
    const path = input.value.match(/\/g\/[a-z0-9]+(#seat=[\w-]+)?/i)?.[0];
    if (!path) throw new Error("That is no link to a game.");
    return goTo(path);
  };
  const ask = () => openDialog("Open a link", form(open, "Open", field("Paste an invitation or a private link", input)));
  return h("button", { class: "button small quiet", onclick: ask }, "Open a link");
}
