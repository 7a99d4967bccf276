// Rhino Hero: whose turn it is, what to do, and the tower so far.

import { fill, h, set, unseen, write } from "../../shared/dom.js";
import { counted } from "../../shared/words.js";
import { picture } from "../pictures.js";
import { colour, face, stillPlaying } from "../players.js";
import { resultSheet, verdict } from "../result.js";
import { present } from "../screens.js";
import { askWho, gameTools, report } from "../tools.js";
import { choiceButtons } from "./choices.js";
import { drawTower } from "./drawing.js";
import { news, standing, task, whyItEnded } from "./words.js";

/** Returns the function that draws the game as it is now. */
export function towerScreen(game) {
  const tools = gameTools(game);
  const builders = h("ul", { class: "builders", "aria-label": "Players" });
  const plot = h("div", { class: "plot" });
  const bulletin = h("div", { class: "bulletin", role: "status" });
  const call = h("div", { class: "call" });
  const ground = h("div", { class: "ground" });
  const scene = h("div", { class: "scene" }, plot, h("div", { class: "speech" }, bulletin, call));
  const screen = h("div", { class: "site" }, builders, scene, ground);
  const question = h("p", { class: "question", id: "question" });

  function drawTurn({ view, choices }) {
    const [player] = view.awaiting;
    const taps = choices.filter(([action]) => action.player === player);
    const [instruction, asked] = task(view, taps.flat());
    const name = h("bdi", { class: "name", "--letters": [...player].length }, player);
    const todo = h("span", { class: "task" }, view.phase === "move_rhino" && picture("rhino"), instruction);
    // A new heading each time, since a screen reader says nothing if the focus stays where it is.
    const heading = h("h1", { tabindex: -1 }, name, unseen(": "), todo);
    set(call, { "--colour": colour(view.players, player) });
    fill(call, heading);
    write(question, asked);

    const buttons = choiceButtons(view, taps, (tap) => report(game, tap));
    const group = h("div", { class: "choices", role: "group", "aria-labelledby": "question" }, question, buttons);
    const fell = h("button", { class: "button fell", onclick: askWhoToppledIt }, picture("fallen"), "The tower fell");
    fill(ground, group, view.phase !== "count_symbols" && fell);
  }

  function askWhoToppledIt() {
    const { view } = game.position;
    const builderFirst = new Set([view.active, ...stillPlaying(view)]);
    askWho(game, "Who made it fall?", "Never mind. It happens to every hero.", "collapse", [...builderFirst]);
  }

  function drawEnd({ view }) {
    const words = verdict(view);
    const letters = Math.max(...words.split(" ").map((word) => [...word].length));
    const heading = h("h1", { tabindex: -1, class: "verdict", "--letters": letters }, words);
    set(call, { "--colour": "var(--gold)" });
    fill(call, heading, h("p", {}, whyItEnded(view)));
    fill(ground, resultSheet(game, (line) => standing(view, line)));
  }

  return (isUndo) => {
    const { view } = game.position;
    if (view.result) drawEnd(game.position);
    else drawTurn(game.position);
    set(screen, { "data-phase": view.phase });
    fill(builders, view.players.map((player) => builder(view, player)));
    fill(plot, drawTower(view));
    const headlines = view.result ? [] : news(view).map(headline);
    fill(bulletin, isUndo && unseen(`Undone. ${call.textContent}`), headlines);
    present(screen, { title: game.saved.title, tools: tools(), scenery: "sky" });
  };
}

function builder(view, player) {
  const hasLeft = !stillPlaying(view).includes(player);
  const isAsked = view.awaiting[0] === player;
  const roofs = view.hand_sizes[player];
  const hand = h("span", { class: "hand", "aria-hidden": "true" }, hasLeft ? "left" : [picture("hand"), roofs]);
  return h(
    "li",
    { "aria-current": isAsked && "true", "data-left": hasLeft, "--colour": colour(view.players, player) },
    face(view.players, player),
    hand,
    h("bdi", { class: "clipped" }, player),
    unseen(hasLeft ? " has left the game" : ` has ${counted(roofs, "roof")}`),
  );
}

function headline([symbol, text]) {
  return h("p", { class: "headline", "data-symbol": symbol }, symbol && picture(`symbol-${symbol}`), text);
}
