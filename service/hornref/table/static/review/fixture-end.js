// The end of a tournament's game: what has become of its result, and where the player goes next.

import { fill, h, write } from "../shared/dom.js";
import { follow } from "../shared/stream.js";
import { allOf, brief, paragraph, say } from "../shared/words.js";
import { currentSeat, newsTeller, waitingText } from "../tournament/shared/news.js";
import { tableTitle } from "../tournament/shared/words.js";

export class FixtureEnd {
  #outcome = h("p");
  #next = h("p", { class: "next-seat", role: "status" });
  #shown;

  constructor({ fixture, you }) {
    this.news = h("div", { class: "fixture-end" }, this.#outcome, you !== null && this.#next);
    this.link = h("a", { class: "button primary", href: `/t/${fixture.tournament}` }, say("Back to the tournament"));
    if (you === null) return;
    // Many leave their phone on this screen until the next heat.
    const tell = newsTeller();
    const onSnapshot = (snapshot) => {
      tell(snapshot);
      this.#showNext(snapshot, fixture);
    };
    follow(`/tournaments/${fixture.tournament}/player`, { onSnapshot, onPing() {}, onGone: () => this.#next.remove() });
  }

  show({ fixture, forfeits }) {
    const forfeited = forfeits?.length > 0 && say("Forfeited, and so ranked last unless the desk overrules it: {players}.", { players: allOf(forfeits.map(brief)) });
    const sent = paragraph(say("The result has gone to the tournament."), forfeited);
    write(this.#outcome, fixture.counts ? sent : say("The desk has settled this table, so this game does not count."));
  }

  #showNext(snapshot, fixture) {
    const seat = currentSeat(snapshot);
    const isNew = seat && (seat.heat !== fixture.heat || seat.table !== fixture.table);
    const text = isNew ? tableTitle(seat) : waitingText(snapshot);
    if (text === this.#shown) return;
    this.#shown = text;
    fill(this.#next, isNew ? [say("Your next seat"), " ", h("strong", {}, text)] : text);
  }
}
