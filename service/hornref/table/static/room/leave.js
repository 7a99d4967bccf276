// Giving up a seat, or taking only this device off it.

import { closeLiveDialog, openLiveDialog } from "../game/live-dialog.js";
import { submit } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { goTo, oneAtATime } from "../shared/forms.js";
import { tool } from "../shared/frame.js";
import { brief, paragraph, say, sayCount } from "../shared/words.js";
import { takeOff } from "./devices.js";

export function leaveTool(current) {
  return tool("leave", say("Leave"), () => {
    const { id, status } = current();
    const thenGoHome = (request) =>
      oneAtATime(async () => {
        closeLiveDialog();
        await request();
        await goTo("/");
      });
    // The request names the status, so that leaving a lobby can never turn into a resignation.
    const leave = thenGoHome(() => submit(`/games/${id}/leave`, { status }));
    const leaveHere = thenGoHome(() => takeOff(id, current().devices.find(({ is_you }) => is_you).number));
    const question = (snapshot) => [
      h("p", {}, warning(snapshot)),
      h(
        "div",
        { class: "actions" },
        h("button", { class: "button", onclick: closeLiveDialog }, say("Stay")),
        snapshot.devices.length > 1 && h("button", { class: "button", onclick: leaveHere }, say("Take only this device off")),
        h("button", { class: "button danger", onclick: leave }, say("Give up my seat")),
      ),
    ];
    const isOpen = (now) => now.status === status && now.you !== null;
    openLiveDialog(say("Leave this game?"), (now) => (isOpen(now) ? question(now) : null), (now) => isOpen(now) && warning(now));
  });
}

function warning(snapshot) {
  const others = snapshot.devices.length - 1;
  const everywhere = sayCount("You give the seat up on your other device too.", "You give the seat up on your {count} other devices too.", others);
  return paragraph(consequences(snapshot), others > 0 && everywhere);
}

function consequences({ status, seats, you, owner, view }) {
  if (status === "over") return say("It goes from your list of games. The link still shows the result.");
  const others = seats.filter(({ name }) => name !== you && !view?.resigned.includes(name));
  const people = others.filter(({ bot }) => !bot);
  if (status === "playing") {
    const goesOn = people.length > 0 && others.length > 1;
    const then = goesOn ? say("Your cards are played for you, so the others can finish.") : say("The game ends.");
    return [say("You come last and cannot come back."), then];
  }
  if (people.length === 0) return say("Nobody else is here, so the game is deleted and its link stops working.");
  const host = you === owner && say("{player} becomes the host.", { player: brief(people[0].name) });
  return [say("Your seat goes to whoever comes next."), host];
}
