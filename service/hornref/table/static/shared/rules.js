// The rules on one screen, for people to read. The referee is the one who applies them.

import { cardFace, cardName } from "./cards.js";
import { h, unseen } from "./dom.js";
import { ending, variantsIn, waiting } from "./options.js";
import { duration, paragraph, say } from "./words.js";

const KINDS = [7, 15, 30, 44, 55];

export function rules({ listing, options, clock, pace, fixture }, site) {
  const card = (number) => cardFace(number, listing.heads[number]);
  const played = (number, side) => h("span", { class: "played", "data-side": side }, card(number));
  const example = (front, row, back) =>
    h("span", { class: "example" }, options.both_ends && played(front, "left"), row.map(card), played(back, "right"));
  const step = (title, text, picture) => h("li", {}, h("p", {}, h("strong", {}, title), " ", text), picture);
  const spoken = KINDS.map((number) => unseen(cardName(number, listing.heads[number])));
  const houseRules = [...variantsIn(options), fixture ? forfeitRule(site) : clockRule(clock, pace, site)];

  return [
    h(
      "ol",
      { class: "steps" },
      step(
        say("Bull heads are bad."),
        paragraph(say("The fewest wins."), ending(options)),
        h("span", { class: "example" }, KINDS.map(card), spoken),
      ),
      step(
        say("Everyone picks a card in secret."),
        options.both_ends
          ? say("Lowest first, each goes to the closest end of a row.")
          : say("Lowest first, each goes behind the row that ends closest below it."),
        example(9, [12, 23], 26),
      ),
      step(
        say("The sixth card takes the row."),
        say("You get the five, and your card begins it anew."),
        example(29, [31, 33, 36, 40, 41], 47),
      ),
      step(
        options.both_ends ? say("No end fits?") : say("Too low for every row?"),
        options.row_choice === "cheapest"
          ? say("Take the cheapest row, and put your card in its place.")
          : say("Take any one row, and put your card in its place."),
      ),
    ),
    h(
      "ul",
      { class: "house-rules" },
      houseRules.map(({ label, meaning }) => h("li", {}, h("strong", {}, label), " ", meaning)),
    ),
  ];
}

function forfeitRule({ patience }) {
  const meaning = say("After {time} of waiting for someone, a bot plays for them.", { time: duration(patience) });
  return { label: say("Tournament"), meaning: paragraph(meaning, say("Whoever does not return forfeits.")) };
}

function clockRule(clock, pace, site) {
  if (!clock) return { label: say("No clock"), meaning: waiting(pace, site) };
  const meaning = say("{time} a move, then your lowest card or the cheapest row is played.", { time: duration(clock) });
  return { label: say("Turn clock"), meaning };
}
