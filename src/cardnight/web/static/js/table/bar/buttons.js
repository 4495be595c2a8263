/** The buttons that are not moves of the game: they come from what the table is waiting for. */

import { button, h } from "../../dom.js";
import { portrait } from "../../portraits.js";
import { t } from "../../words.js";
import { send } from "../server/sending.js";

/**
 * @import { Attributes, Child } from "../../dom.js"
 * @import { Snapshot } from "../../wire.js"
 */

/**
 * A button for the bar, with any pictures before its words.
 * @param {string} label
 * @param {Child[]} pictures
 * @param {Attributes} attributes
 */
export function barButton(label, pictures, attributes, style = "primary") {
  return h(
    `button.${style}`,
    { key: label, type: "button", is: { pictured: pictures.some(Boolean) }, ...attributes },
    pictures,
    h("span.wording", { key: "wording" }, label),
  );
}

/** @param {Snapshot} snapshot */
export function tableButtons(snapshot) {
  const { seat, seats, my_seats: mine, hand_over: next, question, scene } = snapshot;
  if (!mine.length || !scene) return [];
  if (snapshot.settings.paused_by) return [button(t("Carry on"), () => send({ type: "resume" }), "primary")];
  /**
   * @param {number} person
   * @param {string} label
   * @param {number | null} shown
   */
  const handing = (person, label, shown) => {
    const onclick = () => send({ type: "show", seat: shown, gathering: snapshot.gathering });
    return barButton(label, [portrait(seats[person], scene.panels[person].side)], { onclick });
  };
  /** @param {number} own */
  const iAm = (own) => handing(own, t("I am {name}", { name: seats[own].name }), own);
  if (next !== null && seat === null) return [iAm(next)];
  if (next !== null) return [handing(next, t("Hand over to {name}", { name: seats[next].name }), null)];
  if (seat === null && !scene.is_over) return mine.map(iAm);
  if (question !== null) {
    const isNext = seat !== null && scene.panels[seat].on_turn;
    return [
      !isNext &&
        button(t("Let all go until my turn"), () => send({ type: "let-go", question, until_turn: true })),
      button(t("Let it go"), () => send({ type: "let-go", question })),
    ];
  }
  const isHeldUp =
    !scene.your_turn && !scene.is_over && snapshot.readers.some((reader) => !mine.includes(reader));
  const absent = scene.panels.find(
    ({ seat, on_turn }) => on_turn && !seats[seat].level && !seats[seat].is_here,
  );
  return [
    seats.length === 1 && snapshot.takeback_terms && button(t("Undo"), () => send({ type: "take-back" })),
    snapshot.can_redo && button(t("Redo"), () => send({ type: "redo" })),
    isHeldUp && button(t("Go on without them"), () => send({ type: "go-on" })),
    absent &&
      !snapshot.settings.by_turns &&
      button(t("Let a bot play for {name}", { name: absent.name }), () =>
        send({ type: "stand-in", seat: absent.seat }),
      ),
    snapshot.can_skip && button(t("Skip to the end"), () => send({ type: "skip" }), "primary"),
  ].filter(Boolean);
}
