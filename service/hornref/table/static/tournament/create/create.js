// The screen on which a tournament begins: anew, as a rehearsal, or from a record.

import { load, submit } from "../../shared/api.js";
import { h, write } from "../../shared/dom.js";
import { form, goTo, oneAtATime } from "../../shared/forms.js";
import { showScreen } from "../../shared/frame.js";
import { raiseBanner } from "../../shared/notices.js";
import { say } from "../../shared/words.js";
import { settingsFields } from "./settings.js";

// The referee replays every game in a record.
const IMPORT_MS = 120_000;

export async function open() {
  const { listings, default: first } = await load("/tournaments/listings");
  const settings = settingsFields(listings.sort((a, b) => (b.id === first) - (a.id === first)));
  const names = h("textarea", { id: "names", rows: 3, dir: "auto", spellcheck: "false", autocapitalize: "words", "aria-describedby": "names-hint" });
  const namesHint = h("p", { class: "hint", id: "names-hint" }, say("One on each line. Players can also join by scanning a QR code."));
  const namesField = h("div", { class: "field" }, h("label", { for: names.id }, say("Names (optional)")), names, namesHint);

  const create = () => begin("", { ...settings.chosen(), names: names.value });
  const element = form(create, say("Create the tournament"), settings.elements, namesField);
  const rehearse = () => element.reportValidity() && begin("", { ...settings.chosen(), rehearse: true });

  document.title = say("Run a tournament");
  showScreen(
    h(
      "div",
      { class: "create" },
      h("header", {}, h("h1", {}, say("Run a tournament")), h("p", {}, say("Players scan one QR code, and their phones show where to sit."))),
      otherStart(say("Rehearse"), say("New to this? Try it all out with 16 bots, in two minutes."), oneAtATime(rehearse)),
      h("section", { class: "paper", "aria-label": say("Set up a tournament") }, element),
      importer(),
    ),
  );
}

async function begin(path, body, how) {
  const { id } = await submit(`/tournaments${path}`, body, how);
  await goTo(`/t/${id}/desk`);
}

function otherStart(label, hint, onclick, ...more) {
  return h("div", { class: "other-start" }, h("p", { class: "hint" }, hint), h("button", { class: "button quiet", onclick }, label), more);
}

function importer() {
  const complaint = h("p", { class: "complaint paper", role: "alert" });
  const input = h("input", { type: "file", accept: ".json,application/json", onchange: oneAtATime(send, (message) => write(complaint, message)) });

  async function send() {
    const [file] = input.files;
    // So that the same file can be picked again.
    input.value = "";
    write(complaint, "");
    const lowerBanner = raiseBanner(say("Checking the record…"));
    await begin("/import", file, { timeout: IMPORT_MS }).finally(lowerBanner);
  }

  return otherStart(say("Carry on from a record"), say("For a tournament that began on another machine."), () => input.click(), complaint);
}
