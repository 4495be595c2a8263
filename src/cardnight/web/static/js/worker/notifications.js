/** The service worker. It shows "your turn" notifications and keeps them coming. It caches nothing. */

/** The service worker's types cannot be loaded beside the page's. */
const worker = /** @type {any} */ (self);

worker.addEventListener("push", (/** @type {any} */ event) => {
  const { title, body, path } = event.data.json();
  const [url, icon] = [path, "static/icon-180.png"].map((to) => new URL(to, worker.registration.scope).href);
  // Without `renotify`, one that takes the place of the table's last would come in silence.
  const options = { body, icon, tag: path, renotify: true, data: url };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(worker.clients.openWindow(event.notification.data));
});

worker.addEventListener("pushsubscriptionchange", (/** @type {any} */ event) =>
  event.waitUntil(renew(event.oldSubscription, event.newSubscription)),
);

/**
 * A browser may give either subscription, or neither. Should this fail, the next page tells the server.
 * @param {PushSubscription | null | undefined} old
 * @param {PushSubscription | null | undefined} given
 */
async function renew(old, given) {
  const { pushManager, scope } = worker.registration;
  const address = new URL("me/push", scope);
  const subscribe = async () => {
    const key = old?.options.applicationServerKey ?? (await (await fetch(address)).json()).key;
    return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  };
  const subscription = given ?? (await subscribe());
  await fetch(address, {
    method: "PUT",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ ...subscription.toJSON(), replaces: old }),
  });
}
