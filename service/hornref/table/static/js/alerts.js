// Tells a player whose tab is hidden what is going on: in its title, and through the browser.

import { set } from "./dom.js";
import { tool } from "./frame.js";
import { recall, remember } from "./memory.js";
import { toast, warn } from "./notices.js";

// Both exist only on HTTPS and on localhost.
const isPossible = "Notification" in window && "serviceWorker" in navigator;

function isOn() {
  return isPossible && Notification.permission === "granted" && recall("alerts") !== "off";
}

export function alertsTool() {
  if (!isPossible) return null;
  const button = tool("bell", "Notify", async () => {
    await (isOn() ? turnOff() : turnOn());
    set(button, { "aria-pressed": String(isOn()) });
  });
  if (isOn()) register();
  return set(button, { "aria-pressed": String(isOn()) });
}

function turnOff() {
  remember("alerts", "off");
  toast("Notifications are off.");
}

async function turnOn() {
  if ((await Notification.requestPermission()) !== "granted" || !(await register())) {
    warn("Your browser does not allow notifications from this site.");
    return;
  }
  remember("alerts", "on");
  toast("You will hear of joins and moves while this tab is hidden.");
}

function register() {
  return navigator.serviceWorker.register("/service-worker.js").catch(() => null);
}

/** Each game has one notification, which the next replaces. */
export async function alertIfHidden(snapshot, { text, isUrgent }) {
  if (!document.hidden || !isOn() || !(await register())) return;
  const worker = await navigator.serviceWorker.ready;
  await worker.showNotification(snapshot.listing.name, {
    body: text,
    tag: snapshot.id,
    renotify: isUrgent,
    icon: "/static/icon.svg",
    data: { url: location.href },
  });
}

export async function dismissAlert(gameId) {
  const worker = isPossible && (await navigator.serviceWorker.getRegistration());
  if (!worker) return;
  for (const notification of await worker.getNotifications({ tag: gameId })) notification.close();
}

export function showInTitle({ listing, view, you }) {
  document.title = view?.awaiting.includes(you) ? `● Your move · ${listing.name}` : listing.name;
}
