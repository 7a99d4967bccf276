// The end of a game: who won, the score sheet, a rematch and the record.

import { insist, post } from "./api.js";
import { bull } from "./cards.js";
import { h, write } from "./dom.js";
import { goTo, oneAtATime } from "./forms.js";
import { icon } from "./icons.js";
import { verdict } from "./news.js";
import { scoreSheet } from "./scores.js";
import { brief, counted } from "./words.js";

const SPARKS = 12;

export class Result {
  #hint = h("p", { class: "rematch-news", role: "status" });

  constructor(snapshot) {
    const { id, you, view } = snapshot;
    const rematch = oneAtATime(async () => {
      const next = await insist(() => post(`/games/${id}/rematch`));
      await goTo(`/g/${next.id}`);
    });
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
      ),
      h(
        "section",
        { class: "paper stack", "aria-label": "Result" },
        scoreSheet(snapshot),
        you !== null && h("button", { class: "button primary", onclick: rematch }, "Rematch"),
        h(
          "div",
          { class: "actions" },
          h("a", record, icon("download"), "Download record"),
          h("a", { class: "button", href: "/" }, "Home"),
        ),
      ),
    );
  }

  show({ rematch, you }) {
    const link = rematch && you === null ? h("a", { href: `/g/${rematch.id}` }, "Go there") : "";
    const isNews = rematch && rematch.player !== you;
    write(this.#hint, isNews ? `${brief(rematch.player)} asked for a rematch. ` : "");
    this.#hint.append(link);
  }
}

function why({ result, round }) {
  if (result.reason === "resignation") return "Everyone else left the game.";
  return `With ${counted(result.ranking[0].score, "head")} after ${counted(round, "round")}.`;
}
