/** Keeping the viewer informed: the prompt, the line above it, the tab's title, and screen readers. */

import { draw, h, one } from "../dom.js";
import { spoken } from "../pictures.js";
import { preferences } from "../preferences.js";
import { recall, remember } from "../stored.js";
import { playSound, readAloud } from "./sound.js";

/**
 * @import { Choosing } from "./choosing.js"
 * @import { Scene, Snapshot } from "./types.js"
 */

const MOST_TIPS_KEPT = 60;
const MOST_ANNOUNCEMENTS = 12;

export class Narration {
  /** @type {Scene | null} */
  #last = null;
  #tip = "";
  #complaint = "";
  #told = "";
  #title = document.title;

  /** @param {string} game */
  constructor(game) {
    this.tipsName = `tips:${game}`;
  }

  /** @param {Scene} scene */
  follow(scene) {
    const last = this.#last;
    this.#last = scene;
    const fresh = last ? scene.log_length - last.log_length : 0;
    const news = fresh > 0 ? scene.log.slice(-fresh) : [];
    const isNewPrompt = scene.prompt !== last?.prompt;
    if (scene.glance !== last?.glance) announce(scene.glance);
    for (const line of news) announce(line);
    if (isNewPrompt && (scene.your_turn || scene.is_over)) {
      announce(scene.prompt);
      readAloud([...news.slice(-1), scene.prompt].join(" "));
    }
    if (last && scene.your_turn && !last.your_turn) playSound("turn");
    if (scene.tip !== last?.tip) this.#tip = this.#ifUntold(scene.tip);
    document.title = `${scene.your_turn ? "● " : ""}${scene.prompt} · ${this.#title}`;
  }

  /**
   * @param {Scene} scene
   * @param {Snapshot} snapshot
   * @param {Choosing} choosing
   */
  draw(scene, { readers, seats, seat, hint, peek, about_deal: aboutDeal }, choosing) {
    const advice = hint ? { ...hint, words: `${hint.words}.` } : peek;
    const slow = readers.filter((reader) => reader !== seat).map((reader) => seats[reader].name);
    const holdUp = slow.length && !scene.is_over && !scene.your_turn;
    const notes = {
      complaint: choosing.complaint,
      obstacle: choosing.obstacle,
      advice: advice ? `${advice.words} ${advice.reason}` : "",
      progress: scene.progress,
      deal: aboutDeal,
      wait: holdUp ? `Still reading the scores: ${slow.join(", ")}.` : "",
      tip: preferences.tips && !choosing.picks.length ? this.#tip : "",
      news: scene.log.at(-1) ?? "",
    };
    const [kind, text] = Object.entries(notes).find(([, note]) => note) ?? ["news", ""];
    one("#note").className = kind;
    const isAdvice = advice && kind === "advice";
    draw(one("#note"), isAdvice ? [h("b", {}, `${advice.words} `), advice.reason] : withoutOrphan(text));
    draw(one("#prompt"), withoutOrphan(scene.prompt));
    const problem = notes.complaint || notes.obstacle;
    if (problem && problem !== this.#complaint) announce(problem);
    if (notes.complaint && problem !== this.#complaint) {
      playSound("refused");
      readAloud(problem);
    }
    this.#complaint = problem;
    const told = notes.advice || notes.deal;
    if (told && told !== this.#told) {
      announce(hint ? `Hint: ${told}` : told);
      readAloud(told);
    }
    this.#told = told;
  }

  /** @param {string} tip */
  #ifUntold(tip) {
    const told = recall(this.tipsName, /** @type {string[]} */ ([]));
    if (!tip || told.includes(tip)) return "";
    remember(this.tipsName, [...told, tip].slice(-MOST_TIPS_KEPT));
    if (preferences.tips) announce(tip);
    return tip;
  }
}

/**
 * A sentence whose last word never wraps to a line of its own.
 * @param {string} sentence
 */
function withoutOrphan(sentence) {
  const at = sentence.search(/(\S{1,12} )?\S{1,12}$/);
  return at < 0 ? [sentence] : [sentence.slice(0, at), h("span.unbroken", {}, sentence.slice(at))];
}

/** @param {string} sentence */
function announce(sentence) {
  if (!sentence) return;
  const region = one("#announcements");
  region.append(Object.assign(document.createElement("p"), { textContent: spoken(sentence) }));
  if (region.childElementCount > MOST_ANNOUNCEMENTS) region.firstElementChild?.remove();
}
