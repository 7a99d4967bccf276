// The form for one round's heads: the next round, or an earlier one that is being corrected.

import { h, set, unseen, write } from "../../shared/dom.js";
import { Mistake, complain, enterMovesOn, numberIn, numberInput } from "../../shared/fields.js";
import { ending } from "../../shared/options.js";
import { paragraph, say } from "../../shared/words.js";
import { roundAt, roundsIn, withoutDraft } from "../changes.js";
import { called, colour, face, nameTag, stillPlaying } from "../players.js";

export function nextRoundForm(game) {
  const { view } = game.position;
  const most = view.options.max_score;
  return roundForm(game, {
    round: roundsIn(game.taps).length + 1,
    entered: new Map(stillPlaying(view).map((name) => [name, ""])),
    heading: say("Round {round}", { round: view.round }),
    hint: ending(view.options),
    columns: [say("Total"), say("This round")],
    standing: (name) => ({ number: view.scores[name], share: most ? view.scores[name] / most : null }),
    send: (heads) => game.report([{ type: "score_round", heads, step: view.step }]),
    buttons: h("button", { class: "button primary" }, say("Add the round")),
  });
}

/** It has fields for those who played that round, whoever has left since. */
export function correctionForm(game, { number: round, index, heads: before }, correct) {
  const entered = new Map(Object.entries(before));

  function close() {
    if (game.isBusy) return;
    game.keep(withoutDraft(game.saved, round));
    correct(null);
  }

  function send(heads) {
    const isUnchanged = [...entered].every(([name, old]) => heads[name] === old);
    return isUnchanged ? close() : game.correct(index, [{ ...game.taps[index][0], heads }]);
  }

  const cancel = h("button", { type: "button", class: "button", onclick: close }, say("Cancel"));
  return roundForm(game, {
    round,
    entered,
    heading: say("Correct round {round}", { round }),
    hint: say("The other rounds stay as they are."),
    // Translators: Above two narrow columns: a round's heads as they were entered, and as they should be.
    columns: [say("Was"), say("Should be")],
    standing: (name) => ({ number: entered.get(name) }),
    send,
    buttons: h("div", { class: "actions" }, cancel, h("button", { class: "button primary" }, say("Save"))),
  });
}

/** `entered` has the players who get a field, and what it holds until something is typed. */
function roundForm(game, { round, entered, heading, hint, columns, standing, send, buttons }) {
  const { players } = game.position.view;
  const complaint = h("p", { class: "complaint", role: "alert" });
  const inputs = new Map([...entered.keys()].map((name) => [name, headsInput(name)]));

  function headsInput(player) {
    const oninput = ({ target }) => {
      const isCalledBack = game.type(round, { [player]: target.value });
      if (isCalledBack) write(complaint, say("You have changed a number. Tap the button again when all are right."));
    };
    return set(numberInput(say("Heads for {player}", { player })), { oninput });
  }

  function refresh() {
    const draft = new Map(Object.entries(game.saved.drafts?.[round] ?? {}));
    for (const [name, input] of inputs) {
      const text = String(draft.get(name) ?? entered.get(name));
      if (input.value !== text) input.value = text;
    }
  }

  function typedHeads([name, input]) {
    const heads = numberIn(input);
    const player = called(players, name);
    if (heads === null) throw new Mistake(say("Type the heads for {player}, or 0 for none.", { player }), input);
    if (Number.isNaN(heads)) throw new Mistake(say("Give each player's heads as a whole number, 0 or more."), input);
    return [name, heads];
  }

  /** A round that did not count is first checked when a correction makes it count. */
  function located(failure) {
    const refused = roundAt(game.taps, failure.errors?.[0]?.tap) ?? round;
    if (refused === round) return failure;
    return new Mistake(paragraph(say("Correct round {round} first.", { round: refused }), failure.message));
  }

  async function onsubmit(event) {
    event.preventDefault();
    write(complaint, "");
    try {
      await send(Object.fromEntries([...inputs].map(typedHeads)));
    } catch (failure) {
      complain(complaint, located(failure));
    }
  }

  function line(name) {
    const { number, share } = standing(name);
    const gauge = share != null && h("span", { class: "gauge", "--share": share, "--colour": colour(players, name) });
    return h(
      "li",
      {},
      face(players, name),
      h("span", { class: "tally-name" }, nameTag(players, name), gauge),
      h("b", { class: "total" }, unseen(` ${columns[0]} `), number),
      // Translators: In place of the field of a player who has left the game. It must be very short.
      inputs.get(name) ?? h("small", {}, say("has left")),
    );
  }

  const lines = h("ul", { class: "tally" }, players.map(line));
  enterMovesOn(lines);
  refresh();
  const element = h(
    "form",
    { class: "paper stack", onsubmit },
    h("div", {}, h("h1", { tabindex: -1 }, heading), h("p", { class: "hint" }, hint)),
    h("div", { class: "tally-head", "aria-hidden": "true" }, columns.map((column) => h("span", {}, column))),
    lines,
    complaint,
    buttons,
  );
  return { element, refresh };
}
