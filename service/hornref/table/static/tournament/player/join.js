// The way in: tap a listed name or type one. A name that another phone has needs the desk's consent.

import { load, submit } from "../../shared/api.js";
import { fill, h, keyed, set, write } from "../../shared/dom.js";
import { field, nameInput, oneAtATime } from "../../shared/forms.js";
import { recall, remember } from "../../shared/storage.js";
import { LANGUAGE, brief, say, sayCount } from "../../shared/words.js";
import { heading, steadyParts, theEnd, undoButton } from "./parts.js";

const NAMES_IN_SIGHT = 40;
const NAMES_FRESH_MS = 15_000;
const ALPHABET = new Intl.Collator(LANGUAGE, { numeric: true });
const FAREWELLS = {
  replaced: say("The desk has given your name to another phone."),
  refused: say("You were not let in."),
  removed: say("The desk has taken this phone off your name."),
};

export class Join {
  element = h("div", { class: "player" });
  #id;
  #about;
  #names = [];
  #loadedAt;
  #part = steadyParts();
  #input = set(nameInput(), { value: null, autocomplete: "off", "aria-describedby": "join-hint", oninput: () => this.#draw() });
  #hint = h("p", { class: "hint", id: "join-hint" });
  #list = h("ul", { class: "roster", tabindex: -1, "aria-label": say("Names") });
  #more = h("p", { class: "hint centred" });
  #complaint = h("p", { class: "complaint", role: "alert" });
  #button = h("button");
  #form;
  #item = keyed((name) => h("li", {}, h("button", { type: "button", class: "button", onclick: () => this.#join(name) }, h("bdi", {}, name), h("small"))));
  #wanted;
  #send = oneAtATime(() => this.#enter(this.#wanted), (message) => write(this.#complaint, message));

  constructor(id) {
    this.#id = id;
    const onsubmit = (event) => {
      event.preventDefault();
      this.#join(this.#input.value);
    };
    // Enter after a few letters is a search. It puts the keyboard away, and enters nobody new.
    const onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing || !this.#mayBeSearching()) return;
      event.preventDefault();
      this.#list.focus();
    };
    // The desk may have pasted the list since the page was opened.
    const onfocus = () => performance.now() - this.#loadedAt > NAMES_FRESH_MS && this.#loadNames();
    const name = field(say("Your name"), set(this.#input, { onkeydown, onfocus }));
    this.#form = h("form", { class: "paper stack", onsubmit }, name, this.#hint, this.#complaint, this.#list, this.#more, this.#button);
    this.#loadNames().then(() => this.#suggest());
  }

  show({ about, farewell, podium }) {
    this.#about = about;
    const part = this.#part;
    fill(this.element, part(heading, about), farewell && part(notice, FAREWELLS[farewell]), about.finished && part(theEnd, podium, about, null), this.#form);
    this.#draw();
  }

  async #loadNames() {
    this.#loadedAt = performance.now();
    try {
      const { names } = await load(`/tournaments/${this.#id}/names`);
      this.#names = names.map((entry) => ({ ...entry, key: searchable(entry.name) })).sort((a, b) => ALPHABET.compare(a.name, b.name));
      this.#draw();
    } catch (failure) {
      write(this.#complaint, failure.message);
    }
  }

  /** The name from the last game would hide the rest of a list, so it is offered only where there is none. */
  #suggest() {
    if (this.#input.value !== "" || this.#input === document.activeElement || this.#found().length > 0) return;
    this.#input.value = recall("name") ?? "";
    this.#draw();
  }

  #typed() {
    return searchable(this.#input.value);
  }

  /** A name that is taken shows only to someone who looks for it. */
  #found() {
    const typed = this.#typed();
    if (typed === "") return this.#names.filter(({ is_taken }) => !is_taken);
    const found = this.#names.filter(({ key }) => typed.split(" ").every((word) => key.includes(word)));
    const closeness = ({ key }) => (key === typed) + key.startsWith(typed);
    return found.sort((a, b) => closeness(b) - closeness(a));
  }

  #mayBeSearching() {
    const found = this.#found();
    return found.length > 0 && found[0].key !== this.#typed();
  }

  #draw() {
    const found = this.#found();
    const items = found.slice(0, NAMES_IN_SIGHT).map(({ name, is_taken }) => {
      const item = this.#item(name);
      write(item.querySelector("small"), is_taken ? say("on another phone") : "");
      return item;
    });
    const more = found.length - items.length;
    const hasList = this.#names.some(({ is_taken }) => !is_taken);
    const invitation = hasList ? say("Tap your name, or type it.") : say("Type the name that the others know you by.");
    fill(this.#list, items);
    write(this.#hint, this.#about.is_open ? invitation : say("Entries are closed. If you are not on the list, ask the desk."));
    write(this.#more, more > 0 ? sayCount("{count} more. Type to find yours.", "{count} more. Type to find yours.", more) : "");
    set(this.#list, { hidden: items.length === 0 });
    const isSearch = this.#mayBeSearching();
    write(this.#button, isSearch ? say("Join as “{player}”", { player: brief(this.#input.value.trim()) }) : say("Join"));
    set(this.#button, { class: isSearch ? "button" : "button primary", hidden: isSearch && this.#typed() === "" });
  }

  #join(name) {
    this.#wanted = name;
    write(this.#complaint, "");
    this.#send();
  }

  async #enter(name) {
    await submit(`/tournaments/${this.#id}/join`, { name });
    remember("name", name.trim());
  }
}

export class Knock {
  element = h("div", { class: "player" });
  #part = steadyParts();

  show({ about, knock }) {
    fill(this.element, this.#part(heading, about), this.#part(codeCard, knock), this.#part(undoButton, about.id, say("That is not me")));
  }
}

function codeCard({ name, code }) {
  return h(
    "section",
    { class: "paper stack centred" },
    h("h2", {}, say("Another phone has the name {player}.", { player: brief(name) })),
    h("p", {}, say("If that is you, show this code at the desk to be let in.")),
    h("p", { class: "knock-code" }, code),
    h("p", { class: "hint" }, say("If someone else has the same name, go back and add a letter to yours.")),
  );
}

function notice(text) {
  return h("p", { class: "farewell", role: "status" }, text);
}

/** Without case and accents, so that "zoe" finds Zoë. */
function searchable(name) {
  return name.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase().trim().replace(/\s+/g, " ");
}
