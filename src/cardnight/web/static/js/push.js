/** The switch for notifications. It stays hidden where the browser cannot give them, as over plain HTTP. */

import { all } from "./dom.js";
import { sendJson } from "./server.js";

export async function wirePush() {
  const [toggle] = /** @type {HTMLInputElement[]} */ (all("[data-push]"));
  if (!toggle?.parentElement || !navigator.serviceWorker || !("PushManager" in window)) return;
  const label = toggle.parentElement;
  const existing = await navigator.serviceWorker.getRegistration();
  const subscription = await existing?.pushManager.getSubscription();
  toggle.checked = Boolean(subscription);
  // A personal link may have made this browser someone else's since it subscribed.
  if (subscription) tell("PUT", subscription).catch(() => {});
  label.hidden = false;
  toggle.onchange = () =>
    (toggle.checked ? subscribe() : unsubscribe()).catch(() => {
      toggle.checked = !toggle.checked;
      label.lastChild?.replaceWith(
        "This browser did not allow notifications. Check its settings for this site.",
      );
    });
}

async function subscribe() {
  // Safari gives its permission only if asked straight from the tap.
  if ((await Notification.requestPermission()) !== "granted") throw new Error("Not allowed");
  await navigator.serviceWorker.register("static/js/worker/notifications.js", { scope: "./" });
  const { key } = await (await fetch("me/push")).json();
  const { pushManager } = await navigator.serviceWorker.ready;
  await tell("PUT", await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key }));
}

async function unsubscribe() {
  const subscription = await (await navigator.serviceWorker.ready).pushManager.getSubscription();
  if (subscription) await Promise.all([tell("DELETE", subscription), subscription.unsubscribe()]);
}

/**
 * @param {string} method
 * @param {PushSubscription} subscription
 */
async function tell(method, subscription) {
  const reply = await sendJson(method, "me/push", subscription);
  if (!reply.ok) throw new Error((await reply.json()).error);
}
