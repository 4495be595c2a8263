/** What every page does: take on the reader's look, and draw its pictures. */

import { reloadWhenBrowserChangesHands } from "./borrowing.js";
import { all, draw } from "./dom.js";
import { picture } from "./pictures.js";
import { applyPreferences } from "./preferences.js";
import { wirePush } from "./push.js";
import { wireSharing } from "./sharing.js";

applyPreferences();
reloadWhenBrowserChangesHands();
wireSharing();
wirePush();

for (const holder of all("[data-pictures]")) {
  const codes = (holder.dataset.pictures ?? "").split(" ");
  holder.style.setProperty("--count", String(codes.length));
  draw(holder, codes.map(picture));
  all(".picture", holder).forEach((each, at) => {
    each.style.setProperty("--at", String(at));
  });
}

for (const printer of all("[data-prints]")) printer.onclick = () => print();
for (const form of all("form[data-confirm]")) form.onsubmit = () => confirm(form.dataset.confirm);
for (const part of all("details[id]")) if (location.hash === `#${part.id}`) part.setAttribute("open", "");

// Finding a deal can take a moment.
for (const form of all("form[data-takes-time]")) {
  form.addEventListener("submit", ({ submitter }) => submitter?.setAttribute("aria-busy", "true"));
  addEventListener("pageshow", () => form.querySelector("[aria-busy]")?.removeAttribute("aria-busy"));
}
