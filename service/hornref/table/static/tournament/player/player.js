// A player's page. It shows the way in until this phone has a name, and then their tournament.

import { alertsTool, dismissWhenSeen, renewPush } from "../../shared/alerts.js";
import { load } from "../../shared/api.js";
import { h } from "../../shared/dom.js";
import { goTo, oneAtATime } from "../../shared/forms.js";
import { openDialog, showBar, showScreen, tool } from "../../shared/frame.js";
import { toast } from "../../shared/notices.js";
import { follow } from "../../shared/stream.js";
import { say } from "../../shared/words.js";
import { newsTeller } from "../shared/news.js";
import { standingsTable } from "../shared/standings.js";
import { showNoTournament } from "../shared/words.js";
import { Join, Knock } from "./join.js";
import { Mine } from "./mine.js";

const ALERT_WORDS = {
  withPush: say("You will hear of each new seat, even with this tab closed."),
  withoutPush: say("You will hear of a new seat only while this tab is open."),
  onceInstalled: say("If the tournament is not listed there, paste this page's address into Open a link there, and ask the desk to let you in."),
};

export async function open(site, id) {
  let shown = null;
  let screen = null;
  const tell = newsTeller();
  const alerts = alertsTool(site, ALERT_WORDS);
  const standings = tool("scores", say("Standings"), oneAtATime(() => openStandings(id, shown.you)));
  const desk = tool("crown", say("Desk"), () => goTo(`/t/${id}/desk`));

  function onSnapshot(snapshot) {
    const { you, knock, is_organiser } = snapshot;
    const Screen = you !== null ? Mine : knock ? Knock : Join;
    const isNew = !(screen instanceof Screen) || you !== shown.you;
    const isFirst = screen === null;
    const news = tell(snapshot);
    shown = snapshot;
    showBar("", [is_organiser && desk, standings, you !== null && alerts]);
    if (isNew) screen = new Screen(id);
    screen.show(snapshot);
    if (isNew) enter(isFirst);
    else if (news) announce(news);
  }

  function enter(isFirst) {
    closeDialogs("dialog");
    showScreen(screen.element);
    scrollTo(0, 0);
    // The control that had the focus is gone, and a screen reader should say where we are now.
    if (!isFirst) screen.element.querySelector("h1").focus({ preventScroll: true });
    if (shown.you !== null) renewPush(site);
  }

  function onGone() {
    closeDialogs("dialog");
    showNoTournament();
  }

  dismissWhenSeen(id);
  follow(`/tournaments/${id}/player`, { onSnapshot, onPing() {}, onGone });
}

/** The standings would cover the news. A report that is being typed stays open. */
function announce(news) {
  closeDialogs(".all-standings");
  toast(news);
}

function closeDialogs(selector) {
  for (const dialog of document.querySelectorAll(selector)) dialog.close();
}

/** They are fetched when asked for, since sending them to a whole hall at each result would cost too much. */
async function openStandings(id, you) {
  const { about, standings } = await load(`/tournaments/${id}/projector`);
  const content = standings.length > 0 ? standingsTable(standings, about, { you }) : h("p", {}, say("Nobody has joined yet."));
  openDialog(say("Standings"), content, "all-standings").querySelector("[data-you]")?.scrollIntoView({ block: "center" });
}
