/** The home page and a room's: narrowing the list of games, and keeping the list of tables fresh. */

import { all, one } from "./dom.js";
import { fetchPage } from "./server.js";
import { t } from "./words.js";

const REFRESH_EVERY = 8000;

const filters = /** @type {HTMLFormElement} */ (one("#filters"));

function narrow() {
  const people = Number(new FormData(filters).get("people"));
  const games = all("[data-fewest]");
  for (const game of games) {
    const fits = !people || (Number(game.dataset.fewest) <= people && people <= Number(game.dataset.most));
    game.hidden = !fits;
  }
  for (const shelf of all(".shelf")) shelf.hidden = !all("[data-fewest]:not([hidden])", shelf).length;
  const shown = games.filter((game) => !game.hidden).length;
  one("#shown").textContent = shown ? t("{count:# game|# games}", { count: shown }) : t("No games");
}

filters.addEventListener("change", narrow);
addEventListener("pageshow", narrow);

async function refreshTables() {
  if (document.hidden || !all("#in-play").length) return;
  const page = await fetchPage(location.pathname);
  const [shown, fresh] = [one("#in-play"), page?.querySelector("#in-play")];
  for (const { id } of all("details[open]", shown)) fresh?.querySelector(`#${id}`)?.setAttribute("open", "");
  if (fresh && !fresh.isEqualNode(shown)) shown.replaceWith(fresh);
}

document.addEventListener("visibilitychange", refreshTables);
setInterval(refreshTables, REFRESH_EVERY);
