// Tells a player who is not looking what is going on: in the tab's title, and through the browser.

import { h, set } from "./dom.js";
import { oneAtATime } from "./forms.js";
import { openDialog, tool } from "./frame.js";
import { toast, warn } from "./notices.js";
import { subscribe, unsubscribe } from "./push.js";
import { recall, remember } from "./storage.js";
import { LANGUAGE, paragraph, say } from "./words.js";

// Both exist only on HTTPS and on localhost.
const isPossible = "Notification" in window && "serviceWorker" in navigator;
// Only Safari on an iPhone or iPad has this, and notifies only once the page is installed.
const needsInstalling = isSecureContext && navigator.standalone === false;
let hasPush = false;

function isOn() {
  return isPossible && Notification.permission === "granted" && recall("alerts") !== "off";
}

/** `words` say what the player will hear of `withPush` and `withoutPush`, and how to get here `onceInstalled`. */
export function alertsTool(site, words) {
  if (!isPossible) return needsInstalling ? tool("bell", say("Notify"), () => explainInstalling(words)) : null;
  const toggle = async () => {
    await (isOn() ? turnOff() : turnOn(site, words));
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

async function turnOn(site, { withPush, withoutPush }) {
  if ((await Notification.requestPermission()) !== "granted" || !(await register())) {
    warn(say("Your browser does not allow notifications from this site."));
    return;
  }
  remember("alerts", "on");
  // A browser that cannot reach its push service takes a long time to say so.
  renewPush(site).then((refusal) => {
    if (refusal) warn(paragraph(withoutPush, refusal));
    else toast(withPush);
  });
}

function explainInstalling({ onceInstalled }) {
  const steps = [say("An iPhone notifies only for pages on its Home Screen. Tap Share, then Add to Home Screen."), onceInstalled];
  openDialog(say("Notifications"), steps.map((step) => h("p", {}, step)));
}

function register() {
  return navigator.serviceWorker.register("/service-worker.js").catch(() => null);
}

/** Each game or tournament has one notification, with its id as the tag, which the next replaces. */
export async function alertIfHidden({ tag, title, text, isUrgent }) {
  if (!document.hidden || !isOn() || !(await register())) return;
  const worker = await navigator.serviceWorker.ready;
  // In Safari, a notification does not replace the one with the same tag.
  if (navigator.standalone !== undefined) await dismissAlert(tag);
  // The player may have come back in the meantime.
  if (!document.hidden) return;
  await worker.showNotification(title, {
    body: text,
    lang: LANGUAGE,
    tag,
    // What is urgent also comes as a push, and one buzz is enough.
    renotify: isUrgent && !hasPush,
    icon: "/static/icon-192.png",
    data: { url: location.href },
  });
}

/** Takes the notification away whenever the player looks at this page. */
export function dismissWhenSeen(tag) {
  const look = () => document.hidden || dismissAlert(tag);
  document.addEventListener("visibilitychange", look);
  look();
}

async function dismissAlert(tag) {
  const worker = isPossible && (await navigator.serviceWorker.getRegistration());
  if (!worker) return;
  for (const notification of await worker.getNotifications({ tag })) notification.close();
}

export function showInTitle(title, news) {
  document.title = news ? `● ${news} · ${title}` : title;
}
