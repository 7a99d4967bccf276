// The buttons in the bar of a game.

import { h, set } from "../shared/dom.js";
import { tool } from "../shared/frame.js";
import { warn } from "../shared/notices.js";
import { say } from "../shared/words.js";
import { picture } from "./pictures.js";
import { faceAndName, stillPlaying } from "./players.js";
import { ask } from "./screens.js";

/** Returns a function that gives the tools as they are now. They stay the same elements. */
export function gameTools(game) {
  const onclick = () => game.undo().catch((failure) => warn(failure.message));
  const undo = h("button", { class: "tool undo", onclick }, picture("undo"), h("span", {}, say("Undo")));
  const leave = tool("leave", say("Leave"), () => {
    const playing = stillPlaying(game.position.view);
    const hint = playing.length > 2 ? say("They come last, and the others play on.") : say("They come last, and the game ends.");
    askWho(game, say("Who is leaving?"), hint, "resign", playing);
  });
  return () => {
    const { result, phase } = game.position.view;
    set(undo, { "aria-disabled": game.taps.length === 0 && "true" });
    return [!result && phase !== "count_symbols" && leave, undo];
  };
}

export function askWho(game, question, hint, type, names) {
  const { players } = game.position.view;
  const answer = (player) => [faceAndName(players, player), () => report(game, [{ type, player }])];
  ask(question, hint, names.map(answer));
}

export function report(game, tap) {
  game.report(tap).catch((refusal) => warn(refusal.message));
}
