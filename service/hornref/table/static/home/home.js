// The front page: a new game, and the games I have a seat in.

import { farewellText } from "../game/news.js";
import { recordOpener } from "../review/open-record.js";
import { get, load } from "../shared/api.js";
import { fan } from "../shared/cards.js";
import { fill, h, keyed, set, write } from "../shared/dom.js";
import { field, form, goTo } from "../shared/forms.js";
import { openDialog, showBar, showScreen, tool } from "../shared/frame.js";
import { icon } from "../shared/icons.js";
import { rules } from "../shared/rules.js";
import { ago, brief, listed, paragraph, say, sayCount } from "../shared/words.js";
import { newGameForm } from "./new-game.js";

const GAMES_IN_SIGHT = 3;
const REFRESH_MS = 3000;

export async function openHome(site) {
  const ornament = h("div", { class: "fan" });
  const setup = h("section", { class: "paper setup", "aria-label": say("Set up a game") });
  const hero = h(
    "div",
    { class: "hero" },
    ornament,
    h("h1", {}, "Haudegen"),
    h("p", {}, say("Pick a card. Dodge the bulls. Send the link to up to nine friends.")),
    h("div", { class: "other-ways" }, h("a", { class: "button small quiet", href: "/real-cards" }, say("Play with real cards")), recordOpener(), linkOpener()),
  );
  const keeping = sayCount("A game is kept for {count} day after its last move.", "A game is kept for {count} days after its last move.", site.keep_days);
  const footnote = h("p", { class: "footnote" }, paragraph(say("No account needed."), keeping));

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
  showBar("", [tool("rules", say("Rules"), () => openDialog(say("How to play"), rules(current(), site), "rules"))]);
}

class MyGames {
  element = h("section", { class: "my-games" });
  #heading = h("h2", {}, say("My games"));
  #inSight = h("ul");
  #summary = h("summary");
  #older = h("ul");
  #more = h("details", {}, this.#summary, this.#older);
  #line = keyed((id) => {
    const parts = [h("strong", { class: "clipped", "data-may-be-cut": true }), h("small"), h("span"), icon("next")];
    return h("li", {}, h("a", { href: `/g/${id}` }, parts));
  });

  show(games) {
    // Once I have joined a rematch it is listed itself, so the old game need not advertise it.
    const isInvited = ({ rematch }) => rematch?.status === "lobby" && !games.some(({ id }) => id === rematch.id);
    const badgeOf = (game) => (isInvited(game) ? [say("Rematch"), "urgent"] : standing(game));
    const urgent = games.filter((game) => badgeOf(game)[1] === "urgent");
    const ordered = new Set([...urgent, ...games.filter(({ status }) => status !== "over"), ...games]);
    const lines = [...ordered].map((game) => {
      const line = this.#line(game.id);
      const [players, details, badge] = line.firstChild.children;
      const [label, kind] = badgeOf(game);
      const when = isInvited(game) ? say("{player} is waiting", { player: brief(game.rematch.player) }) : ago(game.seconds_ago);
      write(players, listed(game.players, 4));
      write(details, game.farewell ? farewellText(game.farewell) : `${game.name} · ${when}`);
      write(set(badge, { class: `badge ${kind}` }), label);
      return line;
    });
    // A game that waits for the player is never folded away.
    const older = lines.splice(Math.max(GAMES_IN_SIGHT, urgent.length));
    write(this.#summary, sayCount("{count} more", "{count} more", older.length));
    fill(this.#inSight, lines);
    fill(this.#older, older);
    fill(this.element, games.length > 0 && [this.#heading, this.#inSight, older.length > 0 && this.#more]);
  }
}

function isOpen({ status, rematch, farewell }) {
  return status !== "over" || farewell !== null || rematch?.status === "lobby";
}

function standing({ status, your_move, has_stand_in, is_host, players, won, round, farewell }) {
  if (farewell) return [say("No seat"), "urgent"];
  if (status === "lobby") return is_host && players.length > 1 ? [say("In the lobby: you start"), "urgent"] : [say("In the lobby"), ""];
  if (status === "over") return [won ? say("Won") : say("Finished"), ""];
  if (has_stand_in) return [say("A bot plays for you"), "urgent"];
  return your_move ? [say("Your move"), "urgent"] : [say("Round {round}", { round }), ""];
}

/** Once installed, the page has no address bar, and an iPhone opens every link in Safari instead. */
function linkOpener() {
  if (!matchMedia("(display-mode: standalone)").matches) return null;
  const input = h("input", { id: "pasted", required: true, autocapitalize: "none", spellcheck: "false" });
  const open = () => {
    const path = input.value.match(/\/g\/[a-z0-9]+(#seat=[\w-]+)?/i)?.[0];
    if (!path) throw new Error(say("That is no link to a game."));
    return goTo(path);
  };
  const ask = () => openDialog(say("Open a link"), form(open, say("Open"), field(say("Paste an invitation or a private link"), input)));
  return h("button", { class: "button small quiet", onclick: ask }, say("Open a link"));
}
