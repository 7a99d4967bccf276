// Tells a player who is not looking what is going on: in the tab's title, and through the browser.

import { h, set } from "../shared/dom.js";
import { oneAtATime } from "../shared/forms.js";
import { openDialog, tool } from "../shared/frame.js";
import { toast, warn } from "../shared/notices.js";
import { recall, remember } from "../shared/storage.js";
import { LANGUAGE, paragraph, say } from "../shared/words.js";
import { subscribe, unsubscribe } from "./push.js";

// Both exist only on HTTPS and on localhost.
const isPossible = "Notification" in window && "serviceWorker" in navigator;
// Only Safari on an iPhone or iPad has this, and notifies only once the page is installed.
const needsInstalling = isSecureContext && navigator.standalone === false;
let hasPush = false;

function isOn() {
  return isPossible && Notification.permission === "granted" && recall("alerts") !== "off";
}

export function alertsTool(site) {
  if (!isPossible) return needsInstalling ? tool("bell", say("Notify"), explainInstalling) : null;
  const toggle = async () => {
    await (isOn() ? turnOff() : turnOn(site));
    set(button, { "aria-pressed": String(isOn()) });
  };
  const button = tool("bell", say("Notify"), oneAtATime(toggle));
  if (isOn()) register();
  return set(button, { "aria-pressed": String(isOn()) });
}

/** Returns null, or why there will be no pushes. */
export async function renewPush(site) {
  if (!isOn() || !(await register())) return say("Notifications are off.");
  const refusal = await subscribe(await navigator.serviceWorker.ready, site);
  hasPush = refusal === null;
  return refusal;
}

async function turnOff() {
  await unsubscribe(await navigator.serviceWorker.getRegistration());
  hasPush = false;
  remember("alerts", "off");
  toast(say("Notifications are off."));
}

async function turnOn(site) {
  if ((await Notification.requestPermission()) !== "granted" || !(await register())) {
    warn(say("Your browser does not allow notifications from this site."));
    return;
  }
  remember("alerts", "on");
  // A browser that cannot reach its push service takes a long time to say so.
  renewPush(site).then((refusal) => {
    if (refusal) warn(paragraph(say("You will hear of joins and moves only while this tab is open."), refusal));
    else toast(say("You will hear of joins, your turn and the end, even with this tab closed."));
  });
}

function explainInstalling() {
  const steps = [
    say("An iPhone notifies only for pages on its Home Screen. Tap Share, then Add to Home Screen."),
    say("If your game is not listed there, copy the link under Devices here, and paste it into Open a link there."),
  ];
  openDialog(say("Notifications"), steps.map((step) => h("p", {}, step)));
}

function register() {
  return navigator.serviceWorker.register("/service-worker.js").catch(() => null);
}

/** Each game has one notification, which the next replaces. */
export async function alertIfHidden(snapshot, { text, isUrgent }) {
  if (!document.hidden || !isOn() || !(await register())) return;
  const worker = await navigator.serviceWorker.ready;
  // In Safari, a notification does not replace the one with the same tag.
  if (navigator.standalone !== undefined) await dismissAlert(snapshot.id);
  // The player may have come back in the meantime.
  if (!document.hidden) return;
  await worker.showNotification(snapshot.listing.name, {
    body: text,
    lang: LANGUAGE,
    tag: snapshot.id,
    // What is urgent also comes as a push, and one buzz is enough.
    renotify: isUrgent && !hasPush,
    icon: "/static/icon-192.png",
    data: { url: location.href },
  });
}

export async function dismissAlert(gameId) {
  const worker = isPossible && (await navigator.serviceWorker.getRegistration());
  if (!worker) return;
  for (const notification of await worker.getNotifications({ tag: gameId })) notification.close();
}

export function showInTitle({ listing, view, you }) {
  document.title = view?.awaiting.includes(you) ? `● ${say("Your move")} · ${listing.name}` : listing.name;
}
