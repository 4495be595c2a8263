/** The names over columns of scores. */

const MOST_ALWAYS_ACROSS = 3;
const LETTERS_ACROSS_A_PHONE = 30;

/**
 * Whether a phone must write the names upwards, since across they would be cut too short to tell apart.
 * @param {string[]} names
 * @param {number} columns
 */
export function mustStandUpright(names, columns) {
  return columns > MOST_ALWAYS_ACROSS && names.some((name) => name.length * columns > LETTERS_ACROSS_A_PHONE);
}
