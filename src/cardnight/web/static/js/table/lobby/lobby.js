/** The table before play starts: who has sat down, and the chairs that are still empty. */

import { all, button, draw, h, inputs, one } from "../../dom.js";
import { colourOf, portrait } from "../../portraits.js";
import { labelled, t } from "../../words.js";
import { send } from "../server/sending.js";
import { levelPicker, showLevelForNewBots } from "../sheets/levels.js";
import { headStartButton } from "../sheets/seat-controls.js";
import { sheet } from "../sheets/sheets.js";
import { state, update } from "../state.js";
import { roundAnOval } from "./oval.js";

/** @import { Incoming, Sitter, Snapshot } from "../../wire.js" */

const CROWD = 8;

/** @param {Snapshot} snapshot */
export function drawLobby(snapshot) {
  const { seats, seat, is_host: isHost } = snapshot;
  const empty = seats.filter((sitter) => !sitter.name).length;
  for (const part of all("#join")) part.hidden = seat !== null;
  for (const part of all("#invite")) part.hidden = seat === null;
  showLevelForNewBots(snapshot);
  draw(one("#waiting-for"), t("Waiting for {count:# more player|# more players}.", { count: empty }));
  one("#gathering").classList.toggle("crowded", seats.length > CROWD);
  const { offsetWidth: width, offsetHeight: height } = one("#sitters");
  const places = roundAnOval(seats.length, width, height);
  draw(
    one("#sitters"),
    seats.map((sitter, number) => {
      const { x, y } = places[(number - (seat ?? 0) + seats.length) % seats.length];
      const style = { "--x": x, "--y": y, ...colourOf(sideOf(sitter, number)) };
      return h(
        "li.seat",
        { key: number, is: { empty: !sitter.name }, style },
        chair(sitter, number, snapshot),
      );
    }),
  );
  draw(
    one("#starters"),
    isHost && snapshot.can_start && button(t("Start with us"), () => send({ type: "start" }), "primary"),
    isHost && button(t("Fill with bots"), () => send({ type: "fill" })),
  );
  draw(
    one("#leaving"),
    seat !== null && button(t("Leave"), () => send({ type: "leave" })),
    snapshot.can_cancel && button(t("Cancel table"), () => send({ type: "cancel" })),
  );
  drawChairSheet(snapshot);
}

/**
 * @param {Sitter} sitter
 * @param {number} number
 */
function sideOf({ partners }, number) {
  return Math.min(number, ...partners);
}

/**
 * @param {Sitter} sitter
 * @param {number} number
 * @param {Snapshot} snapshot
 */
function chair(sitter, number, snapshot) {
  const { name, is_host: isHost, is_here: isHere, is_person: isPerson, partners } = sitter;
  const together = partners.map((other) => snapshot.seats[other].name).filter(Boolean);
  const note = labelled([
    number === snapshot.seat && t("you"),
    isHost && t("host"),
    name && isPerson && !isHere && t("away"),
  ]);
  const description = labelled([
    name || t("Empty seat {number}", { number: number + 1 }),
    note,
    together.length && t("with {names:commas}", { names: together }),
  ]);
  const onclick = whenTapped(sitter, number, snapshot);
  return h(
    // It stays a button when it has no use, so that it keeps the keyboard's focus.
    "button.plate",
    {
      type: "button",
      "aria-label": description,
      onclick,
      tabindex: !onclick && "-1",
      "aria-disabled": !onclick && "true",
    },
    h("span.head", {}, name ? portrait(sitter, sideOf(sitter, number)) : h("span.chair", { key: "chair" })),
    h(
      "span.who",
      { key: "who" },
      h("bdi.name", {}, name || t("Empty")),
      note && h("span.seat-note", {}, " ", note),
    ),
  );
}

/**
 * A newcomer joins in the chair, a guest moves to it, and the host is asked what to do with it.
 * @param {Sitter} sitter
 * @param {number} number
 * @param {Snapshot} snapshot
 */
function whenTapped(sitter, number, snapshot) {
  if (chairActions(sitter, number, snapshot).length)
    return () => {
      update({ chair: number });
      sheet("chair").showModal();
    };
  if (sitter.name || !all("#join").length) return null;
  if (snapshot.seat !== null) return () => send({ type: "sit", seat: number });
  return () => {
    inputs("#join [name=seat]")[0].value = String(number);
    /** @type {HTMLFormElement} */ (one("#join")).requestSubmit();
  };
}

/** @param {Snapshot} snapshot */
function drawChairSheet(snapshot) {
  const sitter = snapshot.seats[state.chair];
  const actions = sitter ? chairActions(sitter, state.chair, snapshot) : [];
  draw(one("#chair-title"), sitter?.name || t("Empty seat {number}", { number: state.chair + 1 }));
  draw(one("#chair-actions"), actions);
  if (!actions.length) sheet("chair").close();
}

/**
 * @param {Sitter} sitter
 * @param {number} seat
 * @param {Snapshot} snapshot
 */
function chairActions(sitter, seat, { is_host: isHost }) {
  if (!isHost) return [];
  /** @param {Incoming} message */
  const does = (message) => () => {
    sheet("chair").close();
    send(message);
  };
  if (!sitter.name)
    return [
      button(t("Sit here"), does({ type: "sit", seat })),
      button(t("Seat a bot"), does({ type: "bot", seat }), "primary"),
    ];
  const warning = t("Take {name} off this table? They can join again by the link.", { name: sitter.name });
  const free = () => (!sitter.is_person || confirm(warning)) && does({ type: "free", seat })();
  const actions = [levelPicker(sitter, seat), headStartButton(sitter, seat)];
  return [...actions, !sitter.is_host && button(t("Free seat"), free)].filter(Boolean);
}
