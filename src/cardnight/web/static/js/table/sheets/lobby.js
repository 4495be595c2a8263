/** The table before play starts: who has sat down, and how to fill the other seats. */

import { all, button, draw, h, one } from "../../dom.js";
import { labelled, levelName, t } from "../../words.js";
import { sitterMark } from "../board/board.js";
import { send } from "../server/sending.js";
import { levelPicker, showLevelForNewBots } from "./levels.js";
import { headStartButton } from "./seat-controls.js";

/** @import { Sitter, Snapshot } from "../../wire.js" */

/** @param {Snapshot} snapshot */
export function drawLobby(snapshot) {
  const { seats, seat, is_host: isHost } = snapshot;
  const empty = seats.filter((sitter) => !sitter.name).length;
  for (const part of all("#join")) part.hidden = seat !== null;
  for (const part of all("#invite")) part.hidden = seat === null;
  showLevelForNewBots(snapshot);
  draw(one("#waiting-for"), t("Waiting for {count:# more player|# more players}.", { count: empty }));
  draw(
    one("#sitters"),
    seats.map((sitter, number) => drawSeat(sitter, number, snapshot)),
  );
  draw(
    one("#starters"),
    isHost && snapshot.can_start && button(t("Start with us"), () => send({ type: "start" }), "primary"),
    isHost && button(t("Fill with bots"), () => send({ type: "fill" })),
    seat !== null && button(t("Leave"), () => send({ type: "leave" })),
    snapshot.can_cancel && button(t("Cancel table"), () => send({ type: "cancel" })),
  );
}

/**
 * @param {Sitter} sitter
 * @param {number} number
 * @param {Snapshot} snapshot
 */
function drawSeat(sitter, number, { seats, seat, is_host: isHost }) {
  const partners = sitter.partners.map((other) => seats[other].name).filter(Boolean);
  const remarks = [
    number === seat && t("you"),
    sitter.is_host && t("host"),
    !isHost && sitter.level && levelName(sitter.level),
    partners.length && t("with {names:commas}", { names: partners }),
  ];
  const free = () =>
    (!sitter.is_person ||
      confirm(t("Take {name} off this table? They can join again by the link.", { name: sitter.name }))) &&
    send({ type: "free", seat: number });
  return h(
    "li",
    { key: number, is: { empty: !sitter.name } },
    sitter.name ? sitterMark(sitter) : h("span.mark"),
    h("bdi.name", {}, `${sitter.picture} ${sitter.name || t("Empty")}`.trim()),
    h("span.remark.grows", {}, labelled(remarks)),
    !sitter.name && seat !== null && button(t("Sit here"), () => send({ type: "sit", seat: number })),
    isHost && levelPicker(sitter, number),
    isHost && headStartButton(sitter, number),
    !sitter.name && isHost && button(t("Bot"), () => send({ type: "bot", seat: number })),
    sitter.name && isHost && !sitter.is_host && button(t("Free seat"), free),
  );
}
