// The page has two addresses: / and /g/ID.

import { get, insist } from "./api.js";
import { showMessage } from "./frame.js";
import { openHome } from "./home.js";
import { openRoom } from "./room.js";

const gameId = location.pathname.match(/^\/g\/([^/]+)/)?.[1];

try {
  const site = await insist(() => get("/hello"));
  // A link that was typed, or copied out of a sentence, still finds its game.
  if (gameId) openRoom(gameId.toLowerCase().replace(/[^a-z0-9].*/, "") || "none", site);
  else await openHome(site);
} catch (failure) {
  showMessage("The table cannot open", failure.message);
}
