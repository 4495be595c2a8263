/** The set-up form: a preset fills in the options, and the seats and the rules shown follow them. */

import { all, one } from "./dom.js";
import { fetchPage } from "./server.js";

const form = /** @type {HTMLFormElement} */ (one("main form"));

function players() {
  const setByOption = all("option[data-players]:checked")[0]?.dataset.players;
  return Number(setByOption ?? new FormData(form).get("players"));
}

function showSeats() {
  const chosen = new FormData(form);
  for (const row of all("[data-seat]")) {
    row.hidden = Number(row.dataset.seat) >= players();
    for (const name of all("[data-when-here]", row)) {
      name.hidden = chosen.get(`seat-${row.dataset.seat}`) !== "here";
      one("input", name).toggleAttribute("required", !name.hidden && !row.hidden);
    }
  }
}

/** @param {HTMLElement} field */
function isChanged(field) {
  if (field instanceof HTMLInputElement) return field.checked !== field.defaultChecked;
  return field instanceof HTMLSelectElement && !field.selectedOptions[0].defaultSelected;
}

/** @param {HTMLElement} preset */
function fillIn(preset) {
  for (const [name, value] of Object.entries(JSON.parse(preset.dataset.fields ?? "{}"))) {
    const field = /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
    // Saved rules may name a number of players, but whoever has chosen one knows who is here.
    if (field.querySelector("[data-players]") && isChanged(field)) continue;
    if (field.type === "checkbox") field.checked = field.value === value;
    else field.value = value;
  }
}

/** @type {WeakMap<HTMLElement, string>} */
const asked = new WeakMap();

/** @param {HTMLElement} holder */
async function showRules(holder) {
  const options = [...new FormData(form)].filter(([name]) => name.startsWith("option-"));
  const query = new URLSearchParams(/** @type {string[][]} */ (options));
  if (players()) query.set("players", String(players()));
  const address = `${holder.dataset.rules}?${query}`;
  if (address === asked.get(holder)) return;
  asked.set(holder, address);
  const page = await fetchPage(address);
  if (page && address === asked.get(holder)) holder.replaceChildren(...page.body.childNodes);
}

/**
 * A closed drop-down cuts a long choice off, so its words are shown by an element that can wrap.
 * @param {HTMLSelectElement} menu
 */
function showChoice(menu) {
  const shown = menu.nextElementSibling ?? document.createElement("span");
  shown.className = "chosen";
  shown.setAttribute("aria-hidden", "true");
  shown.textContent = menu.selectedOptions[0].text;
  menu.after(shown);
}

function follow() {
  showSeats();
  form.querySelectorAll("select").forEach(showChoice);
  all("[data-rules]").forEach(showRules);
}

form.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLElement && target.dataset.fields) fillIn(target);
  follow();
});
// A preset may have been chosen while this script was still loading. If options have changed as well,
// the browser has put back a form that was filled in before.
if (!all("#options [name^=option-]").some(isChanged))
  all("[data-fields]:checked:not([checked])").forEach(fillIn);
addEventListener("pageshow", follow);
follow();
