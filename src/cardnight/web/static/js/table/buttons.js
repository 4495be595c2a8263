/** The buttons that are not moves of the game: they come from what the table is waiting for. */

import { draw, h, one } from "../dom.js";
import { button } from "./actions.js";
import { sheet } from "./sheets.js";

/** @import { Send, Snapshot } from "./types.js" */

const CANCELLING = "This stops the game for everyone. Any of its players can reopen it.";

/**
 * For the bar under the hand.
 * @param {Snapshot} snapshot
 * @param {Send} send
 */
export function tableButtons(snapshot, send) {
  const { seat, seats, my_seats: mine, hand_over: next, question, scene } = snapshot;
  if (!mine.length || !scene) return [];
  if (snapshot.settings.paused_by) return [button("Carry on", () => send({ type: "resume" }), "primary")];
  /** @param {number | null} shown */
  const show = (shown) => () => send({ type: "show", seat: shown, gathering: snapshot.gathering });
  if (next !== null) {
    const [label, shown] =
      seat === null ? [`I am ${seats[next].name}`, next] : [`Hand over to ${seats[next].name}`, null];
    return [button(label, show(shown), "primary")];
  }
  if (seat === null && !scene.is_over) return mine.map((own) => button(`I am ${seats[own].name}`, show(own)));
  if (question !== null) {
    const isNext = seat !== null && scene.panels[seat].on_turn;
    return [
      !isNext &&
        button("Let all go until my turn", () => send({ type: "let-go", question, until_turn: true })),
      button("Let it go", () => send({ type: "let-go", question })),
    ];
  }
  const slow =
    scene.your_turn || scene.is_over ? [] : snapshot.readers.filter((reader) => !mine.includes(reader));
  const absent = scene.panels.find((panel) => {
    const sitter = seats[panel.seat];
    return panel.on_turn && !sitter.is_bot && !sitter.is_here && !snapshot.settings.by_turns;
  });
  return [
    seats.length === 1 && snapshot.takeback_terms && button("Undo", () => send({ type: "take-back" })),
    snapshot.can_redo && button("Redo", () => send({ type: "redo" })),
    slow.length > 0 && button("Go on without them", () => send({ type: "go-on" })),
    absent &&
      button(`Let a bot play for ${absent.name}`, () => send({ type: "stand-in", seat: absent.seat })),
    snapshot.can_skip && button("Skip to the end", () => send({ type: "skip" }), "primary"),
  ].filter(Boolean);
}

/**
 * @param {Snapshot} snapshot
 * @param {Send} send
 */
export function playAgain({ my_seats: mine, has_resigned: hasResigned, has_rematch: hasRematch }, send) {
  if (!mine.length && !hasResigned && !hasRematch) return null;
  const label = hasRematch ? `${mine.length ? "Join" : "Watch"} the rematch` : "Play again";
  return button(label, () => send({ type: "rematch" }), "primary");
}

/**
 * In place of the table, while it is cancelled.
 * @param {Snapshot} snapshot
 * @param {Send} send
 */
export function drawCancelled({ settings, my_seats: mine }, send) {
  draw(one("#cancelled-by"), `${settings.cancelled_by} has cancelled this table.`);
  draw(one("#reopen"), mine.length > 0 && button("Reopen it", () => send({ type: "reopen" })));
}

/** @param {string} path The table's own. A spectator's link leads to no replay. */
export function replayLink(path) {
  return path.startsWith("t/") && h("a.button", { href: `replay#${path.slice(2)}` }, "Replay");
}

/**
 * At the top of the sheet of settings.
 * @param {Snapshot} snapshot
 * @param {Send} send
 */
export function drawTableActions(snapshot, send) {
  const { scene, seat, seats, settings, my_seats: mine, takeback_terms: terms } = snapshot;
  /** @param {object} message */
  const does = (message) => () => {
    send(message);
    sheet("more").close();
  };
  /** @param {number} own */
  const resignButton = (own) => {
    const [label, whose] = mine.length > 1 ? [`${seats[own].name} resigns`, "their"] : ["Resign", "your"];
    const warning = `A bot will finish the game in ${whose} seat, and that cannot be taken back.`;
    return button(label, () => confirm(warning) && does({ type: "resign", seat: own })());
  };
  const showSeats = () => {
    sheet("more").close();
    sheet("scores").showModal();
  };
  const hasCompany = seats.filter((sitter) => sitter.is_person).length > 1;
  const isPlaying = scene && !scene.is_over && mine.length > 0 && !settings.cancelled_by;
  const isSeen = seat !== null;
  draw(
    one("#table-actions"),
    isPlaying && [
      terms &&
        button(
          terms === "free" ? "Take back my move" : "Ask to take back my move",
          does({ type: "take-back" }),
        ),
      isSeen && snapshot.can_cover && button("Hide my cards", does({ type: "show", seat: null })),
      seats.length > 1 && !settings.paused_by && button("Pause", does({ type: "pause" })),
      hasCompany && button("Who is here", showSeats),
      snapshot.is_host && seats.some((sitter) => !sitter.is_person) && button("Bots’ levels", showSeats),
      ...mine.map(resignButton),
      snapshot.can_cancel && button("Cancel table", () => confirm(CANCELLING) && does({ type: "cancel" })()),
    ],
  );
}
