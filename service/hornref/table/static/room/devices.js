// A seat on another device: by a private link, or by asking the others to be let back in.

import { closeLiveDialog, openLiveDialog } from "../game/live-dialog.js";
import { gameLink, sharePanel } from "../game/share.js";
import { newSecret, submit } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { oneAtATime } from "../shared/forms.js";
import { tool } from "../shared/frame.js";
import { toast } from "../shared/notices.js";
import { linkPanel } from "../shared/share.js";
import { brief, say } from "../shared/words.js";

export function devicesTool(current, site) {
  return tool("devices", say("Devices"), () => {
    const { id, you, status } = current();
    const mine = ({ handovers }) => handovers.filter(({ player }) => player === you).length;
    const before = mine(current());
    const panel = h("div", { class: "stack" }, h("p", { class: "hint" }, say("Making a link…")));
    const secret = newSecret();
    // A browser sends no server what follows the #, so no log and no link preview has the secret.
    const link = `${gameLink(id, site)}#seat=${secret}`;
    const hint = say("You keep your seat here too, and the whole table is told.");
    submit(`/games/${id}/link`, { secret }).then(
      () => fill(panel, linkPanel(say("Private link"), link, hint, site)),
      (failure) => fill(panel, h("p", { class: "complaint" }, failure.message)),
    );
    const intro = h("p", {}, say("Open this link on your other device. It works once, within an hour, and whoever opens it sees your hand."));
    const invite = status === "playing" && h("button", { class: "button", onclick: () => openInvitation(site) }, say("Invite someone to watch"));
    const render = (now) => (now.you === you && mine(now) === before ? [deviceList(now), intro, panel, invite] : null);
    openLiveDialog(say("Devices"), render, (now) => [now.you, mine(now), now.devices]);
  });
}

/** A narrow bar has no room for this beside a player's tools, so Devices leads to it as well. */
export function inviteTool(site) {
  return tool("send", say("Invite"), () => openInvitation(site));
}

function openInvitation(site) {
  closeLiveDialog();
  openLiveDialog(say("Invite someone to watch"), (snapshot) => sharePanel(snapshot, site), ({ id }) => id);
}

export function takeOff(gameId, device) {
  return submit(`/games/${gameId}/unlink`, { device });
}

function deviceList({ id, devices, handovers }) {
  const line = ({ number, is_you }) => {
    const name = deviceName(handovers.find((handover) => handover.number === number));
    const look = { class: "button small", "aria-describedby": `device-${number}` };
    const button = h("button", { ...look, onclick: oneAtATime(() => takeOff(id, number)) }, say("Take device off"));
    return h("li", {}, h("span", { id: `device-${number}` }, is_you ? say("This device") : name), !is_you && button);
  };
  return devices.length > 1 && h("ul", { class: "devices", "aria-label": say("Devices on your seat") }, devices.map(line));
}

function deviceName(handover) {
  if (!handover) return say("The device that took the seat");
  if (handover.way === "knock") return say("A device that {player} let in", { player: brief(handover.by) });
  return handover.way === "link" ? say("A device that opened a private link") : say("A device from the game before");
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
      toast(say("The others have been asked."));
    });
  const choices = ({ away }) => [
    h("p", {}, say("Another player can let you back in to a seat that is not connected. Everyone is told.")),
    h("div", { class: "actions" }, away.map((name) => h("button", { class: "button", onclick: ask(name) }, say("I am {player}", { player: brief(name) })))),
  ];
  const render = (now) => (now.you === null && now.away.length > 0 ? choices(now) : null);
  openLiveDialog(say("Which seat is yours?"), render, ({ you, away }) => [you, away]);
}
