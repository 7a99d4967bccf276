// The end of a game: who won, the score sheet, a rematch, and ways to look back.

import { verdict } from "../game/news.js";
import { scoreSheet } from "../game/scores.js";
import { get, submit } from "../shared/api.js";
import { bull } from "../shared/cards.js";
import { fill, h, set, write } from "../shared/dom.js";
import { goTo, oneAtATime } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { forget } from "../shared/storage.js";
import { brief, say, sayCount } from "../shared/words.js";
import { FixtureEnd } from "./fixture-end.js";
import { openMistakes } from "./mistakes.js";
import { openStepper } from "./stepper.js";

const SPARKS = 12;

export class Result {
  #news = h("span");
  #link = h("a", {}, say("Go there"));
  #hint = h("p", { class: "rematch-news", role: "status" });
  #rematch = h("button", { class: "button primary" }, say("Rematch"));
  #offer = null;
  #fixtureEnd;

  constructor(snapshot, notes) {
    const { id, you, view, fixture } = snapshot;
    forget(`move.${id}`);
    this.#fixtureEnd = fixture && new FixtureEnd(snapshot);
    // The request names the rematch that was shown, so that joining it never creates a second one.
    const rematch = async () => {
      const next = await submit(`/games/${id}/rematch`, { id: this.#offer?.id ?? null });
      await goTo(`/g/${next.id}`);
    };
    set(this.#rematch, { onclick: oneAtATime(rematch) });
    const seat = you === null ? null : view.players.indexOf(you);
    const getRecord = async () => new Blob([JSON.stringify(await get(`/games/${id}/record`))]);
    const record = { class: "button", href: `/api/games/${id}/record`, download: true };
    const sparks = Array.from({ length: SPARKS }, (_, index) => h("i", { "--turn": index / SPARKS }));
    this.element = h(
      "div",
      { class: "result" },
      h(
        "div",
        { class: "result-head" },
        h("div", { class: "trophy" }, sparks, bull()),
        h("h1", { tabindex: -1, "aria-describedby": "verdict" }, say("Game over")),
        h("p", { class: "verdict", id: "verdict" }, verdict(view.result, you)),
        h("p", {}, why(view)),
        this.#hint,
        this.#fixtureEnd?.news,
        notes,
      ),
      h(
        "section",
        { class: "paper stack", "aria-label": say("Result") },
        scoreSheet(snapshot),
        this.#fixtureEnd?.link ?? this.#rematch,
        h(
          "div",
          { class: "actions" },
          you !== null && h("button", { class: "button", onclick: () => openMistakes(getRecord, seat) }, say("Review my game")),
          h("button", { class: "button", onclick: () => openStepper(getRecord, seat) }, say("Step through the game")),
          h("a", record, icon("download"), say("Download record")),
          h("a", { class: "button", href: "/" }, say("Home")),
        ),
      ),
    );
  }

  show(snapshot) {
    const { rematch, you } = snapshot;
    this.#fixtureEnd?.show(snapshot);
    const hasBegun = rematch?.status === "playing";
    this.#offer = rematch;
    write(this.#news, rematch ? rematchNews(rematch, you) : "");
    set(this.#link, { href: rematch && `/g/${rematch.id}` });
    fill(this.#hint, rematch && [this.#news, (you === null || hasBegun) && [" ", this.#link]]);
    set(this.#rematch, { hidden: you === null || hasBegun });
  }
}

function rematchNews({ status, player }, you) {
  if (status === "playing") return say("A rematch is under way.");
  return player === you ? say("You asked for a rematch.") : say("{player} asked for a rematch.", { player: brief(player) });
}

function why({ result, round }) {
  if (result.reason === "resignation") return say("Everyone else left the game.");
  const heads = result.ranking[0].score;
  // Translators: Follows "Ann wins!", as does the next.
  if (round === 1) return sayCount("With {count} head after 1 round.", "With {count} heads after 1 round.", heads);
  return sayCount("With {count} head after {rounds} rounds.", "With {count} heads after {rounds} rounds.", heads, { rounds: round });
}
