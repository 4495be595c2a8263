/** Quiet sounds, made on the spot, and the voice that reads prompts aloud. */

import { spoken } from "../../pictures.js";
import { preferences } from "../../preferences.js";

/** Each sound's notes, as [frequency, start, length]. */
const SOUNDS = {
  card: [[190, 0, 0.05]],
  turn: [
    [587, 0, 0.12],
    [784, 0.1, 0.2],
  ],
  refused: [[147, 0, 0.16]],
  win: [
    [523, 0, 0.15],
    [659, 0.13, 0.15],
    [784, 0.26, 0.15],
    [1047, 0.39, 0.45],
  ],
};

/** @type {AudioContext | null} */
let audio = null;
let hasVoice = false;
/** The latest sentence, until the browser begins to say it. */
let unsaid = "";

// A browser lets sound start only from a tap. The tap that turns sounds on counts only at its "change".
for (const type of ["click", "change"]) addEventListener(type, startSound);

function startSound() {
  if (preferences.sounds) audio ??= new AudioContext();
  audio?.resume();
  if (hasVoice || !preferences.readAloud) return;
  // iOS drops all speech until some has been started inside a tap. An empty sentence will do.
  hasVoice = true;
  readAloud(unsaid);
}

/** @param {keyof typeof SOUNDS} name */
export function playSound(name) {
  if (!preferences.sounds || !audio) return;
  for (const [frequency, start, length] of SOUNDS[name]) {
    const time = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.07, time).exponentialRampToValueAtTime(0.001, time + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(time);
    tone.stop(time + length);
  }
}

/** @param {string} sentence */
export function readAloud(sentence) {
  if (!preferences.readAloud || !("speechSynthesis" in window)) return;
  speechSynthesis.cancel();
  unsaid = sentence;
  const onstart = () => {
    unsaid = "";
  };
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(spoken(sentence)), { lang: "en", onstart }),
  );
}
