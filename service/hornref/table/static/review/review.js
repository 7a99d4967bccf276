// Steps through a finished game, with every hand shown. Each step is what the referee's replay says.

import { eventText } from "../game/news.js";
import { Rows } from "../game/rows.js";
import { load } from "../shared/api.js";
import { avatar } from "../shared/avatars.js";
import { bull, cardFace } from "../shared/cards.js";
import { fill, h, set, unseen, write } from "../shared/dom.js";
import { openDialog } from "../shared/frame.js";
import { icon } from "../shared/icons.js";
import { rowsAfter } from "../shared/row-events.js";
import { counted } from "../shared/words.js";

export async function openReview(snapshot) {
  const { id, seats, you, listing } = snapshot;
  const { frames, stand_ins } = await load(`/games/${id}/replay`);
  const steps = stepsOf(frames, snapshot);
  const rows = new Rows(snapshot, null);
  const title = h("h3", { class: "review-title" });
  const story = h("p", { class: "review-story", role: "status" });
  const hands = h("ul", { class: "review-hands", "aria-label": "Hands" });
  const slider = h("input", { type: "range", min: 0, max: steps.length - 1, value: 0, "aria-label": "Step", oninput: draw });
  const stepper = (label, picture, by) =>
    h("button", { class: "button", "aria-label": label, onclick: () => go(by) }, icon(picture));

  function go(by) {
    slider.valueAsNumber += by;
    draw();
  }

  function draw() {
    const step = steps[slider.valueAsNumber];
    write(title, step.title);
    write(story, step.events.map((event) => eventText(event, { you })).filter(Boolean).join(" "));
    set(slider, { "aria-valuetext": step.title });
    rows.draw({ rows: step.rows, placedBy: step.placedBy, rowCosts: new Map() }, []);
    fill(hands, seats.map(({ name }) => handOf(name, step)));
  }

  function handOf(name, step) {
    const played = step.played.get(name);
    const cards = [...new Set([...step.hands[name], played ?? []].flat())].sort((a, b) => a - b);
    const faces = cards.map((card) => set(cardFace(card, listing.heads[card]), { "data-played": card === played }));
    const spoken = `: ${counted(step.scores[name], "head")}. ${cards.join(", ")}${played ? `. Plays ${played}` : ""}`;
    const byBot = stand_ins[name]?.steps.includes(step.decision) && h("small", {}, "by a bot");
    const score = h("b", { "aria-hidden": "true" }, bull(), step.scores[name]);
    const who = h("span", { class: "who" }, avatar(seats, name), h("bdi", { class: "clipped" }, name), unseen(spoken), byBot, score);
    return h("li", {}, who, h("span", { class: "review-cards" }, faces));
  }

  const controls = h("div", { class: "review-controls" }, stepper("Previous step", "back", -1), slider, stepper("Next step", "next", 1));
  const dialog = openDialog("Step by step", [controls, title, h("div", { class: "review-rows" }, rows.element), hands, story], "review felt");
  dialog.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && event.target !== slider) go(by);
  });
  draw();
}

/** A frame that ends one round also deals the next, so it makes two steps. */
function stepsOf(frames, { view }) {
  const steps = [];
  const everyone = (value) => Object.fromEntries(view.players.map((player) => [player, value]));
  const table = { rows: [], scores: everyone(0), played: new Map(), placedBy: new Map() };
  let [round, stage, turn, events, decision] = [0, "", 0, [], 0];

  function addStep(hands) {
    if (events.length === 0) return;
    steps.push({ ...structuredClone(table), title: `Round ${round}, ${stage}`, hands, events, decision });
    events = [];
  }

  function markPlayed(plays) {
    table.played = new Map(plays.map(({ player, card }) => [player, card]));
    table.placedBy = new Map();
  }

  for (const frame of frames) {
    for (const event of frame.events) {
      const { type, player, card } = event;
      if (type === "round_started") {
        addStep(everyone([]));
        [round, stage, turn] = [event.round, "the deal", 0];
        markPlayed([]);
      } else if (type === "card_drafted") {
        stage = "the draft";
        markPlayed([event]);
      } else if (type === "cards_revealed") {
        stage = `turn ${++turn}`;
        markPlayed(event.plays);
      } else if (type === "row_taken") table.scores[player] += event.heads;
      else if (type === "card_placed") table.placedBy.set(card, player);
      table.rows = rowsAfter(table.rows, event);
      events.push(event);
    }
    addStep({ ...everyone([]), ...frame.hands });
    decision = frame.step;
  }
  return steps;
}
