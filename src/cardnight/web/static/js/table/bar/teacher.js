/** A lesson's words, which have a strip of their own so that they cover no card, and its buttons. */

import { all, draw, h, one } from "../../dom.js";
import { t } from "../../words.js";
import { send } from "../server/sending.js";
import { state } from "../state.js";

/** @import { Snapshot, Teaching } from "../../wire.js" */

/**
 * @param {Teaching} lesson
 * @param {string} complaint It takes the teacher's place until something else is tried.
 */
export function drawTeacher({ words, step, steps, look }, complaint) {
  one("#teacher").classList.toggle("objects", complaint !== "");
  draw(one("#teaching"), complaint || words);
  draw(
    one("#lesson-steps"),
    Array.from({ length: steps }, (_, at) => h("i", { key: at, is: { reached: at <= step } })),
  );
  for (const thing of all("#board [data-id]")) thing.toggleAttribute("data-look", thing.dataset.id === look);
}

/**
 * The buttons that replace the usual ones while the learner has no move to make.
 * @param {Snapshot} snapshot
 */
export function buttonsForLesson({ lesson, my_seats: mine }) {
  if (!lesson || !mine.length) return null;
  if (lesson.is_over)
    return h("button.primary", { key: "onward", form: "after-lesson" }, one("#after-lesson").dataset.label);
  const onclick = () => {
    // Counted as a move, so that a double tap does not skip the next step too.
    state.movesTapped += 1;
    send({ type: "read-on", step: lesson.step });
  };
  return lesson.is_read && h("button.primary", { key: "next", type: "button", onclick }, t("Next"));
}
