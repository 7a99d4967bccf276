// The form for a new game. Its games and their defaults come from the referee.

import { submit } from "../shared/api.js";
import { h, set, write } from "../shared/dom.js";
import { field, form, goTo, nameInput, segments, select } from "../shared/forms.js";
import { folded, optionFields } from "../shared/option-fields.js";
import { variantsIn, waiting } from "../shared/options.js";
import { remember } from "../shared/storage.js";
import { allOf, duration, say } from "../shared/words.js";

const CLOCK_SECONDS = [10, 20, 30, 60, 300, 86400];
const PACES = [["live", say("In one sitting")], ["days", say("Over days")]];

export function newGameForm(listings, site) {
  const name = nameInput();
  const games = segments(say("Game"), listings.map(({ id, name }) => [id, name]), listings[0].id);
  const listing = () => listings.find(({ id }) => id === games.value());
  const clock = select("clock", [["", say("Off")], ...CLOCK_SECONDS.map((s) => [s, duration(s)])]);
  const pace = select("pace", PACES);
  const paceHint = h("p", { class: "hint", id: "waiting" }, waiting(pace.value, site));
  pace.setAttribute("aria-describedby", paceHint.id);
  const fields = optionFields((options) => variants.describe(allOf(variantsIn(options).map(({ label }) => label)) || say("None")));
  const variants = folded(say("Variants"), fields.variants);

  function onEdit({ target }) {
    // A clock of a day makes sense only in a game over days.
    if (Number(clock.value) === CLOCK_SECONDS.at(-1)) {
      if (target === pace) clock.value = "";
      else pace.value = "days";
    }
    write(paceHint, waiting(pace.value, site));
  }

  async function create() {
    const { id } = await submit("/games", {
      name: name.value,
      game: listing().id,
      options: fields.options(),
      clock: Number(clock.value) || null,
      pace: pace.value,
    });
    remember("name", name.value.trim());
    await goTo(`/g/${id}`);
  }

  const element = form(
    create,
    say("New game"),
    field(say("Your name"), name),
    set(games.element, { onchange: () => fields.choose(listing()) }),
    h("div", { class: "limits" }, fields.limits, field(say("Turn clock"), clock), fields.endingHint),
    h("div", { class: "pace" }, field(say("Pace"), pace), paceHint),
    variants.element,
  );
  element.addEventListener("input", onEdit);
  fields.choose(listing());
  return { element, current: () => ({ listing: listing(), options: fields.options(), clock: Number(clock.value), pace: pace.value }) };
}
