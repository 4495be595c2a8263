/** The sounds of a card table, as samples. Each is a few bursts of noise, rung through a band-pass filter. */

/**
 * @typedef {object} Burst
 * @property {number} at Seconds, as are `rise` and `fade`.
 * @property {number} pitch The middle of the band, in hertz.
 * @property {number} ring How narrow the band is: under 1 for paper, and over 10 for something hard.
 * @property {number} fade
 * @property {number} [rise]
 * @property {number} [force]
 */

/** @type {(at: number, force: number) => Burst[]} */
const thud = (at, force) => [
  { at, pitch: 210, ring: 5, fade: 0.06, force },
  { at, pitch: 620, ring: 4, fade: 0.03, force: force * 0.55 },
];

/** @type {(at: number, count: number) => Burst} The pitches wander, as no two dice or chips are alike. */
const click = (at, count) => ({ at, pitch: 2100 + ((count * 677) % 1700), ring: 14, fade: 0.014 });

/** @satisfies {Record<string, {peak: number, bursts: Burst[]}>} */
export const NOISES = {
  snap: {
    peak: 0.3,
    bursts: [
      { at: 0, pitch: 2500, ring: 0.9, fade: 0.02 },
      { at: 0.003, pitch: 430, ring: 1.6, fade: 0.045, force: 0.9 },
    ],
  },
  slide: { peak: 0.11, bursts: [{ at: 0, pitch: 3300, ring: 0.7, rise: 0.07, fade: 0.17 }] },
  deal: {
    peak: 0.17,
    bursts: [
      { at: 0, pitch: 4800, ring: 0.9, rise: 0.015, fade: 0.03, force: 0.5 },
      { at: 0.028, pitch: 1500, ring: 1.3, fade: 0.018 },
    ],
  },
  riffle: {
    peak: 0.2,
    bursts: Array.from({ length: 24 }, (_, count) => ({
      at: 0.3 * (count / 24) ** 0.8,
      pitch: 1700 + count * 60,
      ring: 1.4,
      fade: 0.009,
      force: 0.5 + count / 48,
    })),
  },
  dice: {
    peak: 0.3,
    bursts: [
      ...[0, 0.03, 0.045, 0.09, 0.11, 0.15].map((at, count) => ({ ...click(at, count), force: 0.5 })),
      ...thud(0.22, 0.7),
      ...[0.22, 0.245, 0.33, 0.35, 0.41, 0.455, 0.49, 0.515].map((at, count) => ({
        ...click(at, count + 6),
        force: 0.8 ** count,
      })),
    ],
  },
  knock: { peak: 0.5, bursts: [...thud(0, 1), ...thud(0.17, 0.85)] },
  /** Fingertips, drummed once. */
  turn: {
    peak: 0.22,
    bursts: [0, 0.06, 0.12].map((at, count) => ({ at, pitch: 700 + count * 130, ring: 7, fade: 0.03 })),
  },
  refused: { peak: 0.3, bursts: [{ at: 0, pitch: 240, ring: 1.5, rise: 0.008, fade: 0.11 }] },
  /** A stack of chips, let fall. */
  win: {
    peak: 0.26,
    bursts: Array.from({ length: 16 }, (_, count) => ({
      at: 0.7 * (count / 16) ** 0.7,
      pitch: 3600 + ((count * 677) % 1900),
      ring: 28,
      fade: 0.03,
    })),
  },
};

/** @typedef {keyof typeof NOISES} Noise */

/**
 * @param {Noise} name
 * @param {number} rate Samples in a second.
 */
export function samplesOf(name, rate) {
  /** @type {{peak: number, bursts: Burst[]}} */
  const { peak, bursts } = NOISES[name];
  const seconds = Math.max(...bursts.map(({ at, rise = 0, fade }) => at + rise + 2 * fade));
  const samples = new Float32Array(Math.ceil(seconds * rate));
  for (const burst of bursts) addBurst(samples, burst, rate);
  const loudest = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return samples.map((sample) => (sample * peak) / loudest);
}

/**
 * @param {Float32Array} samples
 * @param {Burst} burst
 * @param {number} rate
 */
function addBurst(samples, { at, pitch, ring, fade, rise = 0.0005, force = 1 }, rate) {
  const angle = (2 * Math.PI * pitch) / rate;
  const width = Math.sin(angle) / (2 * ring);
  // A narrow band lets little through, so it is made up to the same strength as a wide one.
  const gain = force * Math.sqrt(width);
  const [start, feedback] = [Math.floor(at * rate), 2 * Math.cos(angle)];
  const end = Math.min(start + (rise + 2 * fade) * rate, samples.length);
  let [last, earlier] = [0, 0];
  for (let place = start; place < end; place++) {
    const time = (place - start) / rate;
    const swell = time < rise ? time / rise : Math.exp((-4 * (time - rise)) / fade);
    const next = ((Math.random() * 2 - 1) * swell + feedback * last - (1 - width) * earlier) / (1 + width);
    samples[place] += gain * (next - earlier);
    [last, earlier] = [next, last];
  }
}
