// One game's page. Snapshots arrive at once but are shown in turn, each after the last one's replay.

import { alertIfHidden, alertsTool, dismissAlert, showInTitle } from "./alerts.js";
import { isBot } from "./avatars.js";
import { Board } from "./board.js";
import { showBar, showMessage, showScreen } from "./frame.js";
import { closeLeaveDialog, leaveTool } from "./leave.js";
import { Lobby } from "./lobby.js";
import { pace } from "./motion.js";
import { headline, noticeText } from "./news.js";
import { toast } from "./notices.js";
import { Result } from "./result.js";
import { rulesTool } from "./rules.js";
import { scoresTool } from "./scores.js";
import { follow } from "./stream.js";

const SCREENS = { lobby: Lobby, playing: Board, over: Result };

export function openRoom(gameId, site) {
  const backlog = [];
  let newest = null;
  let shown = null;
  let screen = null;
  let isShowing = false;

  const scores = scoresTool(() => shown);
  const rules = rulesTool(() => shown);
  const leave = leaveTool(() => newest);
  const alerts = alertsTool();

  function onSnapshot(snapshot) {
    if (snapshot.version === newest?.version) return;
    const { seconds_left } = snapshot;
    snapshot.deadline = seconds_left === null ? null : Date.now() + seconds_left * 1000;
    announce(snapshot, newest);
    if (snapshot.status !== newest?.status) closeLeaveDialog();
    newest = snapshot;
    backlog.push(snapshot);
    // A page that has fallen turns behind catches up at once.
    if (backlog.filter(hasReveal).length > 1) pace.hurry();
    if (!isShowing) showBacklog();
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
    enter(SCREENS[snapshot.status], snapshot);
    screen.show(snapshot);
  }

  function enter(Screen, snapshot) {
    const { status, you, listing, view } = snapshot;
    const isNew = !(screen instanceof Screen) || you !== shown.you;
    const isFirst = screen === null;
    shown = snapshot;
    const tools = [status === "playing" && scores, rules, alerts, you !== null && leave];
    showBar(status === "playing" ? `Round ${view.round}` : listing.name, tools);
    if (!isNew) return;
    screen?.close?.();
    screen = new Screen(snapshot, site);
    showScreen(screen.element);
    scrollTo(0, 0);
    // The control that had the focus is gone, and a screen reader should say where we are now.
    if (!isFirst) screen.element.querySelector("h1").focus({ preventScroll: true });
  }

  function onGone() {
    showMessage("No game here", "The link may be cut short, or the game was closed or cleared away.");
  }

  document.addEventListener("visibilitychange", () => document.hidden || dismissAlert(gameId));
  follow(gameId, { onSnapshot, onGone });
}

function announce(snapshot, before) {
  for (const notice of snapshot.notices) {
    if (notice.player === snapshot.you || isBot(snapshot.seats, notice.player)) continue;
    toast(notice.player === before?.you ? "You have no seat here now." : noticeText(notice));
  }
  showInTitle(snapshot);
  const news = headline(snapshot, before);
  if (news) alertIfHidden(snapshot, news);
}

function hasReveal({ view }) {
  return view?.events.some(({ type }) => type === "cards_revealed");
}
