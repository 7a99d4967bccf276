// The organisers' screen: five tabs, and beside them the next step and whatever needs attention.

import { fill, h, set } from "../../shared/dom.js";
import { openDialog, showBar, showScreen, tool } from "../../shared/frame.js";
import { follow } from "../../shared/stream.js";
import { say } from "../../shared/words.js";
import { setTime } from "../shared/elapsed.js";
import { standingsTable } from "../shared/standings.js";
import { showNoTournament, titleOf } from "../shared/words.js";
import { attention } from "./attention.js";
import { openFiles } from "./files.js";
import { guide } from "./guide.js";
import { heatsTab } from "./heats.js";
import { inviteTab } from "./invite.js";
import { logTab } from "./log.js";
import { nextStep } from "./next-step.js";
import { live } from "./parts.js";
import { rosterTab } from "./roster.js";
import { change, desk, send, watch } from "./state.js";

export async function open(site, id) {
  Object.assign(desk, { site, id });
  await followPrivateLink();
  // A link that is pasted over the desk's own address does not load the page again.
  addEventListener("hashchange", followPrivateLink);
  let stopDrawing = null;

  function leave() {
    if (stopDrawing) for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    stopDrawing?.();
    stopDrawing = null;
  }

  function onSnapshot(snapshot) {
    // Translators: The title of the organisers' page.
    document.title = say("Desk: {title}", { title: titleOf(snapshot.about) });
    if (!snapshot.is_organiser) {
      leave();
      return showClosedDoor(snapshot);
    }
    setTime(snapshot);
    stopDrawing ??= watch(screen());
    change({ snapshot, tab: desk.tab ?? (snapshot.heats.length > 0 ? "tables" : "invite") });
  }

  function onGone() {
    leave();
    showNoTournament();
  }

  follow(`/tournaments/${id}/desk`, { onSnapshot, onPing: setTime, onGone });
}

async function followPrivateLink() {
  const secret = location.hash.match(/^#([\w-]{1,43})/)?.[1];
  if (!secret) return;
  try {
    await send("claim", { secret });
  } catch ({ message, status }) {
    // Where there is no such tournament, the whole page says so.
    if (status !== 404) openDialog(say("That link did not work"), h("p", {}, message));
  } finally {
    history.replaceState(null, "", location.pathname);
  }
}

/** Gives the function that draws it all. So does each tab's and each part's own function. */
function screen() {
  const tabs = [
    ["invite", say("Invite"), inviteTab()],
    ["tables", say("Tables"), heatsTab()],
    ["players", say("Players"), rosterTab()],
    ["standings", say("Standings"), standingsTab()],
    // Translators: A tab with the list of who did what. It must be short.
    ["log", say("Log"), logTab()],
  ].map(([key, label, draw]) => ({ key, draw, button: h("button", { "data-repeatable": true, onclick: () => showTab(key) }, label) }));
  const asides = [nextStep(), guide(), attention()];
  const [content, dock] = [h("div", { class: "tab" }), h("aside", { class: "dock", "aria-label": say("Next step") })];
  const heading = h("h1", { class: "unseen" }, document.title);
  const element = h("div", { class: "desk" }, heading, h("nav", { class: "tabs" }, tabs.map(({ button }) => button)), content, dock);
  const files = tool("download", say("Files"), openFiles);
  return (snapshot) => {
    for (const { key, button } of tabs) set(button, { "aria-current": key === desk.tab && "page" });
    fill(content, tabs.find(({ key }) => key === desk.tab).draw(snapshot));
    fill(dock, asides.map((draw) => draw(snapshot)));
    showBar(titleOf(snapshot.about), files);
    showScreen(element);
  };
}

function showTab(tab) {
  change({ tab, isMoving: false, picked: null });
  scrollTo(0, 0);
}

function standingsTab() {
  const draw = live(h("section", { class: "paper" }), (standings, about) =>
    standings.length > 0 ? standingsTable(standings, about) : h("p", {}, say("There are no standings yet.")),
  );
  return ({ standings, about }) => draw(standings, about);
}

function showClosedDoor({ about }) {
  const words = [h("h1", {}, say("For organisers only")), h("p", {}, say("To help at the desk, ask an organiser for the private link."))];
  const onward = h("a", { class: "button primary", href: `/t/${desk.id}` }, say("Go to the players' page"));
  showBar(titleOf(about), []);
  showScreen(h("section", { class: "paper message" }, words, onward));
}
