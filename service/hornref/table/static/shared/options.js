// The referee's options, in a player's words.

import { duration, paragraph, say, sayCount } from "./words.js";

export const VARIANTS = [
  {
    option: "change_card",
    // Translators: The name of a variant.
    label: say("Second thoughts"),
    meaning: say("Change your card until the last player has chosen."),
  },
  {
    option: "tactics",
    label: say("Tactics"),
    meaning: say("Only the lowest cards are used, and all of them are in play: 1 to 24 for two players, and ten more for each further one."),
  },
  {
    option: "draft",
    needs: "tactics",
    // Translators: The name of the variant in which the players pick their hands.
    label: say("Draft"),
    meaning: say("Nothing is dealt. Take turns to pick a card, face up, until all have ten. The last four start the rows. Hands stay open: see them under Scores."),
  },
  {
    option: "both_ends",
    label: say("Both ends"),
    meaning: say("A card may also go just below a row's first card. It joins the closest end, and a sixth card takes the row at either. If two ends are as close, you pick."),
  },
  {
    option: "row_choice",
    on: "cheapest",
    off: "player",
    label: say("Cheapest row"),
    meaning: say("No pause to pick a row: you get the one that costs least."),
  },
].map((variant) => ({ on: true, off: false, ...variant }));

// Translators: The two sides of the foundation card in Rhino Hero.
export const FOUNDATIONS = [["easy", say("Easy side")], ["expert", say("Expert side")]];

/** Only Rhino Hero goes by another name in some countries. */
export function gameName(name) {
  return name === "Rhino Hero" ? say("Rhino Hero") : name;
}

export function variantsIn(options) {
  return VARIANTS.filter(({ option, on }) => options[option] === on);
}

export function ending({ rounds, max_score }) {
  if (max_score == null) return sayCount("Ends after {count} round.", "Ends after {count} rounds.", rounds);
  return paragraph(
    sayCount(
      "Ends after the round in which someone passes {count} head.",
      "Ends after the round in which someone passes {count} heads.",
      max_score,
    ),
    rounds != null && say("It ends after round {round} at the latest.", { round: rounds }),
  );
}

/** A game's settings, a few words for each. */
export function tags({ options, clock, pace }) {
  return [
    options.max_score != null && sayCount("Up to {count} head", "Up to {count} heads", options.max_score),
    options.rounds != null && sayCount("{count} round", "{count} rounds", options.rounds),
    clock && say("{time} a turn", { time: duration(clock) }),
    pace === "days" && say("Over days"),
    ...variantsIn(options).map(({ label }) => label),
  ].filter(Boolean);
}

export function waiting(pace, { patience }) {
  if (pace === "days") return say("After a day of waiting for someone, the others can let a bot play for them.");
  return say("After {time} of waiting for someone, the others can let a bot play for them.", { time: duration(patience) });
}
