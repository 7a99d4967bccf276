// Notes about absent players and about requests for a seat. Each stays for as long as it is true.

import { missedText, openMissed } from "../game/missed.js";
import { farewellText } from "../game/news.js";
import { submit } from "../shared/api.js";
import { fill, h, markOverflow, keyed, set, write } from "../shared/dom.js";
import { goTo, oneAtATime } from "../shared/forms.js";
import { recall, remember } from "../shared/storage.js";
import { brief, listed, paragraph, roughly, say } from "../shared/words.js";
import { askToBeLetIn, takeOff } from "./devices.js";

export class Notes {
  element = markOverflow(h("section", { class: "notes", "aria-label": say("Notes"), "aria-live": "polite" }));
  #elements = keyed(() => h("div", { class: "note" }));
  #snapshot;

  constructor() {
    // In a frame of its own, since a size must not change while it is being observed.
    new ResizeObserver(() => requestAnimationFrame(() => this.#fitTheFirst())).observe(this.element);
  }

  show(snapshot) {
    this.#snapshot = snapshot;
    const send = (verb, body) => () => submit(`/games/${snapshot.id}/${verb}`, body);
    const unread = [...handovers(snapshot, () => this.show(this.#snapshot))];
    // A small screen shows only the first, so what has a deadline or concerns the player's own hand leads.
    const notes = [
      ...overruled(snapshot),
      ...question(snapshot, send),
      ...unread.filter(({ isUrgent }) => isUrgent),
      ...aboutYou(snapshot, send, unread.length === 0),
      ...knocks(snapshot, send),
      ...unread.filter(({ isUrgent }) => !isUrgent),
      ...absentees(snapshot, send),
    ];
    // A note whose words change is a new one, so that its buttons never change their meaning.
    // `about` tells apart those whose words are the same, as with two long names.
    const keys = notes.map(({ text, about, buttons = {} }) => JSON.stringify([text, about, Object.keys(buttons)]));
    this.#elements.keepOnly(keys);
    fill(this.element, notes.map((note, index) => draw(this.#elements(keys[index]), note)));
    this.#fitTheFirst();
  }

  /** An urgent note is never cut, since half a question could get the wrong answer. */
  #fitTheFirst() {
    const first = this.element.querySelector(":scope > [data-urgent]:first-child");
    set(this.element, { "--first": `${first?.offsetHeight ?? 0}px` });
  }
}

function draw(element, { title, text, buttons = {}, seconds, isUrgent }) {
  if (!element.firstChild) {
    const words = h("p", {}, title && [h("strong", {}, title), " "], text, " ", h("span", { "aria-hidden": "true" }));
    const button = ([label, work]) => h("button", { class: "button small", onclick: oneAtATime(work) }, label);
    const answers = h("div", { class: "note-answers" }, Object.entries(buttons).map(button));
    fill(element, words, answers.firstChild && answers).toggleAttribute("data-urgent", Boolean(isUrgent));
  }
  if (seconds !== undefined) write(element.firstChild.lastChild, `(${roughly(seconds)})`);
  return element;
}

function* overruled({ status, fixture }) {
  if (status === "over" || !fixture || fixture.counts) return;
  const buttons = { [say("Back to the tournament")]: () => goTo(`/t/${fixture.tournament}`) };
  yield { text: say("The desk has settled this table, so this game does not count."), buttons, isUrgent: true };
}

function* question({ you, status, asked }, send) {
  for (const { seconds } of asked.filter(({ player }) => player === you)) {
    const text = status === "lobby" ? say("If not, another player becomes the host.") : say("If not, a bot plays for you.");
    yield { title: say("Are you still there?"), text, seconds, buttons: { [say("I am here")]: send("back") }, isUrgent: true };
  }
}

/** The notes about a lost seat's devices go with the farewell, so that waits until they are read. */
function* aboutYou({ you, view, stand_ins, missed, farewell, fixture }, send, hasReadHandovers) {
  if (farewell) yield { text: farewellText(farewell), buttons: hasReadHandovers ? { [say("OK")]: send("dismiss") } : {}, isUrgent: true };
  if (stand_ins.includes(you)) {
    const text = paragraph(say("A bot is playing for you."), fixture?.counts && say("You forfeit unless you return."));
    yield { text, buttons: { [say("Take my seat back")]: send("back") }, isUrgent: true };
  }
  if (missed) yield { title: say("While you were away:"), text: missedText(missed, view), buttons: { [say("Details")]: openMissed } };
}

function* absentees({ you, status, away, overdue, asked, stand_ins, fixture }, send) {
  // In a tournament, bots step in by themselves.
  const canAsk = !fixture && you !== null && !stand_ins.includes(you);
  for (const name of overdue.filter((other) => canAsk && other !== you)) {
    const player = brief(name);
    const text = away.includes(name) ? say("{player} is not connected.", { player }) : say("{player} is taking a while.", { player });
    const label = status === "lobby" ? say("Take over as host") : say("Let a bot play for {player}", { player });
    yield { text, about: name, buttons: { [label]: send("replace", { name }) } };
  }
  for (const { player, seconds } of asked.filter(({ player }) => player !== you)) {
    yield { text: say("{player} is being asked whether they are still there.", { player: brief(player) }), about: player, seconds };
  }
  const others = stand_ins.filter((name) => name !== you);
  const warning = fixture?.counts && say("Whoever does not return forfeits.");
  if (others.length > 0) yield { text: paragraph(say("A bot is playing for {players}.", { players: listed(others, 3) }), warning) };
  const missing = away.filter((name) => name !== you && !stand_ins.includes(name));
  if (fixture && status === "playing" && missing.length > 0) {
    yield { text: say("Not connected: {players}. A bot will step in if need be.", { players: listed(missing, 3) }) };
  }
}

function* knocks({ id, you, status, seats, view, away, knocks, fixture }, send) {
  for (const { name, code } of knocks) {
    const player = brief(name);
    const [letIn, refuse] = [true, false].map((let_in) => send("door", { name, code, let_in }));
    if (you === null) {
      const text = say("Waiting for a player to let you in as {player}. Tell them your code: {code}.", { player, code });
      yield { text, buttons: { [say("Take it back")]: send("withdraw") } };
    } else if (away.includes(name)) {
      const text = say("Someone with the code {code} asks for {player}'s seat, and would see that hand.", { player, code });
      yield { text, buttons: { [say("Let them in")]: letIn, [say("Refuse")]: refuse }, isUrgent: true };
    } else if (name === you) {
      yield { text: say("Someone with the code {code} has asked for your seat.", { code }), buttons: { [say("Refuse")]: refuse } };
    }
  }
  const people = seats.filter(({ name, bot }) => !bot && !view?.resigned.includes(name));
  if (!fixture && you === null && status !== "over" && knocks.length === 0 && away.length > 0 && people.length > 1) {
    yield { text: say("Did you have a seat here?"), buttons: { [say("Get my seat back")]: () => askToBeLetIn(id) } };
  }
}

// Each stays until it is acknowledged, so that a browser that was closed is told as well.
function* handovers({ id, you, farewell, handovers, devices }, redraw) {
  for (const handover of handovers) {
    const { number, player, way, is_you } = handover;
    const key = `handover.${id}.${number}`;
    // Whoever has lost a seat to its other device is still told of that device.
    const isConcerned = you !== null || (farewell?.player === player && farewell.reason !== "refused");
    // A device that a rematch brought along did nothing for it, and must learn that it shares the seat.
    const isOwnDoing = is_you && way !== "rematch";
    if (isOwnDoing || !isConcerned || recall(key)) continue;
    const acknowledge = () => {
      remember(key, "yes");
      redraw();
    };
    const canBeTakenOff = !is_you && devices.some((device) => device.number === number);
    const removal = canBeTakenOff && { [say("Take device off")]: () => takeOff(id, number).then(acknowledge) };
    yield { text: handoverText(handover, you), about: key, buttons: { ...removal, [say("OK")]: acknowledge }, isUrgent: player === (you ?? farewell.player) };
  }
}

function handoverText({ player: name, way, by }, you) {
  const [player, other] = [brief(name), by && brief(by)];
  if (name === you) {
    if (way === "link") return say("Your seat was opened on another device, by a private link.");
    if (way === "knock") return say("Your seat was opened on another device, let in by {other}.", { other });
    return say("Your seat is also open on another device from the game before.");
  }
  if (way === "link") return say("{player}'s seat was opened on another device, by a private link.", { player });
  if (way === "rematch") return say("{player}'s seat is also open on another device from the game before.", { player });
  if (by === you) return say("{player}'s seat was opened on another device, let in by you.", { player });
  return say("{player}'s seat was opened on another device, let in by {other}.", { player, other });
}
