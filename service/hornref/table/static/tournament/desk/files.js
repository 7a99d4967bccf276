// Downloading the tournament, and deleting it.

import { h } from "../../shared/dom.js";
import { goTo } from "../../shared/forms.js";
import { say } from "../../shared/words.js";
import { recordLink, sheetLink } from "../shared/downloads.js";
import { action, ask, deskDialog } from "./parts.js";
import { desk, send } from "./state.js";

export function openFiles() {
  const hint = (...content) => h("p", { class: "hint" }, content);
  deskDialog(say("Files"), [
    recordLink(desk.id),
    hint(say("With the record, anyone can check the result, and you can carry on on another machine.")),
    sheetLink(desk.id),
    hint(say("The results, for a spreadsheet. This command ranks them in the same way:")),
    h("code", { class: "command" }, desk.snapshot.sheet_command),
    action(say("Delete the tournament"), askToDelete, "risky"),
  ]);
}

function askToDelete() {
  const work = () => send("delete").then(() => goTo("/"));
  ask(say("Delete this tournament?"), say("Its players and results are deleted for everyone, for good. Download the record first to keep them."), [say("Delete the tournament"), work]);
}
