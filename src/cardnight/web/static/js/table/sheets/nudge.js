/** The offer to take back a clear mistake. */

import { button, draw, h, one } from "../../dom.js";
import { t } from "../../words.js";
import { send } from "../server/sending.js";
import { sheet } from "./sheets.js";

/** @import { Snapshot } from "../../wire.js" */

/** It stays in the snapshots until the server has heard the answer. */
let isOffered = false;

/** @param {Snapshot} snapshot */
export function drawNudge({ nudge }) {
  const dialog = sheet("nudge");
  if (isOffered === Boolean(nudge)) return;
  isOffered = Boolean(nudge);
  if (!nudge) return dialog.close();
  const takeBack = () => {
    send({ type: "take-back" });
    dialog.close();
  };
  const ways = [button(t("Play on"), () => dialog.close()), button(t("Take it back"), takeBack, "primary")];
  draw(one("#nudge"), h("p", {}, nudge), h("div.buttons", {}, ways));
  dialog.onclose = () => isOffered && send({ type: "close-advice" });
  dialog.showModal();
}
