// A starter bot for 6 nimmt!. Make it yours by changing `choose`.
//
//     hornref check-bot node bot.js
//
// Each request is one line of JSON on standard input, and each answer one line on standard output.
// Print your own notes with console.error: they end up in the bot's log.

const readline = require("node:readline");

/** The penalty for taking these cards. */
function heads(cards) {
  const headsOn = (card) => {
    if (card === 55) return 7;
    if (card % 11 === 0) return 5;
    if (card % 10 === 0) return 3;
    return card % 5 === 0 ? 2 : 1;
  };
  return cards.reduce((sum, card) => sum + headsOn(card), 0);
}

/** The item for which `cost` is lowest; of several, the first. */
function cheapest(items, cost) {
  return items.reduce((best, item) => (cost(item) < cost(best) ? item : best));
}

/** The heads that this card would cost if it were placed now, plus a little for a long row. */
function risk(card, rows) {
  const lower = rows.filter((row) => row.at(-1) < card);
  if (lower.length === 0) return Math.min(...rows.map(heads));
  const row = cheapest(lower, (row) => card - row.at(-1));
  return row.length === 5 ? heads(row) : row.length / 10;
}

/** Returns one of view.legal_actions. `history` has what you saw happen in this round. */
function choose(view, history) {
  const { legal_actions: actions, rows } = view;
  if (view.phase === "play") return cheapest(actions, (action) => risk(action.card, rows));
  if (view.phase === "choose_row") return cheapest(actions, (action) => heads(rows[action.row]));
  return actions.at(-1); // In a draft, pick the highest card.
}

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, view, history = [] } = JSON.parse(line);
  console.log(JSON.stringify({ id, action: choose(view, history) }));
});
