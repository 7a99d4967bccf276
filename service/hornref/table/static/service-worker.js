// Shows pushes, brings a page forward when its notification is tapped, and keeps the subscription
// alive. It does nothing else: it caches nothing and sees no request.

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => event.waitUntil(show(event.data.json())));

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(bringForward(event.notification.data.url));
});

self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(subscribeAgain(event)));

/** `game` is the id of a game, or of the tournament at `path`. */
async function show({ game, path, title, text, language }) {
  // In Safari, a notification does not replace the one with the same tag.
  for (const old of await self.registration.getNotifications({ tag: game }).catch(() => [])) old.close();
  const data = { url: new URL(path ?? `/g/${game}`, location.origin).href };
  const look = { body: text, lang: language, tag: game, renotify: true, icon: "/static/icon-192.png", data };
  await self.registration.showNotification(title, look);
}

async function bringForward(url) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  // A tournament's desk and projector lie below the player's page, and are not what was asked for.
  const tab = tabs.find((candidate) => candidate.url.startsWith(url) && !/^\/\w/.test(candidate.url.slice(url.length)));
  return tab ? tab.focus() : self.clients.openWindow(url);
}

/** Some browsers name neither the old subscription nor the new, so the key comes from the table. */
async function subscribeAgain({ newSubscription }) {
  const { push_key } = await (await fetch("/api/hello")).json();
  const options = { userVisibleOnly: true, applicationServerKey: push_key };
  const { endpoint, keys } = (newSubscription ?? (await self.registration.pushManager.subscribe(options))).toJSON();
  const headers = { "Content-Type": "application/json", "X-Hornref-Table": "1" };
  await fetch("/api/push", { method: "POST", headers, body: JSON.stringify({ endpoint, ...keys }) });
}
