/** The sheet of settings, whose controls the page's template lays out, and the table's actions at its top. */

import { all, button, draw, inputs, one } from "../../dom.js";
import { prefer, preferences, suggest } from "../../preferences.js";
import { recall, remember } from "../../stored.js";
import { t } from "../../words.js";
import { send } from "../server/sending.js";
import { game } from "../state.js";
import { sheet } from "./sheets.js";

/** @import { Incoming, SetSpeed, Snapshot } from "../../wire.js" */

/** @param {() => void} changed Told when the table should look different. */
export function wireSettings(changed) {
  for (const input of inputs("[data-preference]")) {
    const name = /** @type {keyof typeof preferences} */ (input.name);
    if (input.defaultChecked) suggest({ [name]: true });
    input.checked = input.type === "radio" ? preferences[name] === input.value : Boolean(preferences[name]);
    input.onchange = () => {
      prefer({ [name]: input.type === "radio" ? input.value : input.checked });
      changed();
    };
  }
  for (const input of inputs("[data-help]")) {
    input.checked = recall(`help:${game}:${input.name}`, input.defaultChecked);
    input.onchange = () => {
      remember(`help:${game}:${input.name}`, input.checked);
      changed();
    };
  }
  for (const input of inputs("[name=speed]"))
    input.onchange = () => send({ type: "speed", speed: /** @type {SetSpeed["speed"]} */ (input.value) });
  for (const input of inputs("#hints input"))
    input.onchange = () => send({ type: "hints", are_on: input.checked });
}

/**
 * @param {Snapshot} snapshot
 * @param {boolean} isSolitaire
 */
export function drawSettings(snapshot, isSolitaire) {
  const { scene, seats, settings, my_seats: mine } = snapshot;
  const hasPace = isSolitaire || scene?.automatic || seats.some((sitter) => sitter.level);
  one("#speed").hidden = !hasPace || !mine.length;
  for (const input of inputs("[name=speed]")) input.checked = input.value === settings.speed;
  for (const part of all("#hints")) part.hidden = !snapshot.is_host || snapshot.lesson !== null;
  for (const input of inputs("#hints input")) input.checked = settings.hints;
  for (const part of all("#nudges")) part.hidden = !snapshot.can_nudge;
  const isPlaying = scene && !scene.is_over && mine.length > 0 && !settings.cancelled_by;
  draw(one("#table-actions"), isPlaying && !snapshot.lesson && tableActions(snapshot));
}

/** @param {Snapshot} snapshot */
function tableActions(snapshot) {
  const { seat, seats, settings, my_seats: mine, takeback_terms: terms } = snapshot;
  /** @param {number} own */
  const resignButton = (own) => {
    const [label, warning] =
      mine.length > 1
        ? [
            t("{name} resigns", { name: seats[own].name }),
            t("A bot will finish the game in their seat, and that cannot be taken back."),
          ]
        : [t("Resign"), t("A bot will finish the game in your seat, and that cannot be taken back.")];
    return button(label, does({ type: "resign", seat: own }, warning));
  };
  const showSeats = () => {
    sheet("more").close();
    sheet("scores").showModal();
    one("#scores .company").scrollIntoView();
  };
  const cancel = does(
    { type: "cancel" },
    t("This stops the game for everyone. Any of its players can reopen it."),
  );
  return [
    terms &&
      button(
        terms === "free" ? t("Take back my move") : t("Ask to take back my move"),
        does({ type: "take-back" }),
      ),
    seat !== null && snapshot.can_cover && button(t("Hide my cards"), does({ type: "show", seat: null })),
    seats.length > 1 && !settings.paused_by && button(t("Pause"), does({ type: "pause" })),
    seats.filter((sitter) => sitter.is_person).length > 1 && button(t("Who is here"), showSeats),
    snapshot.is_host && seats.some((sitter) => !sitter.is_person) && button(t("Bots’ levels"), showSeats),
    ...mine.map(resignButton),
    snapshot.can_cancel && button(t("Cancel table"), cancel),
  ];
}

/**
 * @param {Incoming} message
 * @param {string} [warning] To be confirmed first.
 */
function does(message, warning) {
  return () => {
    if (warning && !confirm(warning)) return;
    send(message);
    sheet("more").close();
  };
}
