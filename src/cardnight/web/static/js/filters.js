/** The home page and a room's: narrowing the list of games. */

import { all, one } from "./dom.js";
import { t } from "./words.js";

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
