/** The table's page: it joins the connection to what is drawn, and taps to the connection. */

import { all, draw, one } from "../dom.js";
import { socketUrl } from "../server.js";
import { button, drawActions } from "./actions.js";
import { Automatic } from "./automatic.js";
import { drawBoard } from "./board.js";
import { drawCancelled, drawTableActions, playAgain, replayLink, tableButtons } from "./buttons.js";
import { Choosing } from "./choosing.js";
import { showClocks } from "./clocks.js";
import { Company } from "./company.js";
import { Connection } from "./connection.js";
import { allowLargerCards, fitTable } from "./fit.js";
import { Gestures } from "./gestures.js";
import { HandOrder } from "./hand-order.js";
import { Hinting } from "./hinting.js";
import { drawLobby } from "./lobby.js";
import { animate, measure } from "./motion.js";
import { Narration } from "./narration.js";
import { Results } from "./results.js";
import { seatButtons, showSeatLink } from "./seat-controls.js";
import { SeatKey } from "./seat-key.js";
import { helps, showHints, showSpeed, wireSettings } from "./settings.js";
import { drawLog, drawResult, drawScores, wireSheets } from "./sheets.js";
import { Solitaire } from "./solitaire.js";
import { playSound } from "./sound.js";
import { keepAwake } from "./wakefulness.js";

/** @import { Incoming, Motion, Send, Snapshot } from "./types.js" */

const WORTH_SORTING = 6;
const NOT_SENT = "There is no connection just now; try that again in a moment.";

const { path = "", game = "" } = document.body.dataset;

/** @type {Snapshot | null} */
let latest = null;
/** @type {Snapshot | null} The latest, or the end of the last hand while its result is being read. */
let shown = null;
/** @type {Motion[]} */
const unshownMotions = [];

/** @type {Send} For what someone has asked for. What the page says by itself, it says again on reconnecting. */
const send = (message) => {
  const isSent = connection.send(message);
  if (!isSent) company.tell(NOT_SENT);
  return isSent;
};
const order = new HandOrder(game);
const narration = new Narration(game);
const company = new Company(send);
const automatic = new Automatic(
  (move, prompt) => connection.isBusy || connection.play(move, prompt),
  catchUp,
);
const choosing = new Choosing({
  play(move, prompt, question) {
    gestures.noteMove();
    solitaire?.stop();
    connection.play(move, prompt, question);
  },
  look: () => connection.send(look()),
  redraw,
  unanswered: () => connection.unanswered,
  wasCutOff: () => connection.wasCutOff,
});
const hinting = new Hinting(choosing, send);
const solitaire = all("#game-sheet").length
  ? new Solitaire(path, { send, play: (move, prompt) => connection.play(move, prompt), changed: catchUp })
  : null;
const gestures = new Gestures(choosing, order);
const results = new Results((result) => {
  if (latest?.my_seats.length) connection.send({ type: "dismiss", result });
  if (!latest?.scene?.is_over) {
    order.forgetDragging();
    allowLargerCards();
  }
  catchUp();
});

wireSheets();
wireSettings(game, {
  changed() {
    connection.send(look());
    refit();
  },
  setSpeed: (speed) => send({ type: "speed", speed }),
  setHints: (areOn) => send({ type: "hints", are_on: areOn }),
});
addEventListener("resize", refit);
addEventListener("hashchange", () => location.reload());
document.addEventListener("visibilitychange", () =>
  connection.send({ type: "visibility", is_hidden: document.hidden }),
);

const key = new SeatKey(path);
const connection = new Connection(socketUrl(`${path}/socket?route=${document.body.dataset.route}`), {
  greeting: () => [
    { type: "hello", ...key.claims, helps: helps(), is_hidden: document.hidden },
    ...(latest?.can_cover ? [{ type: "show", seat: latest.seat, gathering: latest.gathering }] : []),
    ...(latest?.my_seats.length ? [{ type: "dismiss", result: results.read }] : []),
    look(),
  ],
  heard,
  status(isOnline) {
    one("#offline").hidden = isOnline;
  },
});

function look() {
  return { type: "look", tray: choosing.tray, picks: choosing.picks, helps: helps() };
}

/** @param {Incoming} message */
function heard(message) {
  switch (message.type) {
    case "table":
      // A television has nobody to tap it.
      if (latest && !latest.has_rematch && message.has_rematch && path.startsWith("watch/"))
        send({ type: "rematch" });
      key.keepLink();
      latest = message;
      unshownMotions.push(...message.motions);
      results.follow(message);
      company.follow(message);
      showClocks(message);
      return catchUp();
    case "refused":
      solitaire?.makeWay();
      if (message.unsaid) company.handBack(message.unsaid);
      return message.id ? choosing.hearRefusal(message.message) : company.tell(message.message);
    case "probe":
      return send({ type: "echo", probe: message.probe });
    case "unused-link":
      key.dropLink();
      return company.tell(message.message);
    case "link":
      return showSeatLink(message);
    case "go":
      if (message.path.startsWith("t/")) key.carryTo(message.path);
      // One deal after another should not fill the browser's history.
      return solitaire ? location.replace(message.path) : location.assign(message.path);
    case "closed":
      key.forget();
      draw(one("#closed-because"), message.message);
      return showScreen("closed");
  }
}

/** On a shared device, nothing that was shown or said to one player may linger for the next. */
function changeViewer() {
  for (const part of all("#announcements, #air, #mine")) draw(part);
  allowLargerCards();
}

function catchUp() {
  const snapshot = latest;
  if (!snapshot) return;
  const { scene, seats, settings } = snapshot;
  showScreen(settings.cancelled_by ? "cancelled" : scene ? "board" : "lobby");
  const hasPace = seats.some((sitter) => sitter.is_bot) || Boolean(scene?.automatic || solitaire);
  showSpeed(settings.speed, hasPace && snapshot.my_seats.length > 0);
  showHints(settings.hints, snapshot.is_host);
  drawTableActions(snapshot, send);
  keepAwake(scene !== null && !scene.is_over && !settings.by_turns && !settings.cancelled_by);
  if (settings.cancelled_by) return drawCancelled(snapshot, send);
  if (!scene) return drawLobby(snapshot, send);
  solitaire?.follow(snapshot);
  drawLog(scene);
  drawScores(scene, seats, (seat) => seatButtons(snapshot, seat, send));
  drawResult(scene, resultButtons(snapshot));
  if (shown && results.isUnread && !scene.is_over) return;
  if (shown && shown.seat !== snapshot.seat) changeViewer();
  shown = snapshot;
  choosing.follow(snapshot);
  hinting.follow(snapshot);
  narration.follow(scene);
  automatic.follow(snapshot);
  if (unshownMotions.length) playSound("card");
  redraw();
}

function redraw() {
  if (!shown?.scene) return;
  const { scene, seats, version, tray } = shown;
  const before = measure();
  const hadFocus = one("#board").contains(document.activeElement);
  drawBoard(scene, seats, { choosing, order, hinted: shown.hint?.offer ?? null });
  const aboutAdvice =
    choosing.picks.length || choosing.armed ? null : (solitaire?.buttons(shown) ?? hinting.buttons(shown));
  if (aboutAdvice) draw(one("#actions"), aboutAdvice);
  else drawActions(choosing, extraButtons(shown), hinting.askButton(shown));
  narration.draw(scene, shown, choosing);
  fitTable();
  animate(before, unshownMotions.splice(0));
  // The card or button that had the focus has been played.
  if (hadFocus && !one("#board").contains(document.activeElement))
    one("#prompt").focus({ preventScroll: true });
  Object.assign(one("#board").dataset, { version, tray: tray.length, busy: connection.isBusy });
}

function refit() {
  allowLargerCards();
  redraw();
}

/** @param {Snapshot} snapshot */
function extraButtons(snapshot) {
  const urgent = tableButtons(snapshot, send);
  if (snapshot.scene?.is_over)
    return [
      ...urgent,
      button("Result", () => results.open()),
      playsAlone(snapshot)?.playAgain(snapshot) ?? playAgain(snapshot, send),
    ];
  const sort = button(`Sort by ${order.next}`, () => {
    order.switchSort();
    redraw();
  });
  const offersSort =
    !urgent.length && !choosing.picks.length && all("#mine .hand .card").length >= WORTH_SORTING;
  return [offersSort && sort, ...urgent, automatic.button(snapshot)];
}

/** @param {Snapshot} snapshot */
function resultButtons(snapshot) {
  const isOut = snapshot.my_seats.every((seat) => snapshot.scene?.panels[seat].is_out);
  if (!snapshot.scene?.is_over)
    return [button(isOut ? "Watch on" : "Next hand", () => results.close(), "primary")];
  const onward = playsAlone(snapshot)?.resultButtons(snapshot) ?? [playAgain(snapshot, send)];
  return [button("See the table", () => results.close()), replayLink(path), ...onward];
}

/** @param {Snapshot} snapshot */
function playsAlone(snapshot) {
  return snapshot.my_seats.length || snapshot.has_resigned ? solitaire : null;
}

/** @param {"lobby" | "board" | "cancelled" | "closed"} screen */
function showScreen(screen) {
  for (const name of ["lobby", "board", "cancelled", "closed"]) one(`#${name}`).hidden = name !== screen;
  document.body.dataset.screen = screen;
}
