// Rhino Hero: whose turn it is, what to do, and the tower so far.

import { fill, h, set, unseen, write } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { say, sayCount } from "../../shared/words.js";
import { picture } from "../pictures.js";
import { called, colour, face, nameTag, stillPlaying } from "../players.js";
import { resultSheet, verdict } from "../result.js";
import { titleOf } from "../saved.js";
import { present } from "../screens.js";
import { askWho, gameTools, report } from "../tools.js";
import { choiceButtons } from "./choices.js";
import { drawTower } from "./drawing.js";
import { news, standing, takenBack, task, whyItEnded } from "./words.js";

/** The letters that the verdict leaves room for, even if the winner has a short name. */
const LONG_WORD = 9;

export function towerScreen(game) {
  const tools = gameTools(game);
  const builders = h("ul", { class: "builders", "aria-label": say("Players") });
  const plot = h("div", { class: "plot" });
  const bulletin = h("div", { class: "bulletin", role: "status" });
  const call = h("div", { class: "call" });
  const ground = h("div", { class: "ground" });
  const scene = h("div", { class: "scene" }, bulletin, plot, h("div", { class: "speech" }, call));
  const screen = h("div", { class: "site" }, builders, scene, ground);
  const question = h("p", { class: "question", id: "question" });

  function drawTurn({ view, choices }) {
    const [player] = view.awaiting;
    const taps = choices.filter(([action]) => action.player === player);
    const [instruction, asked] = task(view, taps.flat());
    const shown = called(view.players, player);
    const name = h("bdi", { class: "name", "--letters": [...shown].length }, shown);
    const todo = h("span", { class: "task" }, view.phase === "move_rhino" && picture("rhino"), instruction);
    // A new heading each time, since a screen reader says nothing if the focus stays where it is.
    const heading = h("h1", { tabindex: -1 }, name, unseen(": "), todo);
    set(call, { "--colour": colour(view.players, player) });
    fill(call, heading);
    write(question, asked);

    const buttons = choiceButtons(view, taps, (tap) => report(game, tap));
    const group = h("div", { class: "choices", role: "group", "aria-labelledby": "question" }, question, buttons);
    const label = [picture("fallen"), say("The tower fell")];
    const fell = h("button", { class: "button fell", onclick: askWhoToppledIt }, label);
    fill(ground, group, view.phase !== "count_symbols" && fell);
  }

  function askWhoToppledIt() {
    const { view } = game.position;
    const builderFirst = new Set([view.active, ...stillPlaying(view)]);
    const comfort = say("Never mind. It happens to every hero.");
    askWho(game, say("Who made it fall?"), comfort, "collapse", [...builderFirst]);
  }

  function drawEnd({ view }) {
    const words = view.result.winners.flatMap((player) => called(view.players, player).split(" "));
    const letters = Math.max(LONG_WORD, ...words.map((word) => [...word].length));
    const heading = h("h1", { tabindex: -1, class: "verdict", "--letters": letters }, verdict(view));
    set(call, { "--colour": "var(--gold)" });
    fill(call, heading, h("p", {}, whyItEnded(view)));
    fill(ground, resultSheet(game, (line) => standing(view, line)));
  }

  function draw() {
    const { view, undone } = game.position;
    if (view.result) drawEnd(game.position);
    else drawTurn(game.position);
    set(screen, { "data-phase": view.phase });
    fill(builders, view.players.map((player) => builder(view, player)));
    // After an undo, the events of the last tap are old: the players have acted on them already.
    fill(plot, drawTower(view, undone ? [] : view.events));
    if (undone) fill(bulletin, undoNote(view, undone), unseen(call.textContent));
    else fill(bulletin, !view.result && news(view).map(headline));
    present(screen, { title: titleOf(game.saved), tools: tools(), scenery: "sky", fixture: game.saved.fixture });
  }

  return { draw };
}

function builder(view, player) {
  const hasLeft = !stillPlaying(view).includes(player);
  const isAsked = view.awaiting[0] === player;
  const roofs = view.hand_sizes[player];
  const hand = h("span", { class: "hand", "aria-hidden": "true" }, hasLeft ? icon("leave") : [picture("hand"), roofs]);
  return h(
    "li",
    { "aria-current": isAsked && "true", "data-left": hasLeft, "--colour": colour(view.players, player) },
    face(view.players, player),
    hand,
    h("span", { class: "builder-name", "aria-hidden": "true" }, nameTag(view.players, player)),
    unseen(
      hasLeft
        ? say("{player} has left the game.", { player })
        : sayCount("{player} has {count} roof.", "{player} has {count} roofs.", roofs, { player }),
    ),
  );
}

function undoNote(view, events) {
  const [tapped, toDo] = takenBack(view, events);
  // Translators: Followed by a sentence that is struck out.
  const words = h("span", {}, say("Taken back:"), " ", h("s", {}, tapped), " ", toDo);
  return h("p", { class: "headline undone" }, picture("undo"), words);
}

function headline([symbol, text]) {
  return h("p", { class: "headline", "data-symbol": symbol }, symbol && picture(`symbol-${symbol}`), text);
}
