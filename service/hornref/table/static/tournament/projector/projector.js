// The screen for the whole hall. Nobody touches it, so it picks by itself what matters at the moment.

import { fill, h, set } from "../../shared/dom.js";
import { showBar, showScreen, tool } from "../../shared/frame.js";
import { publicLink, qrPicture } from "../../shared/share.js";
import { follow } from "../../shared/stream.js";
import { keepScreenOn } from "../../shared/wake-lock.js";
import { say } from "../../shared/words.js";
import { secondsSince, setTime } from "../shared/elapsed.js";
import { isPlaying } from "../shared/status.js";
import { heatTitle, showNoTournament, titleOf } from "../shared/words.js";
import { joinedList, playingList, seatList, standingsList } from "./lists.js";
import { pager } from "./pager.js";
import { podium } from "./podium.js";

const SEATING_SECONDS = 180;

export async function open(site, id) {
  const [main, playing] = [pager("main"), pager("playing")];
  const invitation = invitationTo(publicLink(`/t/${id}`, site));
  const [side, screen] = [h("div", { class: "side" }), h("div", { class: "projector" })];
  const fullScreen = () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  const tools = document.fullscreenEnabled && tool("devices", say("Full screen"), fullScreen);
  const showing = new AbortController();
  let timer = null;

  function draw(snapshot) {
    const { about, heats, standings } = snapshot;
    const heat = heats.at(-1);
    const scene = about.finished ? "podium" : heat ? "heat" : "joining";
    const tables = playingList(snapshot);
    const heading = scene === "heat" && heatTitle({ ...heat, is_final: heat.tables[0]?.is_final });
    document.title = titleOf(about);
    showBar([titleOf(about), heading].filter(Boolean).join(" · "), tools);
    if (about.finished) fill(side, podium(standings));
    else fill(side, tables.rows.length > 0 && playing.element, (about.is_open || !heat) && invitation);
    showScreen(fill(set(screen, { "data-scene": scene }), main.element, side));
    main.show(programme(snapshot));
    playing.show([tables]);
    // The time for finding a seat runs out without any news from the server.
    clearTimeout(timer);
    if (heat && seatingTimeLeft(heat) > 0) timer = setTimeout(draw, 1000 * seatingTimeLeft(heat), snapshot);
  }

  function onSnapshot(snapshot) {
    setTime(snapshot);
    draw(snapshot);
  }

  function onGone() {
    clearTimeout(timer);
    showing.abort();
    showNoTournament();
  }

  keepScreenOn(showing.signal);
  follow(`/tournaments/${id}/projector`, { onSnapshot, onPing: setTime, onGone });
}

/** The lists that take turns on the large panel. */
function programme(snapshot) {
  const heat = snapshot.heats.at(-1);
  if (snapshot.about.finished) return [standingsList(snapshot)];
  if (!heat) return [joinedList(snapshot)];
  const isMostlyOver = 2 * heat.tables.filter(isPlaying).length < heat.tables.length;
  if (isMostlyOver) return [standingsList(snapshot)];
  const hasResults = snapshot.standings.some(({ games }) => games > 0);
  const isSeating = seatingTimeLeft(heat) > 0 && heat.tables.length > 1;
  // The seats keep their turn, for a latecomer.
  return hasResults && !isSeating ? [seatList(heat), standingsList(snapshot)] : [seatList(heat)];
}

function seatingTimeLeft({ tables }) {
  const start = tables[0]?.started_at;
  return start == null ? 0 : SEATING_SECONDS - secondsSince(start);
}

function invitationTo(link) {
  // It is there to be typed, and a browser needs no http://.
  const [host, ...path] = link.replace(/^http:\/\//, "").split(/(?=\/t\/)/);
  const address = h("code", {}, h("span", {}, host), h("span", {}, path));
  return h("section", { class: "invitation" }, h("h2", {}, say("Scan to join")), qrPicture(link), address);
}
