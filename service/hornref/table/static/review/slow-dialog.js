// A dialog whose content takes a while: it opens at once, and shows the progress or what went wrong.

import { fill, h, set, write } from "../shared/dom.js";
import { openDialog } from "../shared/frame.js";
import { paragraph, say } from "../shared/words.js";

const RETRY_MS = 1500;

/**
 * `build` resolves to the content. It makes its calls through `patiently`, which repeats them while
 * the table is busy or away, and ends the work once the dialog is closed.
 */
export async function openSlowDialog(title, kind, build) {
  const status = h("p", { role: "status" });
  const bar = h("progress", { "aria-label": title });
  const dialog = openDialog(title, h("div", { class: "review-wait" }, bar, status), kind);
  const body = dialog.querySelector(".dialog-body");

  async function patiently(call, doing = say("Opening the record…"), done = null) {
    set(bar, { value: done });
    write(status, doing);
    while (dialog.open) {
      try {
        return await call();
      } catch (failure) {
        if (!failure.isTemporary) throw failure;
        write(status, paragraph(failure.message, say("Trying again…")));
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    throw new DOMException("closed", "AbortError");
  }

  try {
    fill(body, await build(patiently, dialog));
    // So that a screen reader goes on to what has come.
    body.focus();
  } catch (failure) {
    if (!dialog.open) return;
    if (!failure.errors) reportError(failure);
    fill(body, complaint(failure.errors ? failure : { message: say("That did not work."), errors: [] }));
  }
}

function complaint({ message, errors: [error] }) {
  const where = error?.pointer && !error.detail.includes(error.pointer) ? `${error.pointer}: ` : "";
  const detail = error && h("details", {}, h("summary", {}, say("Details")), h("p", { class: "hint", lang: "en" }, where, error.detail));
  return h("div", { class: "review-fault stack", role: "alert" }, h("p", {}, message), detail);
}
