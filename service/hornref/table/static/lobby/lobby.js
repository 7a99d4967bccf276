// Before the game: join, invite, fill seats with bots, start.

import { sharePanel } from "../game/share.js";
import { submit } from "../shared/api.js";
import { avatar } from "../shared/avatars.js";
import { fan } from "../shared/cards.js";
import { fill, h, keyed, set, write } from "../shared/dom.js";
import { field, form, nameInput, oneAtATime, select } from "../shared/forms.js";
import { icon, iconButton } from "../shared/icons.js";
import { warn } from "../shared/notices.js";
import { tags } from "../shared/options.js";
import { remember } from "../shared/storage.js";
import { brief, listed, paragraph, say } from "../shared/words.js";
import { watchForOtherTab } from "./other-tabs.js";

const STRENGTHS = [
  // Translators: This and the next two say how well a bot plays.
  ["expert", say("Tough"), say("tough bot")],
  ["greedy", say("Fair"), say("fair bot")],
  ["random", say("Easy"), say("easy bot")],
];

export class Lobby {
  #path;
  #names = [];
  #heading = h("h1", { tabindex: -1 });
  #count = h("h2", { id: "seated", "aria-live": "polite" });
  #list = h("ul", { class: "guests", "aria-labelledby": "seated" });
  #line = keyed(() => h("li"));
  #removeButton = keyed((name) => this.#makeRemoveButton(name));
  #guests = h("section", { class: "paper stack" });
  #hint = h("p", { class: "hint centred", id: "lobby-hint" });
  #joinOrShare = h("section", { class: "paper stack" });
  #otherTabNote = h("p", { class: "lobby-note", role: "status" });
  #absentNote = h("p", { class: "lobby-note", role: "status" });
  #stopLooking;
  #joinForm;
  #full = h("p", {}, say("Every seat is taken. Stay here to watch the game."));
  #strength = select("strength", STRENGTHS);
  #addBot = h("button", { class: "button", "data-repeatable": true, onclick: () => this.#seatBot() }, icon("bot"), say("Add bot"));
  #botRow = h("div", { class: "bot-row" }, this.#addBot, this.#strength);
  #start = h("button", { class: "button primary", "aria-describedby": "lobby-hint" }, say("Start"));

  constructor(snapshot, notes, site) {
    this.#path = `/games/${snapshot.id}`;
    set(this.#strength, { "aria-label": say("Strength of the next bot") });
    set(this.#start, { onclick: oneAtATime(() => submit(`${this.#path}/start`, { seats: this.#names })) });
    if (snapshot.you === null) this.#joinForm = this.#makeJoinForm();
    else {
      fill(this.#joinOrShare, sharePanel(snapshot, site));
      this.#stopLooking = watchForOtherTab(snapshot.id, () => this.#explainOtherTab(snapshot.you));
    }
    const lobby = h(
      "div",
      { class: "lobby", "data-seated": snapshot.you !== null },
      h(
        "div",
        { class: "lobby-head" },
        fan(snapshot.listing.heads),
        this.#heading,
        h("ul", { class: "tags" }, tags(snapshot).map((tag) => h("li", { class: "badge" }, tag))),
        this.#absentNote,
        this.#otherTabNote,
      ),
      this.#joinOrShare,
      this.#guests,
    );
    this.element = h("div", { class: "lobby-page" }, notes, lobby);
    this.show(snapshot);
  }

  show(snapshot) {
    const { seats, you, owner, listing, absent } = snapshot;
    this.#names = seats.map(({ name }) => name);
    const isFull = seats.length >= listing.max_players;
    const isShort = seats.length < listing.min_players;
    write(this.#heading, you === null ? say("{player} invites you", { player: owner }) : say("Gather your herd"));
    write(this.#absentNote, absent.length > 0 ? say("Not here yet: {players}", { players: listed(absent, 4) }) : "");
    write(this.#count, say("Players · {seated} of {most}", { seated: seats.length, most: listing.max_players }));
    fill(this.#list, seats.map((seat) => this.#guest(seat, snapshot)));

    if (you === null) fill(this.#joinOrShare, isFull ? this.#full : this.#joinForm);
    set(this.#addBot, { disabled: isFull });
    set(this.#start, { disabled: isShort });
    const ownerHint = isShort ? say("Invite a friend or add a bot first.") : say("You are the host: press Start when everyone is here.");
    write(this.#hint, you === owner ? ownerHint : say("Waiting for {player} to begin.", { player: owner }));
    // Above the list, say("Add bot") stays under the finger while the list grows.
    const [above, below] = you === owner ? [this.#botRow, [this.#start, this.#hint]] : [this.#hint];
    fill(this.#guests, this.#count, above, this.#list, below);
  }

  close() {
    this.#stopLooking?.();
  }

  // Whoever tries the table alone opens the link in a second tab, and expects a second seat.
  #explainOtherTab(you) {
    const way = say("For a second player, open the link in a private window.");
    write(this.#otherTabNote, paragraph(say("You are {player} in every tab of this browser.", { player: brief(you) }), way));
  }

  #guest({ name, bot }, { seats, you, owner, away }) {
    const strength = STRENGTHS.find(([id]) => id === bot)?.[2];
    const roles = [name === you && say("you"), name === owner && say("host"), strength, away.includes(name) && say("not connected")];
    return fill(
      set(this.#line(name), { "data-away": away.includes(name) }),
      avatar(seats, name),
      h("bdi", { class: "clipped" }, name),
      h("small", {}, roles.filter(Boolean).join(" · ")),
      you === owner && name !== you && this.#removeButton(name),
    );
  }

  #makeRemoveButton(name) {
    return iconButton("close", say("Remove {player}", { player: name }), oneAtATime(() => submit(`${this.#path}/remove`, { name })));
  }

  #makeJoinForm() {
    const name = nameInput();
    const join = async () => {
      await submit(`${this.#path}/join`, { name: name.value });
      remember("name", name.value.trim());
    };
    return form(join, say("Join"), field(say("Your name"), name));
  }

  // Not through oneAtATime, so that three quick taps add three bots.
  #seatBot() {
    const request = submit(`${this.#path}/bots`, { bot: this.#strength.value });
    request.catch((failure) => warn(failure.message));
  }
}
