// The fields for a game of 6 nimmt!: when it ends, and its variants.

import { h, set, write } from "./dom.js";
import { field, limitInputs } from "./forms.js";
import { VARIANTS, ending } from "./options.js";
import { say } from "./words.js";

/** Call `choose` first. `onChange` gets the options whenever they may have changed. */
export function optionFields(onChange) {
  let listing;
  const edited = new Set();
  const limits = limitInputs();
  const boxes = new Map(VARIANTS.map(({ option }) => [option, h("input", { type: "checkbox" })]));
  const endingHint = h("p", { class: "hint", id: "ending" });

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
    onChange(options());
  }

  /** Takes over a game's defaults, except in the fields that have been edited. */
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
    for (const { option, needs } of VARIANTS.filter((variant) => variant.needs)) {
      const [box, needed] = [boxes.get(option), boxes.get(needs)];
      if (box.checked && !needed.checked) {
        needed.checked = box.checked = target === box;
        edited.add(needed);
      }
    }
    describe();
  }

  for (const input of [...Object.values(limits), ...boxes.values()]) set(input, { oninput: onEdit });
  return {
    limits: [field(say("Maximum"), limits.max_score), field(say("Rounds"), limits.rounds)],
    endingHint,
    variants: VARIANTS.map((variant) => variantLine(variant, boxes.get(variant.option))),
    options,
    choose,
  };
}

/** Fields that are folded away under a label. `describe` says in a few words what they hold. */
export function folded(label, ...fields) {
  const hint = h("span", { class: "hint clipped", "data-may-be-cut": true });
  const element = h("details", { class: "variants" }, h("summary", {}, h("span", {}, label), hint), fields);
  // The browser cannot point at a faulty field that is out of sight.
  element.addEventListener("invalid", () => (element.open = true), { capture: true });
  return { element, describe: (text) => write(hint, text) };
}

function variantLine({ label, meaning }, box) {
  return h("label", { class: "variant" }, box, h("strong", {}, label), " ", h("small", {}, meaning));
}
