// The fields for a tournament's settings. Its games, and what each allows, come from the server.

import { fill, h, set } from "../../shared/dom.js";
import { field, segments, select } from "../../shared/forms.js";
import { folded, optionFields } from "../../shared/option-fields.js";
import { FOUNDATIONS, gameName, tags } from "../../shared/options.js";
import { say, sayCount } from "../../shared/words.js";
import { scoringFields } from "./scoring.js";

const USUAL_SIZE = 4;

export function settingsFields(listings) {
  const title = h("input", { id: "title", dir: "auto", autocomplete: "off" });
  const game = select("game", listings.map(({ id, name }) => [id, gameName(name)]));
  const listing = () => listings.find(({ id }) => id === game.value);
  const size = select("size", []);
  const cards = segments(say("Played with"), [["real", say("Real cards")], ["online", say("Online")]], "real");
  const foundation = segments(say("Foundation"), FOUNDATIONS, FOUNDATIONS[0][0]);
  const rules = optionFields((options) => fold.describe(tags({ options }).join(" · ")));
  const fold = folded(say("Each game"), h("div", { class: "limits" }, rules.limits, rules.endingHint), rules.variants);
  const scoring = scoringFields();
  const hasFoundation = () => "foundation" in listing().options;
  const ofTheGame = h("div", { class: "stack" });

  function chooseGame() {
    const { min_players: fewest, max_players: most, can_be_online } = listing();
    const wanted = Number(size.value) || USUAL_SIZE;
    const sizes = Array.from({ length: most - fewest + 1 }, (_, index) => fewest + index);
    fill(size, sizes.map((count) => h("option", { value: count }, sayCount("{count} player", "{count} players", count))));
    size.value = Math.min(Math.max(wanted, fewest), most);
    if (!hasFoundation()) rules.choose(listing());
    fill(ofTheGame, can_be_online && cards.element, hasFoundation() ? foundation.element : fold.element);
    chooseSize();
  }

  function chooseSize() {
    scoring.fit(listing(), Number(size.value));
  }

  set(game, { onchange: chooseGame });
  set(size, { onchange: chooseSize });
  chooseGame();
  return {
    elements: [
      field(say("Title (optional)"), title),
      h("div", { class: "pair" }, field(say("Game"), game), field(say("Table size"), size)),
      ofTheGame,
      scoring.element,
    ],
    chosen: () => ({
      title: title.value,
      game: game.value,
      options: hasFoundation() ? { foundation: foundation.value() } : rules.options(),
      table_size: Number(size.value),
      online: listing().can_be_online && cards.value() === "online",
      ...scoring.chosen(),
    }),
  };
}
