// Notes about absent players and about requests for a seat. Each stays for as long as it is true.

import { missedText, openMissed } from "../game/missed.js";
import { submit } from "../shared/api.js";
import { fill, h, markOverflow, keyed, write } from "../shared/dom.js";
import { oneAtATime } from "../shared/forms.js";
import { recall, remember } from "../shared/storage.js";
import { brief, listed, roughly } from "../shared/words.js";
import { askToBeLetIn } from "./devices.js";

export class Notes {
  element = markOverflow(h("section", { class: "notes", "aria-label": "Notes", "aria-live": "polite" }));
  #elements = keyed(() => h("div", { class: "note" }));
  #snapshot;

  show(snapshot) {
    this.#snapshot = snapshot;
    const send = (verb, body) => () => submit(`/games/${snapshot.id}/${verb}`, body);
    const notes = [
      ...aboutYou(snapshot, send),
      ...knocks(snapshot, send),
      ...handovers(snapshot, () => this.show(this.#snapshot)),
      ...absentees(snapshot, send),
    ];
    // A note whose words change is a new one, so that its buttons never change their meaning.
    // `about` tells apart those whose words are the same, as with two long names.
    const keys = notes.map(({ text, about, buttons = {} }) => JSON.stringify([text, about, Object.keys(buttons)]));
    this.#elements.keepOnly(keys);
    fill(this.element, notes.map((note, index) => draw(this.#elements(keys[index]), note)));
  }
}

function draw(element, { title, text, buttons = {}, seconds, isUrgent }) {
  if (!element.firstChild) {
    const words = h("p", {}, title && [h("strong", {}, title), " "], text, " ", h("span", { "aria-hidden": "true" }));
    const button = ([label, work]) => h("button", { class: "button small", onclick: oneAtATime(work) }, label);
    fill(element, words, Object.entries(buttons).map(button)).toggleAttribute("data-urgent", Boolean(isUrgent));
  }
  if (seconds !== undefined) write(element.firstChild.lastChild, `(${roughly(seconds)})`);
  return element;
}

function* aboutYou({ you, status, asked, stand_ins, missed }, send) {
  const question = asked.find(({ player }) => player === you);
  if (question) {
    const text = status === "lobby" ? "If not, another player becomes the host." : "If not, a bot plays for you.";
    const buttons = { "I am here": send("back") };
    yield { title: "Are you still there?", text, seconds: question.seconds, buttons, isUrgent: true };
  }
  if (stand_ins.includes(you)) {
    yield { text: "A bot is playing for you.", buttons: { "Take my seat back": send("back") }, isUrgent: true };
  }
  if (missed) yield { title: "While you were away:", text: missedText(missed), buttons: { Details: openMissed } };
}

function* absentees({ you, status, away, overdue, asked, stand_ins }, send) {
  const canAsk = you !== null && !stand_ins.includes(you);
  for (const name of overdue.filter((other) => canAsk && other !== you)) {
    const text = `${brief(name)} ${away.includes(name) ? "is not connected" : "is taking a while"}.`;
    const label = status === "lobby" ? "Take over as host" : `Let a bot play for ${brief(name)}`;
    yield { text, about: name, buttons: { [label]: send("replace", { name }) } };
  }
  for (const { player, seconds } of asked.filter(({ player }) => player !== you)) {
    yield { text: `${brief(player)} is being asked whether they are still there.`, about: player, seconds };
  }
  const others = stand_ins.filter((name) => name !== you);
  if (others.length > 0) yield { text: `A bot is playing for ${listed(others, 3)}.` };
}

function* knocks({ id, you, status, seats, view, away, knocks }, send) {
  for (const { name, code } of knocks) {
    const answer = (let_in) => send("door", { name, code, let_in });
    if (you === null) {
      yield { text: `Waiting for a player to let you in as ${brief(name)}. Tell them your code: ${code}.` };
    } else if (away.includes(name)) {
      const text = `Someone with the code ${code} asks for ${brief(name)}'s seat, and would see that hand.`;
      yield { text, buttons: { "Let them in": answer(true), Refuse: answer(false) }, isUrgent: true };
    } else if (name === you) {
      const text = `Someone with the code ${code} has asked for your seat.`;
      yield { text, buttons: { Refuse: answer(false) } };
    }
  }
  const people = seats.filter(({ name, bot }) => !bot && !view?.resigned.includes(name));
  if (you === null && status !== "over" && knocks.length === 0 && away.length > 0 && people.length > 1) {
    yield { text: "Did you have a seat here?", buttons: { "Get my seat back": () => askToBeLetIn(id) } };
  }
}

// Each stays until it is acknowledged, so that a browser that was closed is told as well.
function* handovers({ id, you, view, handovers }, redraw) {
  const counts = new Map();
  for (const { player, by, is_you } of handovers) {
    counts.set(player, (counts.get(player) ?? 1) + 1);
    const key = `seen.${id}.${counts.get(player)}.${player}`;
    // If the other device has given the seat up, its player comes back as a spectator.
    const isConcerned = you !== null || view?.resigned.includes(player);
    if (is_you || !isConcerned || recall(key)) continue;
    const whose = player === you ? "Your" : `${brief(player)}'s`;
    const how = by === null ? "by a private link" : `let in by ${by === you ? "you" : brief(by)}`;
    const acknowledge = () => {
      remember(key, "yes");
      redraw();
    };
    const text = `${whose} seat was opened on another device, ${how}.`;
    yield { text, about: key, buttons: { OK: acknowledge }, isUrgent: player === you };
  }
}
