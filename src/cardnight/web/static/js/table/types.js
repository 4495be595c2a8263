/**
 * What the server sends. The scene's types mirror `engine/scene.py`, which explains them.
 *
 * @typedef {{card: string | null, pick: string | null, sideways: boolean, badge: string,
 *   highlighted: boolean, owner: number | null}} Face
 * @typedef {{kind: "spot", id: string, shape: string, faces: Face[], count: number, label: string,
 *   name: string, shows_count: boolean, accent: string, mark: string, pick: string | null,
 *   room: number}} Spot
 * @typedef {{kind: "prop", id: string, shape: string, value: string, label: string,
 *   pick: string | null, faded: boolean}} Prop
 * @typedef {{kind: "group", id: string, shape: string, items: Item[], label: string,
 *   columns: number}} Group
 * @typedef {Spot | Prop | Group} Item
 * @typedef {{label: string, move: string, target: string | null, button: boolean, unmarked: boolean,
 *   picture: string, waits: boolean, refusal: string | null, picks: string[]}} Offer
 * @typedef {{seat: number, name: string, score: number | null, note: string, on_turn: boolean,
 *   is_out: boolean, items: Item[]}} Panel
 * @typedef {{label: string, points: number | null, cards: string[]}} ResultLine
 * @typedef {{heading: string, lines: ResultLine[], points: number | null, score: number | null}} ResultColumn
 * @typedef {{number: number, headline: string, columns: ResultColumn[]}} Result
 *
 * @typedef {object} Scene
 * @property {number | null} seat
 * @property {string} prompt
 * @property {boolean} your_turn
 * @property {Panel[]} panels
 * @property {Item[]} middle
 * @property {Offer[]} offers
 * @property {"one" | "many" | "instant"} picking
 * @property {string} progress
 * @property {string} tip
 * @property {string | null} automatic
 * @property {Result | null} result
 * @property {boolean} is_over
 * @property {number[]} winners
 * @property {string[]} log
 * @property {number} log_length
 * @property {string} glance
 *
 * @typedef {{source: string, target: string, card: string | null}} Motion
 * @typedef {{name: string, picture: string, is_bot: boolean, is_person: boolean, is_here: boolean,
 *   level: string | null, is_host: boolean, head_start: number, partners: number[]}} Sitter
 * @typedef {{number: number, speaker: string, text: string}} Remark An announcement has no speaker.
 * @typedef {{words: string, reason: string, offer: Offer | null}} Hint With no offer, let a chance go.
 * @typedef {{words: string, reason: string, undoes: number, line: string[], is_lost: boolean}} Peek
 *   The solver's answer, as in `tables/peeks.py`.
 * @typedef {(message: object) => boolean} Send False if there is no connection.
 *
 * @typedef {object} Snapshot
 * @property {"table"} type
 * @property {string} release The version of Card Night that sent it.
 * @property {number | null} seat
 * @property {number[]} my_seats Several on a shared device, where `seat` is null while cards are covered.
 * @property {boolean} has_resigned Whether everyone at this device has.
 * @property {number | null} hand_over Whom a shared device should go to.
 * @property {string} gathering Sent back when cards are uncovered, so that a late tap uncovers nothing.
 * @property {boolean} can_cover Whether this device is shared, and the game has cards to hide.
 * @property {boolean} is_host
 * @property {Sitter[]} seats
 * @property {number} version
 * @property {string} prompt Sent back with a move, so that a late one is refused.
 * @property {{verbs: string[], question: string} | null} race The moves that are raced for, if any are.
 * @property {string[]} tray
 * @property {string[]} picks
 * @property {{by_turns: boolean, speed: "slow" | "normal" | "fast", paused_by: string,
 *   cancelled_by: string, hints: boolean, bot_level: string}} settings
 * @property {string | null} question Set while the viewer is asked to call or let it go.
 * @property {Remark[]} remarks
 * @property {"free" | "by agreement" | null} takeback_terms
 * @property {{id: string, seat: number, yet_to_agree: number[]} | null} takeback
 * @property {boolean} can_start
 * @property {boolean} can_redo
 * @property {boolean} has_rematch
 * @property {number | null} results_read
 * @property {number[]} readers
 * @property {boolean} can_skip
 * @property {boolean} can_cancel
 * @property {boolean} can_hint
 * @property {Hint | null} hint
 * @property {Peek | null} peek
 * @property {string} about_deal
 * @property {boolean} can_retry
 * @property {boolean} is_thinking Whether the server is working on something that this browser asked.
 * @property {Scene | null} scene
 * @property {Motion[]} motions
 * @property {number} pause Seconds left in which to call.
 * @property {number | null} time_left Seconds until a deadline.
 * @property {string | null} acknowledged The id of the move that this answers.
 *
 * @typedef {{type: "refused", id?: string | null, message: string, retry_after?: number | null,
 *   unsaid?: string | null}} Refused
 * @typedef {Snapshot | Refused | {type: "closed" | "unused-link", message: string} | {type: "pong"}
 *   | {type: "probe", probe: string} | {type: "go", path: string}
 *   | {type: "link", names: string[], url: string, qr: string[]}} Incoming
 */

export {};
