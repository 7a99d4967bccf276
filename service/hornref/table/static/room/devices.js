// A seat on another device: by a private link, or by asking the others to be let back in.

import { closeLiveDialog, openLiveDialog } from "../game/live-dialog.js";
import { gameLink, linkPanel } from "../game/share.js";
import { newSecret, submit } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { oneAtATime } from "../shared/forms.js";
import { tool } from "../shared/frame.js";
import { toast } from "../shared/notices.js";
import { brief } from "../shared/words.js";

export function devicesTool(current, site) {
  return tool("devices", "Devices", () => {
    const { id, you } = current();
    const mine = ({ handovers }) => handovers.filter(({ player }) => player === you).length;
    const before = mine(current());
    const panel = h("div", { class: "stack" }, h("p", { class: "hint" }, "Making a link…"));
    const secret = newSecret();
    // A browser sends no server what follows the #, so no log and no link preview has the secret.
    const link = `${gameLink(id, site)}#seat=${secret}`;
    const hint = "You keep your seat here too, and the whole table is told.";
    submit(`/games/${id}/link`, { secret }).then(
      () => fill(panel, linkPanel("Private link", link, hint, site)),
      (failure) => fill(panel, h("p", { class: "complaint" }, failure.message)),
    );
    const intro = h("p", {}, "Open this link there. It works once, within an hour, and whoever opens it sees your hand.");
    const render = (now) => (now.you === you && mine(now) === before ? [intro, panel] : null);
    openLiveDialog("Another device", render, (now) => [now.you, mine(now)]);
  });
}

/** Takes the seat that the address names, if it names one. Returns why that failed, or null. */
export async function followSeatLink(gameId) {
  const secret = location.hash.match(/^#seat=([\w-]{0,43})/)?.[1];
  if (secret === undefined) return null;
  try {
    await submit(`/games/${gameId}/claim`, { secret });
    return null;
  } catch (failure) {
    return failure.message;
  } finally {
    history.replaceState(null, "", location.pathname);
  }
}

export function askToBeLetIn(gameId) {
  const ask = (name) =>
    oneAtATime(async () => {
      closeLiveDialog();
      await submit(`/games/${gameId}/knock`, { name });
      toast("The others have been asked.");
    });
  const choices = ({ away }) => [
    h("p", {}, "Another player can let you back in to a seat that is not connected. Everyone is told."),
    h("div", { class: "actions" }, away.map((name) => h("button", { class: "button", onclick: ask(name) }, `I am ${brief(name)}`))),
  ];
  const render = (now) => (now.you === null && now.away.length > 0 ? choices(now) : null);
  openLiveDialog("Which seat is yours?", render, ({ you, away }) => [you, away]);
}
