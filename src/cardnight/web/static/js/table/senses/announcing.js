/** Saying what is new, once: to screen readers, aloud, and with sounds. */

import { one } from "../../dom.js";
import { spoken } from "../../pictures.js";
import { preferences } from "../../preferences.js";
import { recall, remember } from "../../stored.js";
import { t } from "../../words.js";
import { game } from "../state.js";
import { playSound, readAloud } from "./sound.js";

/**
 * @import { Scene, Snapshot } from "../../wire.js"
 * @import { Notes } from "../bar/note.js"
 */

const MOST_TIPS_KEPT = 60;
const MOST_ANNOUNCEMENTS = 12;

const lastSaid = { problem: "", advice: "" };

/**
 * @param {Scene | null | undefined} last
 * @param {Scene} scene
 */
export function announceScene(last, scene) {
  const fresh = last ? scene.log_length - last.log_length : 0;
  const news = fresh > 0 ? scene.log.slice(-fresh) : [];
  if (scene.glance !== last?.glance) announce(scene.glance);
  for (const line of news) announce(line);
  if (scene.prompt !== last?.prompt && (scene.your_turn || scene.is_over)) {
    announce(scene.prompt);
    readAloud([...news.slice(-1), scene.prompt].join(" "));
  }
}

/**
 * @param {Notes} notes
 * @param {Snapshot} shown
 */
export function announceNotes(notes, { hint, lesson }) {
  const [problem, advice] = [notes.complaint || notes.obstacle, lesson?.words || notes.advice || notes.deal];
  if (problem !== lastSaid.problem) announce(problem);
  if (problem !== lastSaid.problem && notes.complaint) {
    playSound("refused");
    readAloud(problem);
  }
  if (advice && advice !== lastSaid.advice) {
    announce(hint ? t("Hint: {advice}", { advice }) : advice);
    readAloud(advice);
  }
  Object.assign(lastSaid, { problem, advice });
}

/** @param {string} tip */
export function ifUntold(tip) {
  const told = recall(`tips:${game}`, /** @type {string[]} */ ([]));
  if (!tip || told.includes(tip)) return "";
  remember(`tips:${game}`, [...told, tip].slice(-MOST_TIPS_KEPT));
  if (preferences.tips) announce(tip);
  return tip;
}

/** @param {string} sentence */
function announce(sentence) {
  if (!sentence) return;
  const region = one("#announcements");
  region.append(Object.assign(document.createElement("p"), { textContent: spoken(sentence) }));
  if (region.childElementCount > MOST_ANNOUNCEMENTS) region.firstElementChild?.remove();
}
