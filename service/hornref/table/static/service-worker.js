// Shows pushes, and brings a game forward when its notification is tapped. It does nothing else:
// it caches nothing and sees no request.

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => {
  const { game, title, text } = event.data.json();
  const data = { url: new URL(`/g/${game}`, location.origin).href };
  const look = { body: text, tag: game, renotify: true, icon: "/static/icon-192.png", data };
  event.waitUntil(self.registration.showNotification(title, look));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(bringForward(event.notification.data.url));
});

async function bringForward(url) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find((candidate) => candidate.url.startsWith(url));
  return tab ? tab.focus() : self.clients.openWindow(url);
}
