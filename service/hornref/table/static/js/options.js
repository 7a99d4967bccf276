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
    meaning: "Only the lowest cards are used, so every one of them is in play.",
  },
  {
    option: "draft",
    needs: "tactics",
    label: "Draft",
    meaning: "Nothing is dealt. Take turns to pick your hands, face up.",
  },
  {
    option: "both_ends",
    label: "Both ends",
    meaning: "Rows grow to the left too. A card joins the closest end.",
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
export function tags({ options, clock }) {
  return [
    options.max_score != null && `Up to ${counted(options.max_score, "head")}`,
    options.rounds != null && counted(options.rounds, "round"),
    clock && `${duration(clock)} a turn`,
    ...variantsIn(options).map(({ label }) => label),
  ].filter(Boolean);
}
