// One game's page. Snapshots arrive at once but are shown in turn, each after the last one's replay.

import { Board } from "../board/board.js";
import { closeLiveDialog, openLiveDialog, updateLiveDialog } from "../game/live-dialog.js";
import { headline, noticeText } from "../game/news.js";
import { scoresTool } from "../game/scores.js";
import { Lobby } from "../lobby/lobby.js";
import { Result } from "../review/result.js";
import { alertIfHidden, alertsTool, dismissWhenSeen, renewPush, showInTitle } from "../shared/alerts.js";
import { submit } from "../shared/api.js";
import { isBot } from "../shared/avatars.js";
import { set } from "../shared/dom.js";
import { goTo } from "../shared/forms.js";
import { showBar, showNoGame, showScreen, tool } from "../shared/frame.js";
import { pace } from "../shared/motion.js";
import { toast } from "../shared/notices.js";
import { rules } from "../shared/rules.js";
import { follow } from "../shared/stream.js";
import { say } from "../shared/words.js";
import { tableTitle } from "../tournament/shared/words.js";
import { devicesTool, inviteTool } from "./devices.js";
import { leaveTool } from "./leave.js";
import { Notes } from "./notes.js";

const SCREENS = { lobby: Lobby, playing: Board, over: Result };
const DRIFT_MS = 1000;
const ALERT_WORDS = {
  withPush: say("You will hear of joins, your turn and the end, even with this tab closed."),
  withoutPush: say("You will hear of joins and moves only while this tab is open."),
  onceInstalled: say("If your game is not listed there, copy the link under Devices here, and paste it into Open a link there."),
};

export function openRoom(gameId, site) {
  const backlog = [];
  let newest = null;
  let shown = null;
  let screen = null;
  let isShowing = false;

  const notes = new Notes();
  const scores = scoresTool();
  const howToPlay = rulesTool(site);
  const devices = devicesTool(() => shown, site);
  const invite = inviteTool(site);
  const leave = leaveTool(() => shown);
  const alerts = alertsTool(site, ALERT_WORDS);
  const tournament = tool("trophy", say("Tournament"), () => goTo(`/t/${shown.fixture.tournament}`));

  function onSnapshot(snapshot, isReconnect) {
    if (snapshot.version === newest?.version) return onPing(snapshot);
    const before = newest;
    newest = withDeadline(snapshot);
    announce(snapshot, before);
    if (snapshot.you !== null && snapshot.you !== before?.you) renewPush(site);
    if (isThoughtAway(snapshot) && !(before && isThoughtAway(before))) {
      closeLiveDialog();
      // Only a page that has just connected shows that the player is back. An open one may be unattended.
      if (isReconnect) comeBack();
    }
    backlog.push(snapshot);
    // A page that has fallen turns behind catches up at once.
    if (backlog.filter(hasReveal).length > 1) pace.hurry();
    if (!isShowing) showBacklog();
  }

  function onPing({ seconds_left, away, overdue, asked, rematch }) {
    const ping = { away, overdue, asked, rematch };
    const { deadline } = withDeadline({ seconds_left });
    const isSame = Object.keys(ping).every((key) => JSON.stringify(ping[key]) === JSON.stringify(newest[key]));
    if (isSame && Math.abs(deadline - newest.deadline) < DRIFT_MS) return;
    Object.assign(newest, ping, { deadline });
    if (!isShowing) present(newest);
  }

  function comeBack() {
    if (!document.hidden && newest && isThoughtAway(newest)) submit(`/games/${gameId}/back`).catch(() => {});
  }

  async function showBacklog() {
    isShowing = true;
    try {
      while (backlog.length > 0) await show(backlog.shift());
    } finally {
      isShowing = false;
      pace.relax();
    }
  }

  async function show(snapshot) {
    if (snapshot.view?.events.length > 0 && !(screen instanceof Result)) {
      if (!(screen instanceof Board)) enter(Board, snapshot);
      // Whatever goes wrong with a replay, the snapshot itself is still shown.
      await screen.replay(snapshot).catch(reportError);
    }
    present(snapshot);
  }

  function present(snapshot) {
    enter(SCREENS[snapshot.status], snapshot);
    screen.show(snapshot);
  }

  function enter(Screen, snapshot) {
    const { status, you, listing, view, fixture } = snapshot;
    const isNew = !(screen instanceof Screen) || you !== shown.you;
    const isFirst = screen === null;
    shown = snapshot;
    const isSeated = you !== null;
    set(invite, { "data-needs-room": isSeated });
    // A tournament gives out its seats itself.
    const seatTools = fixture ? tournament : isSeated && [devices, leave];
    const tools = [status === "playing" && [scores, !fixture && invite], howToPlay, alerts, seatTools];
    showBar(status === "playing" ? say("Round {round}", { round: view.round }) : listing.name, tools, fixture ? tableTitle(fixture) : "");
    notes.show(snapshot);
    updateLiveDialog(snapshot);
    if (!isNew) return;
    screen?.close?.();
    screen = new Screen(snapshot, notes.element, site);
    showScreen(screen.element);
    scrollTo(0, 0);
    // The control that had the focus is gone, and a screen reader should say where we are now.
    if (!isFirst) screen.element.querySelector("h1").focus({ preventScroll: true });
  }

  function onGone() {
    closeLiveDialog();
    // The desk has switched the table to real cards, and the tournament's page says how to go on.
    if (newest?.fixture) location.replace(`/t/${newest.fixture.tournament}`);
    else showNoGame();
  }

  document.addEventListener("visibilitychange", comeBack);
  dismissWhenSeen(gameId);
  follow(`/games/${gameId}`, { onSnapshot, onPing, onGone });
}

function rulesTool(site) {
  const open = () => openLiveDialog(say("How to play"), (snapshot) => rules(snapshot, site), ({ options }) => options, "rules");
  return tool("rules", say("Rules"), open);
}

/** Adds the deadline by this device's clock, which may differ from the server's. */
function withDeadline(snapshot) {
  const { seconds_left } = snapshot;
  snapshot.deadline = seconds_left === null ? null : Date.now() + seconds_left * 1000;
  return snapshot;
}

/** Whether this player is being asked if they are still there, or a bot plays for them. */
function isThoughtAway({ you, stand_ins, asked }) {
  return stand_ins.includes(you) || asked.some(({ player }) => player === you);
}

function announce(snapshot, before) {
  const { id, listing, view, notices, seats, you } = snapshot;
  for (const notice of notices.filter(({ player }) => !isBot([...seats, ...(before?.seats ?? [])], player))) {
    const text = noticeText(notice, you ?? before?.you);
    if (text) toast(text);
  }
  showInTitle(listing.name, view?.awaiting.includes(you) && say("Your move"));
  const news = headline(snapshot, before);
  if (news) alertIfHidden({ tag: id, title: listing.name, ...news });
}

function hasReveal({ view }) {
  return view?.events.some(({ type }) => type === "cards_revealed");
}
