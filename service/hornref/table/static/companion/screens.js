// Changing the screen, and asking a question over it.

import { h, set } from "../shared/dom.js";
import { openDialog, setHomeLink, showBar, showScreen } from "../shared/frame.js";
import { say } from "../shared/words.js";
import { tableTitle } from "../tournament/shared/words.js";

const root = document.documentElement;

/** Shows a screen from its top, where the news is, and has a screen reader start at its heading. */
export function present(element, { title = say("Real cards"), tools = [], scenery = null, back = "#", fixture } = {}) {
  set(root, { "data-scenery": scenery });
  if (fixture) setHomeLink(`/t/${fixture.tournament}`, say("Back to the tournament"));
  else setHomeLink(back, back === "/" ? say("Front page") : say("Back"));
  document.title = title;
  showBar(title, tools, fixture ? tableTitle(fixture) : "");
  showScreen(element);
  scrollTo(0, 0);
  // Undo keeps the focus, so that several steps can be undone by keyboard.
  if (!document.activeElement?.matches(".undo")) element.querySelector("h1").focus({ preventScroll: true });
}

/** Asks a question in a dialog. Each answer is [content, what to do, class]. */
export function ask(question, hint, answers) {
  const buttons = answers.map(([content, answer, kind = ""]) => {
    const onclick = () => {
      dialog.close();
      answer();
    };
    return h("button", { class: `button answer ${kind}`, onclick }, content);
  });
  const dialog = openDialog(question, [h("p", {}, hint), buttons]);
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
