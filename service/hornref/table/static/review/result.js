// The end of a game: who won, the score sheet, a rematch and the record.

import { verdict } from "../game/news.js";
import { scoreSheet } from "../game/scores.js";
import { submit } from "../shared/api.js";
import { bull } from "../shared/cards.js";
import { fill, h, set, write } from "../shared/dom.js";
import { goTo, oneAtATime } from "../shared/forms.js";
import { icon } from "../shared/icons.js";
import { forget } from "../shared/storage.js";
import { brief, counted } from "../shared/words.js";
import { openReview } from "./review.js";

const SPARKS = 12;

export class Result {
  #news = h("span");
  #link = h("a", {}, "Go there");
  #hint = h("p", { class: "rematch-news", role: "status" });
  #rematch = h("button", { class: "button primary" }, "Rematch");
  #offer = null;

  constructor(snapshot, notes) {
    const { id, you, view } = snapshot;
    forget(`move.${id}`);
    // The request names the rematch that was shown, so that joining it never creates a second one.
    const rematch = async () => {
      const next = await submit(`/games/${id}/rematch`, { id: this.#offer?.id ?? null });
      await goTo(`/g/${next.id}`);
    };
    set(this.#rematch, { onclick: oneAtATime(rematch) });
    const record = { class: "button", href: `/api/games/${id}/record`, download: true };
    const sparks = Array.from({ length: SPARKS }, (_, index) => h("i", { "--turn": index / SPARKS }));
    this.element = h(
      "div",
      { class: "result" },
      h(
        "div",
        { class: "result-head" },
        h("div", { class: "trophy" }, sparks, bull()),
        h("h1", { tabindex: -1, "aria-describedby": "verdict" }, "Game over"),
        h("p", { class: "verdict", id: "verdict" }, verdict(view.result, you)),
        h("p", {}, why(view)),
        this.#hint,
        notes,
      ),
      h(
        "section",
        { class: "paper stack", "aria-label": "Result" },
        scoreSheet(snapshot),
        this.#rematch,
        h(
          "div",
          { class: "actions" },
          h("button", { class: "button", onclick: oneAtATime(() => openReview(snapshot)) }, "Step through the game"),
          h("a", record, icon("download"), "Download record"),
          h("a", { class: "button", href: "/" }, "Home"),
        ),
      ),
    );
  }

  show({ rematch, you }) {
    const hasBegun = rematch?.status === "playing";
    const asker = rematch?.player === you ? "You" : rematch && brief(rematch.player);
    this.#offer = rematch;
    write(this.#news, hasBegun ? "A rematch is under way. " : `${asker} asked for a rematch. `);
    set(this.#link, { href: rematch && `/g/${rematch.id}` });
    fill(this.#hint, rematch && [this.#news, (you === null || hasBegun) && this.#link]);
    set(this.#rematch, { hidden: you === null || hasBegun });
  }
}

function why({ result, round }) {
  if (result.reason === "resignation") return "Everyone else left the game.";
  return `With ${counted(result.ranking[0].score, "head")} after ${counted(round, "round")}.`;
}
