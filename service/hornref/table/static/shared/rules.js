// The rules on one screen, for people to read. The referee is the one who applies them.

import { cardFace } from "./cards.js";
import { h, unseen } from "./dom.js";
import { ending, variantsIn, waiting } from "./options.js";
import { counted, duration } from "./words.js";

export function rules({ listing, options, clock, pace }, site) {
  const card = (number) => cardFace(number, listing.heads[number]);
  const example = (row, played) =>
    h("span", { class: "example" }, row.map(card), h("span", { class: "played" }, card(played)));
  const step = (title, text, picture) =>
    h("li", {}, h("p", {}, h("strong", {}, title), " ", text), picture);
  const kinds = [7, 15, 30, 44, 55];
  const spoken = kinds.map((number) => `${number} has ${counted(listing.heads[number], "head")}`);
  const lateness = `${duration(clock ?? 0)} a move, then your lowest card or the cheapest row is played.`;
  const houseRules = [
    ...variantsIn(options),
    clock ? { label: "Turn clock", meaning: lateness } : { label: "No clock", meaning: waiting(pace, site) },
  ];

  return [
    h(
      "ol",
      { class: "steps" },
      step("Bull heads are bad.", `The fewest wins. ${ending(options)}`, [
        h("span", { class: "example" }, kinds.map(card), unseen(spoken.join(", "))),
      ]),
      step(
        "Everyone picks a card in secret.",
        options.both_ends
          ? "Lowest first, each goes to the closest end of a row."
          : "Lowest first, each goes behind the row that ends closest below it.",
        example([12, 23], 26),
      ),
      step(
        "The sixth card takes the row.",
        "You get the five, and your card begins it anew.",
        example([31, 33, 36, 40, 41], 47),
      ),
      step(
        options.both_ends ? "No end fits?" : "Too low for every row?",
        `Take ${options.row_choice === "cheapest" ? "the cheapest" : "any one"} row, and put your card in its place.`,
      ),
    ),
    h(
      "ul",
      { class: "house-rules" },
      houseRules.map(({ label, meaning }) => h("li", {}, h("strong", {}, `${label}.`), " ", meaning)),
    ),
  ];
}
