// What is drawn on the board. A replay changes it event by event; a snapshot then sets it anew.

export const FACE_DOWN = "face down";

export function sceneOf({ view, last_turn }) {
  const hasChosen = view.phase === "play" ? view.players.filter((p) => !view.awaiting.includes(p)) : [];
  const scene = {
    rows: view.rows,
    /** As the referee counted them. Null while a replay moves cards about. */
    rowHeads: view.row_heads ?? null,
    rowCosts: new Map(view.row_costs?.map(({ row, heads }) => [row, heads])),
    hand: [...view.hand],
    chosen: view.chosen_card,
    pool: view.phase === "draft" ? [...view.deck] : null,
    scores: new Map(Object.entries(view.scores)),
    resigned: new Set(view.resigned),
    /** The card in front of each player: a number, or FACE_DOWN. */
    played: new Map([
      ...hasChosen.map((player) => [player, FACE_DOWN]),
      ...view.revealed.map(({ player, card }) => [player, card]),
    ]),
    /** Of the latest turn: who placed each card, and how many heads each player took. */
    placedBy: new Map(),
    took: new Map(),
    /** The player whose card is next, the row that is being taken, and the card that takes it. */
    active: view.phase === "play" ? null : view.awaiting[0],
    takenRow: null,
    sixthCard: null,
  };
  for (const { type, player, card, heads } of last_turn) {
    if (type === "card_placed") scene.placedBy.set(card, player);
    if (type === "row_taken") scene.took.set(player, heads);
  }
  return scene;
}
