/**
 * A personal link keeps its secret in the fragment, out of logs. This hands it to the server, and shows the
 * question that comes back. It does not send a form, which the history would keep for anyone to send again.
 */

import { one } from "./dom.js";

/** @param {string} secret */
async function arrive(secret) {
  const reply = await fetch("me/arrive", { method: "POST", body: new URLSearchParams({ secret }) });
  history.replaceState(null, "", location.pathname);
  if (reply.redirected) return location.replace(reply.url);
  one("main").replaceWith(one("main", new DOMParser().parseFromString(await reply.text(), "text/html")));
}

addEventListener("pagehide", () => one("main").replaceChildren());
addEventListener("pageshow", () => (location.hash ? arrive(location.hash.slice(1)) : location.replace("./")));
