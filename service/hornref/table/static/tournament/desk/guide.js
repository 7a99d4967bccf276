// In a rehearsal, one line that says what to try next.

import { h, write } from "../../shared/dom.js";
import { say } from "../../shared/words.js";
import { isFinal, latecomers, playingTables } from "./state.js";

export function guide() {
  const element = h("p", { class: "guide" });
  return (snapshot) => {
    if (!snapshot.about.is_rehearsal) return null;
    write(element, advice(snapshot));
    return element;
  };
}

function advice({ about, heats }) {
  const last = heats.at(-1);
  const playing = playingTables();
  if (about.finished) return say("That was all. Look at the podium and the log, then delete this rehearsal under Files.");
  if (!last) return say("This is a rehearsal with bots. Open the projector, then seat heat 1.");
  if (!last.started && isFinal(last)) return say("Check who is in the final, then start it.");
  if (!last.started) return last.heat === 1 ? say("Tap two players to swap them, then start.") : say("Start the heat, and look at the projector.");
  if (playing.some(({ status }) => status === "disputed")) return say("Two reports differ. Tap the red table, and pick one.");
  if (latecomers().length > 0) return say("A latecomer has come. Tap the name, then a table.");
  if (last.heat === 2 && playing.length === 1 && !isFinal(last)) return say("One table is slow. Tap it and enter a result, or go on without waiting.");
  if (playing.some(({ heat }) => heat < last.heat)) return say("The slow table is still open. Tap it and enter a result.");
  if (playing.length > 0) return say("The bots are playing, and will report in a moment.");
  if (isFinal(last)) return say("Press Finish, and look at the projector.");
  if (last.heat === 1) return say("Let someone drop out under Players, then seat the next heat.");
  return say("Correct a score in heat 1. Then press Next heat, and choose Final.");
}
