/** On the server's own computer: the buttons that let others in, and keeping links and notices true. */

import { all, one } from "./dom.js";
import { finish } from "./finishing.js";
import { fetchPage } from "./server.js";
import { t } from "./words.js";

const CHECK_EVERY = 2000;

async function refresh() {
  if (document.hidden) return;
  const reply = await fetch("sharing").catch(() => null);
  if (reply?.ok && (await reply.text()) !== one("#ways-in").dataset.version) await redraw();
}

async function redraw() {
  const address = new URL(location.href);
  const { lang } = document.documentElement;
  address.searchParams.set("language", lang);
  const page = await fetchPage(address.href);
  if (!page || lang !== document.documentElement.lang) return;
  for (const shown of all("[data-follows-sharing]")) {
    const fresh = page.getElementById(shown.id) ?? document.createElement("div");
    const hadFocus = shown.contains(document.activeElement);
    // The part itself stays, since a screen reader announces only what changes inside a notice.
    shown.replaceChildren(...fresh.childNodes);
    Object.assign(shown.dataset, fresh.dataset);
    finish(shown);
    if (hadFocus) shown.querySelector("button")?.focus({ preventScroll: true });
  }
}

/** @param {HTMLElement} button */
async function throwSwitch(button) {
  button.setAttribute("aria-busy", "true");
  await refresh(); // after a restart, the switch is somewhere else
  const address = `${one("#ways-in").dataset.switch}/${button.dataset.way}`;
  const reply = await fetch(address, { method: "POST" }).catch(() => null);
  button.removeAttribute("aria-busy");
  if (!reply?.ok) alert(t("That works only on the computer that runs Card Night, while it is running."));
  await refresh();
}

document.addEventListener("click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest("[data-way]");
  if (button instanceof HTMLElement) throwSwitch(button);
});
document.addEventListener("visibilitychange", refresh);
document.addEventListener("reworded", redraw);
setInterval(refresh, CHECK_EVERY);
