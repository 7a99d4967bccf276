// Who did what, newest first. It is fetched only while it is looked at.

import { load } from "../../shared/api.js";
import { fill, h, keyed } from "../../shared/dom.js";
import { warn } from "../../shared/notices.js";
import { LANGUAGE, say } from "../../shared/words.js";
import { action } from "./parts.js";
import { desk } from "./state.js";

const TIME = new Intl.DateTimeFormat(LANGUAGE, { weekday: "short", hour: "numeric", minute: "2-digit" });

export function logTab() {
  const [list, element] = [h("ol", { class: "desk-log" }), h("section", { class: "paper stack" })];
  const earlier = action(say("Show earlier entries"), () => fetchBefore(Math.min(...entries.keys())));
  const entries = new Map();
  const line = keyed((number) => {
    const { at, by, text } = entries.get(number);
    return h("li", {}, h("small", {}, TIME.format(1000 * at), " · ", h("bdi", {}, by)), h("p", {}, text));
  });
  let [fetchedCount, isFetching, hasMore] = [null, false, false];

  async function fetchBefore(number) {
    const page = await load(`/tournaments/${desk.id}/log${number === null ? "" : `?before=${number}`}`);
    // After more than a page of news, what was fetched before would leave a gap.
    if (number === null && !page.entries.some((entry) => entries.has(entry.number))) entries.clear();
    if (number !== null || entries.size === 0) hasMore = page.has_more;
    for (const entry of page.entries) entries.set(entry.number, entry);
    fill(list, [...entries.keys()].sort((a, b) => b - a).map(line));
    fill(element, entries.size > 0 ? list : h("p", {}, say("Nothing has happened yet.")), hasMore && earlier);
  }

  async function catchUp() {
    isFetching = true;
    while (desk.tab === "log" && fetchedCount !== desk.snapshot.log_count) {
      fetchedCount = desk.snapshot.log_count;
      await fetchBefore(null).catch(({ message }) => warn(message));
    }
    isFetching = false;
  }

  return () => {
    if (!isFetching) catchUp();
    return element;
  };
}
