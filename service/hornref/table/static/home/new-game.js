// The form for a new game. Its games and their defaults come from the referee.

import { submit } from "../shared/api.js";
import { h, write } from "../shared/dom.js";
import { field, form, goTo, nameInput, select } from "../shared/forms.js";
import { remember } from "../shared/storage.js";
import { VARIANTS, ending, variantsIn, waiting } from "../shared/options.js";
import { duration } from "../shared/words.js";

const CLOCK_SECONDS = [10, 20, 30, 60, 300, 86400];
const PACES = [["live", "In one sitting"], ["days", "Over days"]];

export function newGameForm(listings, site) {
  let listing = listings[0];
  const edited = new Set();
  const name = nameInput();
  const limits = { max_score: limitInput("maximum", 0, 1000), rounds: limitInput("rounds", 1, 100) };
  const clock = select("clock", [["", "Off"], ...CLOCK_SECONDS.map((s) => [s, duration(s)])]);
  const pace = select("pace", PACES);
  const paceHint = h("p", { class: "hint", id: "waiting" });
  pace.setAttribute("aria-describedby", paceHint.id);
  const boxes = new Map(VARIANTS.map(({ option }) => [option, h("input", { type: "checkbox" })]));
  const endingHint = h("p", { class: "hint", id: "ending" });
  const variantsHint = h("span", { class: "hint clipped" });

  function options() {
    const chosen = {};
    for (const [option, input] of Object.entries(limits)) {
      if (input.value !== "") chosen[option] = input.valueAsNumber;
    }
    for (const { option, on, off } of VARIANTS) chosen[option] = boxes.get(option).checked ? on : off;
    const hasLimit = "max_score" in chosen || "rounds" in chosen;
    return hasLimit ? chosen : { ...listing.options, ...chosen };
  }

  function describe() {
    write(endingHint, ending(options()));
    write(paceHint, waiting(pace.value, site));
    write(variantsHint, variantsIn(options()).map(({ label }) => label).join(", ") || "None");
  }

  /** What the player has set stays as it is. */
  function choose(chosen) {
    listing = chosen;
    for (const [option, input] of Object.entries(limits)) {
      if (!edited.has(input)) input.value = listing.options[option] ?? "";
    }
    for (const { option, on } of VARIANTS) {
      const box = boxes.get(option);
      if (!edited.has(box)) box.checked = listing.options[option] === on;
    }
    describe();
  }

  function onEdit({ target }) {
    edited.add(target);
    // A clock of a day makes sense only in a game over days.
    if (Number(clock.value) === CLOCK_SECONDS.at(-1)) {
      if (target === pace) clock.value = "";
      else pace.value = "days";
    }
    for (const { option, needs } of VARIANTS.filter((variant) => variant.needs)) {
      const [box, needed] = [boxes.get(option), boxes.get(needs)];
      if (box.checked && !needed.checked) {
        needed.checked = box.checked = target === box;
        edited.add(needed);
      }
    }
    describe();
  }

  async function create() {
    const { id } = await submit("/games", {
      name: name.value,
      game: listing.id,
      options: options(),
      clock: Number(clock.value) || null,
      pace: pace.value,
    });
    remember("name", name.value.trim());
    await goTo(`/g/${id}`);
  }

  const element = form(
    create,
    "New game",
    field("Your name", name),
    gamePicker(listings, choose),
    h(
      "div",
      { class: "limits" },
      field("Maximum", limits.max_score),
      field("Rounds", limits.rounds),
      field("Turn clock", clock),
      endingHint,
    ),
    h("div", { class: "pace" }, field("Pace", pace), paceHint),
    h(
      "details",
      { class: "variants" },
      h("summary", {}, h("span", {}, "Variants"), variantsHint),
      VARIANTS.map((variant) => variantLine(variant, boxes.get(variant.option))),
    ),
  );
  element.addEventListener("input", onEdit);
  choose(listing);
  return { element, current: () => ({ listing, options: options(), clock: Number(clock.value), pace: pace.value }) };
}

function limitInput(id, min, max) {
  const kind = { type: "number", inputmode: "numeric", placeholder: "any" };
  return h("input", { id, min, max, ...kind, "aria-describedby": "ending" });
}

function gamePicker(listings, choose) {
  const choices = listings.map((listing, index) => {
    const radio = { type: "radio", name: "game", value: listing.id, checked: index === 0 };
    const input = h("input", { ...radio, onchange: () => choose(listing) });
    return h("label", {}, input, h("span", {}, listing.name));
  });
  return h("fieldset", {}, h("legend", {}, "Game"), h("div", { class: "segments" }, choices));
}

function variantLine({ label, meaning }, box) {
  return h("label", { class: "variant" }, box, h("strong", {}, label), " ", h("small", {}, meaning));
}
