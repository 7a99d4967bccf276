// Giving up a seat.

import { closeLiveDialog, openLiveDialog } from "../game/live-dialog.js";
import { submit } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { goTo, oneAtATime } from "../shared/forms.js";
import { tool } from "../shared/frame.js";
import { brief } from "../shared/words.js";

export function leaveTool(current) {
  return tool("leave", "Leave", () => {
    const { id, status } = current();
    // The request names the status, so that leaving a lobby can never turn into a resignation.
    const leave = oneAtATime(async () => {
      closeLiveDialog();
      await submit(`/games/${id}/leave`, { status });
      await goTo("/");
    });
    const question = (snapshot) => [
      h("p", {}, consequence(snapshot)),
      h(
        "div",
        { class: "actions" },
        h("button", { class: "button", onclick: closeLiveDialog }, "Stay"),
        h("button", { class: "button danger", onclick: leave }, "Give up my seat"),
      ),
    ];
    openLiveDialog("Leave this game?", (now) => (now.status === status ? question(now) : null), consequence);
  });
}

function consequence({ status, seats, you, owner, view }) {
  if (status === "over") return "It goes from your list of games. The link still shows the result.";
  const others = seats.filter(({ name }) => name !== you && !view?.resigned.includes(name));
  const people = others.filter(({ bot }) => !bot);
  if (status === "playing") {
    const goesOn = people.length > 0 && others.length > 1;
    const then = goesOn ? "Your cards are played for you, so the others can finish." : "The game ends.";
    return `You come last and cannot come back. ${then}`;
  }
  if (people.length === 0) return "Nobody else is here, so the game is deleted and its link stops working.";
  const host = you === owner ? `, and ${brief(people[0].name)} becomes the host` : "";
  return `Your seat goes to whoever comes next${host}.`;
}
