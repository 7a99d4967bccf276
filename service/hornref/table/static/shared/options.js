// The referee's options, in a player's words.

import { counted, duration } from "./words.js";

export const VARIANTS = [
  {
    option: "change_card",
    label: "Second thoughts",
    meaning: "Change your card until the last player has chosen.",
  },
  {
    option: "tactics",
    label: "Tactics",
    meaning: "Only the lowest cards are used, and all of them are in play: 1 to 24 for two players, and ten more for each further one.",
  },
  {
    option: "draft",
    needs: "tactics",
    label: "Draft",
    meaning: "Nothing is dealt. Take turns to pick a card, face up, until all have ten. The last four start the rows.",
  },
  {
    option: "both_ends",
    label: "Both ends",
    meaning: "A card may also go just below a row's first card. It joins the closest end, and a sixth card takes the row at either. If two ends are as close, you pick.",
  },
  {
    option: "row_choice",
    on: "cheapest",
    off: "player",
    label: "Cheapest row",
    meaning: "No pause to pick a row: you get the one that costs least.",
  },
].map((variant) => ({ on: true, off: false, ...variant }));

export function variantsIn(options) {
  return VARIANTS.filter(({ option, on }) => options[option] === on);
}

export function ending({ rounds, max_score }) {
  const byScore = `the round in which someone passes ${counted(max_score, "head")}`;
  if (rounds == null) return `Ends after ${byScore}.`;
  const byRounds = counted(rounds, "round");
  return max_score == null ? `Ends after ${byRounds}.` : `Ends after ${byRounds}, or ${byScore}.`;
}

/** A game's settings, a few words for each. */
export function tags({ options, clock, pace }) {
  return [
    options.max_score != null && `Up to ${counted(options.max_score, "head")}`,
    options.rounds != null && counted(options.rounds, "round"),
    clock && `${duration(clock)} a turn`,
    pace === "days" && "Over days",
    ...variantsIn(options).map(({ label }) => label),
  ].filter(Boolean);
}

export function waiting(pace, { patience }) {
  return `After ${pace === "days" ? "a day" : duration(patience)} of waiting for someone, the others can let a bot play for them.`;
}
