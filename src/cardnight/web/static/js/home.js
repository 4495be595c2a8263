/** Narrowing the list of games. */

import { all, one } from "./dom.js";

const filters = /** @type {HTMLFormElement} */ (one("#filters"));

function narrow() {
  const chosen = new FormData(filters);
  const people = Number(chosen.get("people"));
  const games = all("[data-fewest]");
  for (const game of games) {
    const fits = !people || (Number(game.dataset.fewest) <= people && people <= Number(game.dataset.most));
    game.hidden = !fits || (chosen.has("young") && !("young" in game.dataset));
  }
  const shown = games.filter((game) => !game.hidden).length;
  one("#shown").textContent = shown === 1 ? "1 game" : `${shown || "No"} games`;
}

filters.addEventListener("change", narrow);
addEventListener("pageshow", narrow);

// Whose turn it is may have changed while the page was out of sight.
if (all("[data-refreshes]").length) {
  document.addEventListener("visibilitychange", () => document.hidden || location.reload());
}
