"use strict";

// Names reach the page only as text nodes, never as markup.

const byId = (id) => document.getElementById(id);
const { heads: HEADS, games: GAMES } = JSON.parse(byId("replays").textContent);
const ROW_COUNT = 4;
const ROW_LENGTH = 5;
const MS_A_STEP = 1100;

const headsText = (count) => `${count} ${count === 1 ? "head" : "heads"}`;
// Isolated, so that a right-to-left name cannot reorder the rest of a sentence.
const named = (name = "") => `\u2068${name.replace(/[\u2066-\u2069]/g, "")}\u2069`;
const listed = (names) => new Intl.ListFormat("en").format(names);

/** Applies one event to the table. Returns a caption if the event is a step of its own. */
function apply(table, event, game) {
  const seatOf = (name) => table.seats[game.players.indexOf(name)];
  const seat = seatOf(event.player);
  const { card, row } = event;
  const player = named(event.player);
  switch (event.type) {
    case "round_started":
      Object.assign(table, { round: event.round, turn: 0, rows: [] });
      return "";
    case "hand_dealt":
      seat.hand = [...event.cards];
      return "";
    case "draft_opened":
      table.deck = event.cards;
      return `The draft: ${event.cards.length} cards lie open, and the bots pick in turn.`;
    case "card_drafted":
      table.deck = table.deck.filter((open) => open !== card);
      seat.hand = [...seat.hand, card].sort((a, b) => a - b);
      return `${player} picks ${card}.`;
    case "rows_started":
      Object.assign(table, { rows: structuredClone(event.rows), deck: [] });
      return "The hands are ready, and four cards start the rows.";
    case "cards_revealed":
      table.turn += 1;
      for (const play of event.plays) {
        const owner = seatOf(play.player);
        owner.shown = play.card;
        owner.hand = owner.hand.filter((held) => held !== play.card);
      }
      return `The cards are revealed: ${listed(event.plays.map((play) => `${play.card}`))}.`;
    case "rows_offered": {
      table.offered = event.rows;
      if (event.rows.length === ROW_COUNT) return `${seat.shown} fits no row: ${player} must choose one.`;
      const rows = listed(event.rows.map((index) => `${index + 1}`));
      return `${seat.shown} is equally close to rows ${rows}: ${player} must choose one.`;
    }
    case "row_taken": {
      seat.score += event.heads;
      Object.assign(table, { taken: row, offered: [] });
      const why = event.reason === "sixth_card" ? "would be the sixth card" : "fits no row";
      return `${seat.shown} ${why}, so ${player} takes row ${row + 1}: ${headsText(event.heads)}.`;
    }
    case "card_placed": {
      const kept = table.taken === row ? [] : table.rows[row];
      table.rows[row] = event.side === "left" ? [card, ...kept] : [...kept, card];
      table.taken = seat.shown = null;
      table.offered = [];
      return kept.length
        ? `${player} adds ${card} to row ${row + 1}.`
        : `${player} starts row ${row + 1} anew with ${card}.`;
    }
    case "timed_out": {
      const fault = game.faults.filter((each) => each.player === event.player)[seat.faults++];
      seat.faultStep = fault?.step;
      return `Fault by ${player}, so the referee moves instead. ${fault?.detail ?? ""}`;
    }
    case "player_resigned":
      seat.hasForfeited = true;
      return `${player} forfeits after three faults in a row. The referee plays its cards.`;
    case "round_ended":
      return `Round ${event.round} is over.`;
    case "game_ended":
      return finish(table, event, game);
    default:
      return "";
  }
}

function finish(table, { ranking }, { forfeits }) {
  for (const seat of table.seats) seat.hasForfeited = forfeits.includes(seat.name);
  const rest = ranking.filter((line) => !forfeits.includes(line.player));
  const best = rest.filter((line) => line.rank === rest[0].rank);
  if (!best.length) return "The game is over, and every bot has forfeited.";
  const names = listed(best.map((line) => named(line.player)));
  return `${names} ${best.length > 1 ? "share the win" : "wins"} with ${headsText(best[0].score)}.`;
}

function stepsOf(game) {
  const newSeat = (name) => ({ name, hand: [], shown: null, score: 0, faults: 0 });
  const table = { seats: game.players.map(newSeat), rows: [], deck: [], offered: [], taken: null };
  return game.events.flatMap((event) => {
    const caption = apply(table, event, game);
    return caption ? [{ ...structuredClone(table), caption, event }] : [];
  });
}

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function cardElement(card, fresh) {
  const made = element("span", `card heads-${HEADS[card]}${card === fresh ? " fresh" : ""}`, card);
  made.style.setProperty("--heads", HEADS[card]);
  made.title = headsText(HEADS[card]);
  return made;
}

function rowElement(step, index) {
  const cards = step.rows[index] ?? [];
  const places = Array.from({ length: ROW_LENGTH + 1 }, (_, place) =>
    place < cards.length
      ? cardElement(cards[place], step.event.card)
      : element("span", place === ROW_LENGTH ? "slot sixth" : "slot"),
  );
  const mark = step.taken === index ? " taken" : step.offered.includes(index) ? " offered" : "";
  return element("div", `row${mark}`, ...places);
}

function seatElement(step, seat) {
  const forfeit = seat.hasForfeited ? [element("span", "tag illegal", "forfeit")] : [];
  return element(
    "div",
    step.event.player === seat.name ? "seat acting" : "seat",
    seat.shown ? cardElement(seat.shown) : element("span", "slot"),
    element("span", "name", element("bdi", "", seat.name), ...forfeit),
    element("span", "hand", ...seat.hand.map((card) => cardElement(card, step.event.card))),
    element("span", "score", element("b", "", seat.score), seat.score === 1 ? "head" : "heads"),
  );
}

let game, steps, position, timer;

function show(wanted) {
  const last = steps.length - 1;
  position = Math.max(0, Math.min(wanted, last));
  const step = steps[position];
  const turn = step.turn ? `, turn ${step.turn}` : "";
  byId("moment").textContent =
    `Heat ${game.heat}, table ${game.table}, deal ${game.deal} · Round ${step.round}${turn}`;
  byId("caption").textContent = step.caption;
  byId("deck").replaceChildren(...step.deck.map((card) => cardElement(card)));
  byId("rows").replaceChildren(...Array.from({ length: ROW_COUNT }, (_, i) => rowElement(step, i)));
  byId("seats").replaceChildren(...step.seats.map((seat) => seatElement(step, seat)));
  Object.assign(byId("position"), { max: last, value: position });
  // Not `disabled`, which would take the focus away from someone who steps with the keyboard.
  byId("back").setAttribute("aria-disabled", position === 0);
  byId("next").setAttribute("aria-disabled", position === last);
  if (position === last) pause();
}

function pause() {
  timer = clearInterval(timer);
  byId("play").textContent = "Play";
}

function play() {
  show(position === steps.length - 1 ? 0 : position + 1);
  if (position === steps.length - 1) return;
  timer = setInterval(() => show(position + 1), MS_A_STEP);
  byId("play").textContent = "Pause";
}

function goTo(wanted) {
  pause();
  show(wanted);
}

/** Opens the replay that the list names, at its fault if it has one. */
function load() {
  const { game: number, seat, fault } = byId("game").selectedOptions[0].dataset;
  game = GAMES[number];
  steps = stepsOf(game);
  goTo(fault ? steps.findIndex((step) => step.seats[seat].faultStep === Number(fault)) : 0);
}

/** The address says which replay is open, so that Back, a reload and a shared link agree. */
function followAddress() {
  const option = [...byId("game").options].find((each) => `#${each.value}` === location.hash);
  if (option) {
    option.selected = true;
    byId("replay").scrollIntoView();
  }
  if (option || !game) load();
}

byId("game").addEventListener("change", (event) => {
  history.replaceState(null, "", `#${event.target.value}`);
  load();
});
byId("position").addEventListener("input", (event) => goTo(Number(event.target.value)));
byId("back").addEventListener("click", () => goTo(position - 1));
byId("next").addEventListener("click", () => goTo(position + 1));
byId("play").addEventListener("click", () => (timer ? pause() : play()));
for (const link of document.querySelectorAll("a[data-game]")) {
  link.addEventListener("click", () => {
    // The focus leaves the link, or the arrow keys would scroll its table and not step the replay.
    byId("next").focus({ preventScroll: true });
    if (link.hash === location.hash) followAddress();
  });
}
document.addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by || event.altKey || event.metaKey || event.target.closest("input, .sheet")) return;
  // In the list of games, up and down pick a game.
  if (event.target === byId("game")) byId("next").focus({ preventScroll: true });
  event.preventDefault();
  goTo(position + by);
});
addEventListener("hashchange", followAddress);
followAddress();
