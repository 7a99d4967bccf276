// The link to a game.

import { linkPanel, publicLink } from "../shared/share.js";
import { say } from "../shared/words.js";

export function gameLink(id, site) {
  return publicLink(`/g/${id}`, site);
}

export function sharePanel({ id, listing, status }, site) {
  const invitation = { title: listing.name, text: say("Play {game} with me!", { game: listing.name }) };
  const hint =
    status === "lobby"
      ? say("Friends open the link, or point a camera at the code.")
      : say("Whoever opens it can watch, or ask for a seat that they have lost. It shows no hand.");
  return linkPanel(say("Share link"), gameLink(id, site), hint, site, invitation);
}
