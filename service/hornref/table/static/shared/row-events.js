// How the referee's events change the rows of 6 nimmt! No rule is applied: each event says what
// moved where.

/** `rows` is left as it is. */
export function rowsAfter(rows, event) {
  const changeRow = (change) => rows.map((cards, row) => (row === event.row ? change(cards) : cards));
  switch (event.type) {
    case "round_started":
      return [];
    case "rows_started":
      return event.rows;
    case "row_taken":
      return changeRow((cards) => cards.filter((card) => !event.cards.includes(card)));
    case "card_placed":
      return changeRow((cards) => (event.side === "left" ? [event.card, ...cards] : [...cards, event.card]));
    default:
      return rows;
  }
}
