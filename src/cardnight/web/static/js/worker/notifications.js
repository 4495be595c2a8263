/** The service worker. It only shows "your turn" notifications: it caches nothing. */

/** The service worker's types cannot be loaded beside the page's. */
const worker = /** @type {any} */ (self);

worker.addEventListener("push", (/** @type {any} */ event) => {
  const { title, body, path } = event.data.json();
  const [url, icon] = [path, "static/icon-180.png"].map((to) => new URL(to, worker.registration.scope).href);
  event.waitUntil(worker.registration.showNotification(title, { body, icon, tag: path, data: url }));
});

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(worker.clients.openWindow(event.notification.data));
});
