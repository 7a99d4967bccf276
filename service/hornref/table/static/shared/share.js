// A link to copy, to hand to the phone's share sheet, or to scan.

import { submit } from "./api.js";
import { fill, h, svg } from "./dom.js";
import { field } from "./forms.js";
import { icon } from "./icons.js";
import { toast, warn } from "./notices.js";
import { say } from "./words.js";

const QUIET_ZONE = 3;
const isLocal = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);

/** The address at which other devices reach `path`. */
export function publicLink(path, site) {
  return (site.public_url || (isLocal && site.network_url) || location.origin) + path;
}

export function qrPicture(link) {
  const code = h("div", { class: "qr" });
  submit("/qr", { link }).then(({ rows }) => fill(code, qrCode(rows)), ({ message }) => warn(message));
  return code;
}

/** With an `invitation`, it can go to the share sheet too. */
export function linkPanel(label, link, hint, site, invitation) {
  const id = invitation ? "share-link" : "private-link";
  const input = h("input", { id, readonly: true, value: link, onfocus: () => input.select() });
  const send = () => navigator.share({ ...invitation, url: link }).catch(({ name }) => name === "AbortError" || copy(input));
  const buttons = [
    invitation && navigator.share && h("button", { class: "button", onclick: send }, icon("send"), say("Send")),
    h("button", { class: "button", onclick: () => copy(input) }, icon("copy"), say("Copy")),
  ];
  const onlyHere = [say("Only this computer can open it. For others, run the table with this flag:"), " ", h("code", {}, "--host 0.0.0.0")];
  const words = h("p", { class: "hint" }, isLocal && site.only_here ? onlyHere : hint);
  return [field(label, input), h("div", { class: "share" }, qrPicture(link), h("div", { class: "stack" }, buttons, words))];
}

async function copy(input) {
  try {
    await navigator.clipboard.writeText(input.value);
  } catch {
    // Over plain HTTP there is no clipboard API, but execCommand still works.
    input.focus();
    input.setSelectionRange(0, input.value.length);
    if (!document.execCommand("copy")) return warn(say("The link is selected. Copy it from there."));
  }
  toast(say("Link copied."));
}

function qrCode(rows) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const size = rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`;
  return svg("svg", { viewBox, role: "img", "aria-label": say("QR code") }, svg("path", { d: runs.join("") }));
}
