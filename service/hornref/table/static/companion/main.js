// The address's fragment picks the companion's screen, so that Back and a reload work.

import { get, retryUntilAnswered } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { buildFrame, setHomeLink } from "../shared/frame.js";
import { icon } from "../shared/icons.js";
import { say } from "../shared/words.js";
import { openFixture } from "./fixture.js";
import { Game } from "./game.js";
import { openHome } from "./home.js";
import { openDispute, openRuling } from "./pad/dispute.js";
import { padScreen } from "./pad/screen.js";
import { takeUp } from "./saved.js";
import { closeDialogs, present } from "./screens.js";
import { openPadSetup, openTowerSetup } from "./setup.js";
import { towerScreen } from "./tower/screen.js";

const everyListing = retryUntilAnswered((how) => get("/real-cards/listings", how));
let visit = new AbortController();

async function route() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  closeDialogs();
  try {
    const listings = await everyListing;
    if (!signal.aborted) await open(listings, signal);
  } catch (failure) {
    if (!signal.aborted) showMessage(say("This cannot be opened"), failure.message);
  }
}

async function open(listings, signal) {
  const [screen, id, heat, table] = location.hash.slice(1).split("/");
  const saved = id ? takeUp(id) : null;
  if (screen === "tower" && listings.tower) openTowerSetup(listings.tower, signal);
  else if (screen === "pad") openPadSetup(listings.pads, signal);
  else if (screen === "table") await openFixture(listings, { tournament: id, heat: Number(heat), table: Number(table) }, signal);
  else if (screen === "dispute") openDispute(listings.pads, saved, signal);
  else if (screen === "ruling") await openRuling(listings.pads, saved, signal);
  else if (screen !== "game") openHome(listings, signal);
  else if (!saved) showMessage(say("This game is not here"), say("A game stays in the browser that started it."));
  else {
    const game = new Game(saved, signal);
    const isPad = listings.pads.some((listing) => listing.id === saved.setup.game);
    await game.open(isPad ? padScreen(game) : towerScreen(game));
  }
}

function showMessage(title, text) {
  const home = h("a", { class: "button primary", href: "#" }, say("Go to the games"));
  const paper = h("div", { class: "paper stack" }, h("h1", { tabindex: -1 }, title), h("p", {}, text), home);
  present(h("div", { class: "page" }, paper));
}

buildFrame(icon("back"));
setHomeLink("/", say("Front page"));
addEventListener("hashchange", route);
route();
