// The switch in the bar. The table keeps the choice in a cookie, and sends the page in that language.

import { post } from "./api.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { warn } from "./notices.js";
import { LANGUAGE, LANGUAGES, say } from "./words.js";

export function languageSwitch() {
  const option = (code) => h("option", { value: code, lang: code, selected: code === LANGUAGE }, ownName(code));
  const choice = h("select", { "aria-label": say("Language"), onchange: change }, LANGUAGES.map(option));

  async function change() {
    try {
      await post("/language", { language: choice.value });
      location.reload();
    } catch (failure) {
      choice.value = LANGUAGE;
      warn(failure.message);
    }
  }

  const code = h("span", { "aria-hidden": "true" }, LANGUAGE.toUpperCase());
  return h("span", { class: "tool language" }, icon("globe"), code, choice);
}

function ownName(code) {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code);
  return name[0].toLocaleUpperCase(code) + name.slice(1);
}
