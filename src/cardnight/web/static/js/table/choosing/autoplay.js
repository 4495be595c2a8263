/** Moves made for the viewer, at a pace that can be watched: a game with no choices, or a solution. */

import { button } from "../../dom.js";
import { t } from "../../words.js";
import { play } from "../server/sending.js";
import { state, update } from "../state.js";

/** @import { Snapshot } from "../../wire.js" */

const PACE = { slow: 1500, normal: 850, fast: 400 };

let timer = 0;

export function scheduleAutoplay() {
  clearTimeout(timer);
  if (state.shown && !state.still && (state.solution || state.playsItself))
    timer = setTimeout(step, PACE[state.shown.settings.speed]);
}

/** @param {Snapshot} snapshot */
export function autoplayButton({ scene }) {
  if (!state.playsItself && !scene?.automatic) return null;
  return button(state.playsItself ? t("Stop") : t("Play by itself"), () => {
    update({ playsItself: !state.playsItself });
    scheduleAutoplay();
  });
}

function step() {
  const { shown, solution, playsItself, unanswered } = state;
  if (!shown) return;
  if (solution && shown.prompt !== solution.answered) {
    const [move, ...line] = solution.line;
    state.solution = line.length ? { line, answered: shown.prompt } : null;
    play(move, shown.prompt);
  } else if (playsItself && shown.scene?.automatic && !unanswered.length)
    play(shown.scene.automatic, shown.prompt);
}
