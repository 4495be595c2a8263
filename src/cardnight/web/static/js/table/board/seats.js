/** One seat: who is in it, how they stand, and what lies in front of them. */

import { h } from "../../dom.js";
import { colourOf, portrait } from "../../portraits.js";
import { labelled, signed, t } from "../../words.js";

/**
 * @import { Node } from "../../dom.js"
 * @import { Context } from "./items.js"
 * @import { Panel, Sitter } from "../../wire.js"
 */

const REACTION = /^\p{Extended_Pictographic}\uFE0F?$/u;

/**
 * @param {Panel} panel
 * @param {Node[]} holdings
 * @param {Context} context
 */
export function drawSeat(panel, holdings, { scene, sitters, nearest, said }) {
  const [sitter, isMine] = [sitters[panel.seat], panel.seat === scene.seat];
  const everyoneMoves = scene.panels.every((each) => each.on_turn || each.is_out);
  const isOnTurn = scene.your_turn ? isMine : panel.on_turn && !everyoneMoves;
  const isPartner = !isMine && scene.seat !== null && panel.side === scene.panels[scene.seat].side;
  const { name } = sitter;
  const absence = absenceOf(sitter);
  const note = panel.note || (panel.is_out && t("Out"));
  const says = said?.get(panel.seat) ?? panel.says;
  const description = [
    name,
    isMine && t("you"),
    !sitter.is_person && t("bot"),
    absence,
    isPartner && t("partner"),
    panel.is_dealer && t("dealer"),
    isOnTurn && t("to play"),
  ];
  return h(
    "section.seat",
    {
      key: panel.seat,
      "data-seat": panel.seat,
      "aria-label": labelled(description),
      style: colourOf(panel.side),
      is: {
        rival: scene.seat === null || panel.seat !== nearest,
        "on-turn": isOnTurn,
        winner: scene.winners.includes(panel.seat),
        out: panel.is_out,
        away: absence,
      },
    },
    h(
      "header.plate",
      {},
      h(
        "span.head",
        {},
        portrait(sitter, panel.side),
        panel.is_dealer && h("span.dealer", { key: "dealer", title: t("Dealer") }),
        absence && h("span.absence", { key: "absence", title: absence, is: { "stood-in": sitter.level } }),
      ),
      h(
        "span.who",
        { key: "who" },
        h("bdi.name", { title: name }, name),
        panel.score !== null && h("b.score", { title: t("Score") }, signed(panel.score)),
        note && h("span.seat-note", {}, note),
      ),
      says && !isMine && h("q.says", { key: says, is: { reaction: REACTION.test(says) } }, says),
    ),
    holdings.length > 0 && h("div.holdings", {}, holdings),
  );
}

/** @param {Sitter} sitter */
function absenceOf({ is_person: isPerson, is_here: isHere, level }) {
  if (!isPerson) return "";
  return level ? t("bot playing") : isHere ? "" : t("away");
}
