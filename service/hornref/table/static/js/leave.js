// Giving up a seat.

import { insist, post } from "./api.js";
import { h } from "./dom.js";
import { goTo, oneAtATime } from "./forms.js";
import { openDialog, tool } from "./frame.js";

const CONSEQUENCES = {
  lobby: "Your seat goes to whoever comes next.",
  playing: "You come last and cannot come back. Your cards are played for you, so the others can finish.",
  over: "It goes from your list of games. The link still shows the result.",
};

export function leaveTool(current) {
  return tool("leave", "Leave", () => {
    const { id, status } = current();
    const leave = oneAtATime(async () => {
      dialog.close();
      await insist(() => post(`/games/${id}/leave`));
      await goTo("/");
    });
    const question = [
      h("p", {}, CONSEQUENCES[status]),
      h(
        "div",
        { class: "actions" },
        h("button", { class: "button", onclick: () => dialog.close() }, "Stay"),
        h("button", { class: "button danger", onclick: leave }, "Give up my seat"),
      ),
    ];
    const dialog = openDialog("Leave this game?", question, "leaving");
  });
}

/** For when the game has begun or ended, and leaving means something else than was said. */
export function closeLeaveDialog() {
  document.querySelector("dialog.leaving")?.close();
}
