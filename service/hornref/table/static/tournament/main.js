// The page has four addresses. Each loads only its own screen, since a whole hall opens it at once.

import { load } from "../shared/api.js";
import { bull } from "../shared/cards.js";
import { buildFrame, setHomeLink, showMessage } from "../shared/frame.js";
import { say } from "../shared/words.js";

const SCREENS = {
  create: () => import("./create/create.js"),
  player: () => import("./player/player.js"),
  desk: () => import("./desk/desk.js"),
  projector: () => import("./projector/projector.js"),
};

// A link that was typed, or copied out of a sentence, still finds its tournament.
const id = location.pathname.toLowerCase().match(/^\/t\/([a-z0-9]+)/)?.[1];

function cannotLoad(failure) {
  console.error(failure);
  dispatchEvent(new Event("cannotload")); // for shared/loading.js
}

buildFrame(bull());
setHomeLink("/", say("My games"));
try {
  const arriving = SCREENS[document.body.dataset.screen]().catch(cannotLoad);
  const [site, screen] = await Promise.all([load("/hello"), arriving]);
  await screen?.open(site, id);
} catch (failure) {
  showMessage(say("The table cannot open"), failure.message);
}
