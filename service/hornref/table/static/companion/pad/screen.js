// The score pad for 6 nimmt!

import { bull } from "../../shared/cards.js";
import { fill, h, unseen, write } from "../../shared/dom.js";
import { ending } from "../../shared/options.js";
import { counted } from "../../shared/words.js";
import { Mistake, complain, enterMovesOn, numberIn, numberInput } from "../fields.js";
import { colour, face, faceAndName, short, stillPlaying } from "../players.js";
import { resultSheet, verdict } from "../result.js";
import { present } from "../screens.js";
import { gameTools } from "../tools.js";

/** Returns the function that draws the game as it is now. */
export function padScreen(game) {
  const tools = gameTools(game);
  const totals = h("p", { class: "unseen", role: "status" });
  const screen = h("div", { class: "page" });
  return (isUndo) => {
    const { view } = game.position;
    const dispute = h("a", { class: "button quiet", href: `#dispute/${game.saved.id}` }, "Settle a dispute");
    fill(screen, totals, view.result ? theEnd(game) : [roundForm(game), dispute], pastRounds(view));
    present(screen, { title: game.saved.title, tools: tools() });
    // The latest round is the one to check, and a phone has room for few.
    screen.querySelector(".past")?.scrollTo({ left: screen.querySelector("table").offsetWidth });
    const spoken = view.players.map((player) => `${player} ${view.scores[player]}`).join(", ");
    write(totals, `${isUndo ? "Undone. " : ""}Totals: ${spoken}.`);
  };
}

function roundForm(game) {
  const { view } = game.position;
  const draft = new Map(Object.entries(game.saved.draft ?? {}));
  const inputs = new Map(stillPlaying(view).map((name) => [name, numberInput(`Heads for ${name}`, draft.get(name))]));
  const byPlayer = (read) => Object.fromEntries([...inputs].map(([name, input]) => [name, read(input, name)]));
  const complaint = h("p", { class: "complaint", role: "alert" });

  async function onsubmit(event) {
    event.preventDefault();
    write(complaint, "");
    try {
      await game.report([{ type: "score_round", heads: byPlayer(typedHeads), step: view.step }]);
    } catch (failure) {
      complain(complaint, reworded(failure));
    }
  }

  const oninput = () => game.keep({ draft: byPlayer((input) => input.value) });
  const lines = h("ul", { class: "tally" }, view.players.map((name) => tallyLine(view, name, inputs.get(name))));
  enterMovesOn(lines);
  return h(
    "form",
    { class: "paper stack", onsubmit, oninput },
    h("div", {}, h("h1", { tabindex: -1 }, `Round ${view.round}`), h("p", { class: "hint" }, ending(view.options))),
    h("div", { class: "tally-head", "aria-hidden": "true" }, h("span", {}, "Total"), h("span", {}, "This round")),
    lines,
    complaint,
    h("button", { class: "button primary" }, "Add the round"),
  );
}

function typedHeads(input, name) {
  const heads = numberIn(input);
  if (heads === null) throw new Mistake(`Type the heads for ${short(name)}, or 0 for none.`, input);
  if (Number.isNaN(heads)) throw new Mistake(`“${input.value.trim()}” is not a number of heads.`, input);
  return heads;
}

function reworded(failure) {
  const { total, minimum, maximum } = failure.errors?.[0]?.params ?? {};
  if (total === undefined) return failure;
  const range = `this round must come to between ${minimum} and ${maximum}`;
  return new Mistake(`That makes ${counted(total, "head")}, but ${range}. Is there a typing mistake?`);
}

function tallyLine({ players, scores, options }, name, input) {
  const share = options.max_score ? Math.min(scores[name] / options.max_score, 1) : null;
  const gauge = share !== null && h("span", { class: "gauge", "--share": share, "--colour": colour(players, name) });
  return h(
    "li",
    {},
    face(players, name),
    h("span", { class: "tally-name" }, h("bdi", { class: "clipped" }, name), gauge),
    h("b", { class: "total" }, unseen(" has "), scores[name]),
    input ?? h("small", {}, "left"),
  );
}

function pastRounds({ players, round_scores: rounds }) {
  if (rounds.length === 0) return null;
  const head = h("tr", {}, ["Round", ...rounds.map((_, index) => index + 1)].map((x) => h("th", { scope: "col" }, x)));
  const line = (name) => {
    const label = h("th", { scope: "row" }, h("span", {}, faceAndName(players, name)));
    return h("tr", {}, label, rounds.map((heads) => h("td", {}, heads[name])));
  };
  const table = h("table", {}, h("thead", {}, head), h("tbody", {}, players.map(line)));
  return h("section", { class: "past", tabindex: 0, "aria-label": "Rounds so far" }, table);
}

function theEnd(game) {
  const { view } = game.position;
  const haveLeft = view.result.reason === "resignation";
  const why = haveLeft ? "Everyone else left the game." : `After ${counted(view.round, "round")}.`;
  const detail = ({ player, score }) => (view.resigned.includes(player) ? "left the game" : counted(score, "head"));
  return [
    h("header", { class: "cheer" }, bull(), h("h1", { tabindex: -1 }, verdict(view)), h("p", {}, why)),
    resultSheet(game, detail),
  ];
}
