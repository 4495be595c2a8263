/** The prompt, and the one note that goes with it. */

import { draw, h, one } from "../../dom.js";
import { preferences } from "../../preferences.js";
import { t } from "../../words.js";
import { obstacle } from "../choosing/offers.js";

/**
 * @import { Scene, Snapshot } from "../../wire.js"
 * @import { State } from "../state.js"
 * @typedef {ReturnType<typeof notesFor>} Notes
 */

/**
 * Everything that the note could say, the most pressing first.
 * @param {State} state
 * @param {Snapshot} shown
 * @param {Scene} scene
 */
export function notesFor({ selection, tip }, shown, scene) {
  const { readers, seats, seat } = shown;
  const names = readers.filter((reader) => reader !== seat).map((reader) => seats[reader].name);
  const isHeldUp = names.length && !scene.is_over && !scene.your_turn;
  return {
    complaint: selection.complaint,
    obstacle: selection.otherwise ? "" : obstacle(scene, selection.picks),
    advice: advice(shown).join(" "),
    progress: scene.progress,
    deal: shown.about_deal,
    wait: isHeldUp ? t("Still reading the scores: {names:commas}.", { names }) : "",
    tip: preferences.tips && !selection.picks.length ? tip : "",
    news: scene.log.at(-1) ?? "",
  };
}

/**
 * @param {Notes} notes
 * @param {Snapshot} shown
 * @param {Scene} scene
 */
export function drawNote(notes, shown, scene) {
  const [kind, text] = Object.entries(notes).find(([, note]) => note) ?? ["news", ""];
  const [words, reason] = advice(shown);
  one("#note").className = kind;
  draw(one("#note"), kind === "advice" ? [h("b", {}, `${words} `), reason] : withoutOrphan(text));
  draw(one("#prompt"), withoutOrphan(scene.prompt));
}

/** @param {Snapshot} shown */
function advice({ hint, peek }) {
  return hint ? [t("{move}.", { move: hint.words }), hint.reason] : peek ? [peek.words, peek.reason] : [];
}

/**
 * A sentence whose last word never wraps to a line of its own.
 * @param {string} sentence
 */
function withoutOrphan(sentence) {
  const at = sentence.search(/(\S{1,12} )?\S{1,12}$/);
  return at < 0 ? [sentence] : [sentence.slice(0, at), h("span.unbroken", {}, sentence.slice(at))];
}
