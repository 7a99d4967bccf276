// The links to a tournament's files.

import { h } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { say } from "../../shared/words.js";

export function recordLink(id, kind) {
  return link(id, "record", say("Download record"), kind);
}

export function sheetLink(id) {
  return link(id, "sheet", say("Download the sheet"));
}

function link(id, file, label, kind = "") {
  return h("a", { class: `button ${kind}`, href: `/api/tournaments/${id}/${file}`, download: true }, icon("download"), label);
}
