/**
 * A score with a true minus sign, or nothing if there is none yet.
 * @param {number | null} score
 */
export function signed(score) {
  return String(score ?? "").replace("-", "−");
}
