// Acts out the referee's events one after another. It decides nothing: each event says what
// moved where. The server's clock allows for these pauses (game/clock.py).

import { moveText } from "../game/missed.js";
import { roundSummary } from "../game/scores.js";
import { flyAway, pause, pop, turnOver } from "../shared/motion.js";
import { toast, warn } from "../shared/notices.js";
import { rowsAfter } from "../shared/row-events.js";
import { brief, say } from "../shared/words.js";
import { FACE_DOWN } from "./scene.js";

const ACTS = {
  round_started({ scene, view }, event) {
    Object.assign(scene, { rows: rowsAfter(scene.rows, event), hand: [], active: null });
    for (const marks of [scene.played, scene.placedBy, scene.took]) marks.clear();
    scene.pool = view.phase === "draft" ? [...view.deck] : null;
  },

  hand_dealt(board, { cards }) {
    board.scene.hand = [...cards];
    board.draw();
    cards.forEach((card, index) => turnOver(board.hand.cardElement(card), index * 45));
  },

  async rows_started(board, event) {
    const rows = rowsAfter(board.scene.rows, event);
    Object.assign(board.scene, { rows, pool: null, active: null });
    board.draw();
    rows.forEach(([card], index) => turnOver(board.rows.cardElement(card), 150 + index * 90));
    await pause(700);
  },

  async card_drafted(board, { player, card }) {
    const { scene } = board;
    scene.active = player;
    board.draw();
    const picked = board.pool.cardElement(card);
    if (picked) flyAway(picked, board.seats.spotOf(player), { duration: 380 });
    await pause(400);
    scene.pool = scene.pool?.filter((other) => other !== card);
    if (player === board.you) scene.hand = [...scene.hand, card].sort((a, b) => a - b);
  },

  card_chosen(board, { player, card }) {
    if (player === board.you) board.scene.chosen = card;
    board.scene.played.set(player, FACE_DOWN);
    board.draw();
    pop(board.seats.cardElement(player));
  },

  async cards_revealed(board, { plays }) {
    const { scene } = board;
    await pause(250);
    scene.placedBy.clear();
    scene.took.clear();
    scene.chosen = null;
    for (const { player, card } of plays) scene.played.set(player, card);
    scene.hand = scene.hand.filter((held) => !plays.some(({ card }) => card === held));
    board.draw();
    plays.forEach(({ player }, index) => turnOver(board.seats.cardElement(player), index * 40));
    await pause(950);
  },

  async row_taken(board, event) {
    const { player, row, cards, heads, reason } = event;
    const { scene } = board;
    Object.assign(scene, { active: player, takenRow: row });
    if (reason === "sixth_card") {
      // The sixth card is shown in the row before the five are taken, at the end where it fits.
      const card = (scene.sixthCard = scene.played.get(player));
      bringToRow(board, { type: "card_placed", player, card, row, side: card < cards[0] ? "left" : "right" });
    } else board.draw();
    await pause(750);

    const seat = board.seats.spotOf(player);
    cards.forEach((card, index) => {
      flyAway(board.rows.cardElement(card), seat, { duration: 420, delay: index * 55 });
    });
    await pause(650);
    scene.rows = rowsAfter(scene.rows, event);
    scene.scores.set(player, scene.scores.get(player) + heads);
    scene.took.set(player, heads);
    scene.takenRow = scene.sixthCard = null;
    board.draw();
    pop(board.seats.tookElement(player));
  },

  async card_placed(board, event) {
    board.scene.active = event.player;
    if (!board.scene.rows[event.row].includes(event.card)) bringToRow(board, event);
    await pause(600);
  },

  async round_ended(board, event) {
    board.scene.active = null;
    board.draw();
    if (board.view.result) return pause(700);
    board.overlay(roundSummary(event, board.snapshot));
    await pause(3500);
    board.overlay(null);
  },

  timed_out({ you, snapshot }, { player }) {
    if (player === you && snapshot.missed) warn(moveText(snapshot.missed.latest.at(-1)));
  },

  player_resigned(board, { player }) {
    board.scene.resigned.add(player);
    if (board.you === null || board.view.result) return;
    toast(say("{player} left. Their cards are played for them.", { player: brief(player) }));
  },
};

const INSTANT = new Set(["card_chosen", "timed_out", "player_resigned"]);

/** Whether the player has to wait while this is shown. */
export function takesTime({ type }) {
  return type in ACTS && !INSTANT.has(type);
}

export async function act(board, event) {
  await ACTS[event.type]?.(board, event);
}

function bringToRow(board, event) {
  const { player, card } = event;
  const { scene } = board;
  const origin = board.seats.spotOf(player);
  scene.played.delete(player);
  scene.placedBy.set(card, player);
  scene.rows = rowsAfter(scene.rows, event);
  board.draw({ card, origin });
}
