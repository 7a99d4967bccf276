// The page has two addresses: / and /g/ID. The server also sends it for a link that leads nowhere.

import { openHome } from "./home/home.js";
import { followSeatLink } from "./room/devices.js";
import { openRoom } from "./room/room.js";
import { load } from "./shared/api.js";
import { bull } from "./shared/cards.js";
import { h } from "./shared/dom.js";
import { buildFrame, openDialog, setHomeLink, showMessage, showNoGame } from "./shared/frame.js";
import { say } from "./shared/words.js";

// A link that was typed, or copied out of a sentence, still finds its game.
const gameId = location.pathname.toLowerCase().match(/^\/g\/([a-z0-9]+)/)?.[1];

async function takeLinkedSeat() {
  const refusal = await followSeatLink(gameId);
  if (refusal) openDialog(say("That link did not work"), h("p", {}, refusal));
}

buildFrame(bull());
setHomeLink("/", say("My games"));
try {
  const site = await load("/hello");
  if (gameId) {
    await takeLinkedSeat();
    // A link that is pasted over the same game's address does not load the page again.
    addEventListener("hashchange", takeLinkedSeat);
    openRoom(gameId, site);
  } else if (location.pathname === "/") await openHome(site);
  else showNoGame();
} catch (failure) {
  showMessage(say("The table cannot open"), failure.message);
}
