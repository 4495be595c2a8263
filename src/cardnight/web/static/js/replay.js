/**
 * Stepping through a finished game: one from a file, or a table's. The fragment names the table, and from a
 * review also the seat and the move: `#table/seat/move`.
 */

import { draw, h, one } from "./dom.js";
import { fetchPage, socketUrl, withDefaults } from "./server.js";
import { drawBoard } from "./table/board/board.js";
import { HandOrder } from "./table/choosing/hand-order.js";
import { fitBar } from "./table/fitting/bar.js";
import { allowLargerCards, fitTable } from "./table/fitting/fit.js";
import { fitToolbar } from "./table/fitting/toolbar.js";
import { drawCaption } from "./table/motion/caption.js";
import { animate, measure } from "./table/motion/flights.js";
import { Moments } from "./table/motion/moments.js";
import { drawLog } from "./table/sheets/log.js";
import { drawScores, wireScores } from "./table/sheets/scores.js";
import { wireSheets } from "./table/sheets/sheets.js";
import { t } from "./words.js";

/** @import { Frame } from "./wire.js" */

const LARGEST_RECORD = 2 * 1024 * 1024;
const PLAY_EVERY = 900;
const UNREACHABLE = t("The server cannot be reached; try again in a moment.");

const [tableId, reviewed, firstWanted] = location.hash.slice(1).split("/");
const order = new HandOrder("replay");
const moments = new Moments(redraw);

/** @type {WebSocket | null} */
let socket = null;
/** @type {Frame | null} */
let frame = null;
let record = new Blob();
let wanted = 0;
let player = 0;
/** @type {number | null} */
let openedHand = null;

wireSheets();
wireScores((number) => {
  openedHand = number;
  redraw();
  if (number) go(wanted);
});
one("[type=file]").onchange = (event) => {
  const file = /** @type {HTMLInputElement} */ (event.target).files?.[0];
  if (file) open(file);
};
addEventListener("resize", () => {
  allowLargerCards();
  redraw();
});
addEventListener("hashchange", () => location.reload());
addEventListener("keydown", ({ key, target }) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (step && !(target instanceof HTMLInputElement)) go(wanted + step);
});

if (tableId) await openTable(tableId).catch(() => complain(UNREACHABLE));
else complain("");
if (reviewed) await borrowChart(`t/${encodeURIComponent(tableId)}/review?seat=${Number(reviewed)}`);

/** @param {string} id */
async function openTable(id) {
  const reply = await fetch(`api/tables/${encodeURIComponent(id)}/record`);
  if (reply.ok) open(await reply.blob(), Math.max(Number.parseInt(firstWanted, 10) || 0, 0));
  else complain((await reply.json()).error);
}

/** @param {string} review The address of the review's page. */
async function borrowChart(review) {
  const chart = (await fetchPage(review))?.getElementById("chances");
  if (!chart) return;
  chart.append(document.createElementNS(chart.namespaceURI, "path"));
  chart.lastElementChild?.classList.add("here");
  chart.onclick = (event) => {
    event.preventDefault();
    const { left, width } = chart.getBoundingClientRect();
    go(Math.round(((event.clientX - left) / width) * (frame?.last ?? 0)));
  };
  one("#dock").append(chart);
  Object.assign(one(".toolbar a"), { href: review, ariaLabel: t("Back to the review") });
  redraw();
}

/** @param {Blob} file */
function open(file, at = 0) {
  if (file.size > LARGEST_RECORD) return complain(t("That file is too large to be a Card Night record."));
  record = file;
  wanted = at;
  connect();
}

function connect() {
  const opened = new WebSocket(socketUrl("replay/socket"));
  socket = opened;
  opened.onopen = () => {
    opened.send(record);
    opened.send(request());
  };
  opened.onerror = () => frame || complain(UNREACHABLE);
  opened.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.type !== "frame") return complain(message.message);
    const scene = withDefaults(message.scene);
    frame = { ...message, scene };
    moments.drop();
    moments.add(message.moments, scene);
    redraw();
  };
}

function request() {
  return openedHand ? `${wanted} ${openedHand}` : String(wanted);
}

/** @param {string} trouble */
function complain(trouble) {
  one("#lobby").hidden = false;
  draw(one("#trouble"), trouble);
}

/** @param {number} at */
function go(at) {
  wanted = Math.max(Math.min(at, frame?.last ?? 0), 0);
  if (wanted === frame?.last) stop();
  if (socket?.readyState === WebSocket.OPEN) socket.send(request());
  else if (socket?.readyState === WebSocket.CLOSED) connect();
}

function stop() {
  clearInterval(player);
  player = 0;
}

function playOrStop() {
  if (player) stop();
  else player = setInterval(() => moments.current || go(wanted + 1), PLAY_EVERY);
  redraw();
}

function redraw() {
  if (!frame) return;
  const [{ seats, at, last, title }, still] = [frame, moments.current];
  const { scene, motions } = still ?? frame;
  const nearest = seats[Number(reviewed)] ? Number(reviewed) : 0;
  const before = measure();
  one("#lobby").hidden = true;
  one("#board").hidden = false;
  document.body.dataset.screen = "board";
  draw(one("h1"), title);
  one("#note").className = "news";
  draw(one("#note"), scene.log.at(-1));
  draw(
    one("#prompt"),
    scene.is_over ? scene.prompt : at ? t("Move {at} of {last}", { at, last }) : t("replay::The deal"),
  );
  drawBoard({ scene, sitters: seats, nearest, picks: [], order, hinted: null });
  drawLog(scene);
  drawScores(frame, openedHand);
  drawControls(at, last);
  fitToolbar();
  fitTable();
  fitBar();
  drawCaption(still?.caption ?? "");
  animate(before, motions.splice(0), still !== null);
  const download = /** @type {HTMLAnchorElement} */ (one("#download"));
  if (download.hidden)
    Object.assign(download, { hidden: false, href: URL.createObjectURL(record), download: `${title}.json` });
}

/**
 * @param {number} at
 * @param {number} last
 */
function drawControls(at, last) {
  /** @param {Event} event */
  const oninput = (event) => go(Number(/** @type {HTMLInputElement} */ (event.target).value));
  draw(
    one("#actions"),
    h("input.scrubber", { type: "range", min: "0", max: String(last), "aria-label": t("Move"), oninput }),
    h("button.quiet", { key: "back", onclick: () => go(wanted - 1) }, t("Back")),
    h("button.quiet", { key: "play", onclick: playOrStop }, player ? t("Stop") : t("replay::Play")),
    h("button.primary", { key: "next", onclick: () => go(wanted + 1) }, t("Next")),
  );
  document.querySelector("#chances .here")?.setAttribute("d", `M${at} -3V103`);
  if (at === wanted) /** @type {HTMLInputElement} */ (one(".scrubber")).value = String(at);
}
