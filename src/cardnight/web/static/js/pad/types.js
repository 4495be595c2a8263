/**
 * A score pad as the server describes it. `engine/pads.py` explains the fields.
 *
 * @typedef {{name: string, label: string, kind: "taps" | "groups" | "count" | "tick", keys: string[],
 *   noun: string}} Field
 * @typedef {Record<string, any>} Marks One side's entry, by field.
 * @typedef {{points: (number | null)[], marks: Marks[] | null}} Hand
 * @typedef {{name: string, total: number, has_won: boolean, note: string}} Side
 * @typedef {{version: number, noun: string, fields: Field[], sides: Side[], hands: Hand[],
 *   next: number | null, status: string}} Sheet
 */

export {};
