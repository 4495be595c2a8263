/** Places at equal distances round an oval table. */

const SAMPLES = 360;
/** At 2 it would be an ellipse. A table is fuller in the corners. */
const FULLNESS = 2.5;

/**
 * Clockwise from the bottom, as shares of the width and the height.
 * @param {number} count
 * @param {number} width
 * @param {number} height
 */
export function roundAnOval(count, width, height) {
  /** @param {number} reach From -1 to 1. */
  const share = (reach) => (1 + Math.sign(reach) * Math.abs(reach) ** (2 / FULLNESS)) / 2;
  const edge = [{ x: 0.5, y: 1, distance: 0 }];
  for (let step = 1; step <= SAMPLES; step++) {
    const [angle, last] = [(2 * Math.PI * step) / SAMPLES, edge[step - 1]];
    const [x, y] = [share(-Math.sin(angle)), share(Math.cos(angle))];
    edge.push({ x, y, distance: last.distance + Math.hypot((x - last.x) * width, (y - last.y) * height) });
  }
  const gap = edge[SAMPLES].distance / count;
  return Array.from(
    { length: count },
    (_, at) => edge.find(({ distance }) => distance > at * gap - 0.01) ?? edge[0],
  );
}
