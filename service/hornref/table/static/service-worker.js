// Phones show a notification only through a service worker. This one does nothing else: it
// caches nothing and sees no request.

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(bringForward(event.notification.data.url));
});

async function bringForward(url) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find((candidate) => candidate.url === url);
  return tab ? tab.focus() : self.clients.openWindow(url);
}
