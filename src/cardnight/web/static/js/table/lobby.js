/** The table before play starts: who has sat down, and how to fill the other seats. */

import { all, draw, h, one } from "../dom.js";
import { button } from "./actions.js";
import { sitterMark } from "./board.js";
import { levelPicker, showLevelForNewBots } from "./levels.js";
import { headStartButton } from "./seat-controls.js";

/** @import { Send, Sitter, Snapshot } from "./types.js" */

/**
 * @param {Snapshot} snapshot
 * @param {Send} send
 */
export function drawLobby(snapshot, send) {
  const { seats, seat, is_host: isHost } = snapshot;
  const empty = seats.filter((sitter) => !sitter.name).length;
  for (const part of all("#join")) part.hidden = seat !== null;
  for (const part of all("#invite")) part.hidden = seat === null;
  showLevelForNewBots(snapshot, send);
  draw(one("#waiting-for"), `Waiting for ${empty} more ${empty === 1 ? "player" : "players"}.`);
  draw(
    one("#sitters"),
    seats.map((sitter, number) => drawSeat(sitter, number, snapshot, send)),
  );
  draw(
    one("#starters"),
    isHost && snapshot.can_start && button("Start with us", () => send({ type: "start" }), "primary"),
    isHost && button("Fill with bots", () => send({ type: "fill" })),
    seat !== null && button("Leave", () => send({ type: "leave" })),
    snapshot.can_cancel && button("Cancel table", () => send({ type: "cancel" })),
  );
}

/**
 * @param {Sitter} sitter
 * @param {number} number
 * @param {Snapshot} snapshot
 * @param {Send} send
 */
function drawSeat(sitter, number, { seats, seat, is_host: isHost }, send) {
  const partners = sitter.partners.map((other) => seats[other].name).filter(Boolean);
  const remarks = [
    number === seat && "you",
    sitter.is_host && "host",
    !isHost && sitter.level,
    partners.length && `with ${partners.join(", ")}`,
  ];
  const free = () =>
    (!sitter.is_person || confirm(`Take ${sitter.name} off this table? They can join again by the link.`)) &&
    send({ type: "free", seat: number });
  return h(
    "li",
    { key: number, is: { empty: !sitter.name } },
    sitter.name ? sitterMark(sitter) : h("span.mark"),
    h("bdi.name", {}, `${sitter.picture} ${sitter.name || "Empty"}`.trim()),
    h("span.remark.grows", {}, remarks.filter(Boolean).join(", ")),
    !sitter.name && seat !== null && button("Sit here", () => send({ type: "sit", seat: number })),
    isHost && levelPicker(sitter, number, send),
    isHost && headStartButton(sitter, number, send),
    !sitter.name && isHost && button("Bot", () => send({ type: "bot", seat: number })),
    sitter.name && isHost && !sitter.is_host && button("Free seat", free),
  );
}
