// The front page: a new game, and the games and tournaments that I am in.

import { farewellText } from "../game/news.js";
import { recordOpener } from "../review/open-record.js";
import { get, load } from "../shared/api.js";
import { fan } from "../shared/cards.js";
import { fill, h } from "../shared/dom.js";
import { field, form, goTo } from "../shared/forms.js";
import { openDialog, showBar, showScreen, tool } from "../shared/frame.js";
import { rules } from "../shared/rules.js";
import { ago, brief, listed, paragraph, say, sayCount } from "../shared/words.js";
import { titleOf } from "../tournament/shared/words.js";
import { newGameForm } from "./new-game.js";
import { Shelf } from "./shelf.js";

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
    h("div", { class: "other-ways" }, otherWay("/real-cards", say("Play with real cards")), otherWay("/tournament", say("Run a tournament")), recordOpener(), linkOpener()),
  );
  const keeping = sayCount("A game is kept for {count} day after its last move.", "A game is kept for {count} days after its last move.", site.keep_days);
  const footnote = h("p", { class: "footnote" }, paragraph(say("No account needed."), keeping));

  const [myGames, myTournaments] = [new Shelf(say("My games")), new Shelf(say("My tournaments"))];
  async function list(ask) {
    const [{ games }, { tournaments }] = await Promise.all([ask("/games"), ask("/tournaments")]);
    myGames.show(gameEntries(games));
    myTournaments.show(tournamentEntries(tournaments));
    return games.some(isOpen) || tournaments.some(({ finished }) => !finished);
  }
  const mine = h("div", { class: "mine" }, myTournaments.element, myGames.element);
  // The order is settled once, or the form would jump away from someone who is typing.
  const parts = (await list(load)) ? [mine, setup] : [setup, mine];
  showScreen(h("div", { class: "home" }, hero, parts, footnote));
  const refresh = () => document.hidden || list((path) => get(path, { timeout: REFRESH_MS })).catch(() => {});
  setInterval(refresh, REFRESH_MS);
  document.addEventListener("visibilitychange", refresh);

  const { listings, default: first } = await load("/listings");
  listings.sort((a, b) => (b.id === first) - (a.id === first));
  ornament.replaceWith(fan(listings[0].heads));
  const { element, current } = newGameForm(listings, site);
  fill(setup, element);
  showBar("", [tool("rules", say("Rules"), () => openDialog(say("How to play"), rules(current(), site), "rules"))]);
}

function otherWay(href, label) {
  return h("a", { class: "button small quiet", href }, label);
}

function gameEntries(games) {
  // Once I have joined a rematch it is listed itself, so the old game need not advertise it.
  const isInvited = ({ rematch }) => rematch?.status === "lobby" && !games.some(({ id }) => id === rematch.id);
  const badgeOf = (game) => (isInvited(game) ? [say("Rematch"), "urgent"] : standing(game));
  const urgent = games.filter((game) => badgeOf(game)[1] === "urgent");
  const ordered = new Set([...urgent, ...games.filter(({ status }) => status !== "over"), ...games]);
  return [...ordered].map((game) => {
    const when = isInvited(game) ? say("{player} is waiting", { player: brief(game.rematch.player) }) : ago(game.seconds_ago);
    const details = game.farewell ? farewellText(game.farewell) : `${game.name} · ${when}`;
    return { href: `/g/${game.id}`, title: listed(game.players, 4), details, badge: badgeOf(game) };
  });
}

function tournamentEntries(tournaments) {
  return [...tournaments].sort((a, b) => a.finished - b.finished).map((tournament) => {
    const { id, is_organiser, you, finished, seconds_ago } = tournament;
    return {
      href: is_organiser ? `/t/${id}/desk` : `/t/${id}`,
      title: titleOf(tournament),
      details: [is_organiser && say("Desk"), you && brief(you), ago(seconds_ago)].filter(Boolean).join(" · "),
      badge: [finished ? say("Finished") : say("Under way"), ""],
    };
  });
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
    const path = input.value.match(/\/g\/[a-z0-9]+(#seat=[\w-]+)?|\/t\/[a-z0-9]+(\/desk(#[\w-]+)?)?/i)?.[0];
    if (!path) throw new Error(say("That is no link to a game."));
    return goTo(path);
  };
  const ask = () => openDialog(say("Open a link"), form(open, say("Open"), field(say("Paste an invitation or a private link"), input)));
  return h("button", { class: "button small quiet", onclick: ask }, say("Open a link"));
}
