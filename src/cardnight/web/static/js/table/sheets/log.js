/** What has happened, latest first. */

import { all, draw, h } from "../../dom.js";
import { t } from "../../words.js";

/** @param {import("../../wire.js").Scene} scene */
export function drawLog(scene) {
  const first = scene.log_length - scene.log.length;
  const lines = scene.log.map((line, at) => h("li", { key: first + at }, line)).reverse();
  for (const list of all("[data-log]"))
    draw(list, lines.length ? lines : h("li", {}, t("Nothing has happened yet.")));
}
