/**
 * A score pad as the server describes it. `engine/pads.py` explains the fields, and
 * `tables/score_pads/changes.py` the revisions.
 *
 * @typedef {{name: string, label: string, kind: "taps" | "groups" | "count" | "tick", keys: string[],
 *   next_group: string}} Field
 * @typedef {Record<string, any>} Marks What was tapped for one side, by field.
 * @typedef {{id: number, revision: string, points: (number | null)[], marks: (Marks | null)[],
 *   counted: number, doubt: string}} Hand Only the first `counted` of its points come before the game's end.
 * @typedef {{name: string, total: number, has_won: boolean, note: string}} Side
 * @typedef {{id: string, text: string, hand: number, hand_revision: string, can_undo: boolean}} Change
 * @typedef {{version: number, is_removed: boolean, noun: string, fields: Field[],
 *   is_tapped_together: boolean, sides: Side[], hands: Hand[], changes: Change[], next: number | null,
 *   status: string}} Sheet The latest change comes first, and `next` is a hand's id.
 */

export {};
