/** The table's page: it joins the connection to what is drawn, and taps to the connection. */

import { draw, one } from "../dom.js";
import { recall, remember } from "../stored.js";
import { button, drawActions } from "./actions.js";
import { drawBoard } from "./board.js";
import { Choosing } from "./choosing.js";
import { Connection } from "./connection.js";
import { allowLargerCards, fitTable } from "./fit.js";
import { Gestures } from "./gestures.js";
import { HandOrder } from "./hand-order.js";
import { drawLobby, wireLobby } from "./lobby.js";
import { animate, measure } from "./motion.js";
import { Narration } from "./narration.js";
import { Results } from "./results.js";
import { helps, showSpeed, wireSettings } from "./settings.js";
import { drawLog, drawResult, drawScores, wireSheets } from "./sheets.js";
import { playSound } from "./sound.js";
import { keepAwake } from "./wakefulness.js";

/** @import { Incoming, Motion, Scene, Snapshot } from "./types.js" */

const AUTOMATIC_PACE = { slow: 1500, normal: 850, fast: 400 };

const { table: tableId = "", game = "" } = document.body.dataset;

/** @type {Snapshot | null} */
let latest = null;
/** @type {Scene | null} The latest scene, or the end of the last hand while its result is being read. */
let shown = null;
/** @type {Motion[]} */
const unshownMotions = [];
let playsItself = false;
let automaticTimer = 0;

const order = new HandOrder(game);
const narration = new Narration(game);
const choosing = new Choosing({
  play(move, prompt) {
    gestures.noteMove();
    connection.play(move, prompt);
  },
  look: () => connection.send(look()),
  redraw,
  isBusy: () => connection.isBusy,
});
const gestures = new Gestures(choosing, order);
const results = new Results((result) => {
  connection.send({ type: "dismiss", result });
  if (!latest?.scene?.is_over) {
    order.forgetDragging();
    allowLargerCards();
  }
  catchUp();
});

wireSheets();
wireLobby((message) => connection.send(message));
wireSettings(game, {
  changed() {
    connection.send(look());
    refit();
  },
  setSpeed: (speed) => connection.send({ type: "speed", speed }),
});
addEventListener("resize", refit);
addEventListener("hashchange", () => location.reload());

const token = takeToken();
const connection = new Connection(new URL(`t/${tableId}/socket`, document.baseURI.replace(/^http/, "ws")), {
  greeting: () => [{ type: "hello", token, helps: helps() }, look()],
  heard,
  status(isOnline) {
    one("#offline").hidden = isOnline;
  },
});

/** A seat's link has its secret in the fragment. It leaves the address bar, which people copy to invite. */
function takeToken() {
  const name = `token:${tableId}`;
  if (location.hash.length > 1) {
    remember(name, location.hash.slice(1));
    history.replaceState(null, "", location.pathname);
  }
  return recall(name, /** @type {string | null} */ (null));
}

function look() {
  return { type: "look", tray: choosing.tray, picks: choosing.picks, helps: helps() };
}

/** @param {Incoming} message */
function heard(message) {
  if (message.type === "table") {
    latest = message;
    unshownMotions.push(...message.motions);
    results.follow(message);
    showPause(message.pause);
    catchUp();
  } else if (message.type === "refused") {
    choosing.refuse(message.message);
  } else if (message.type === "closed") {
    remember(`token:${tableId}`, null);
    draw(one("#closed-because"), message.message);
    showScreen("closed");
  }
}

function catchUp() {
  if (!latest) return;
  const { scene, seats, seat } = latest;
  showScreen(scene ? "board" : "lobby");
  showSpeed(latest.speed, seat !== null && seats.some((sitter) => sitter.is_bot));
  if (!scene) return drawLobby(latest);
  keepAwake(!scene.is_over);
  drawLog(scene);
  drawScores(scene, seats);
  drawResult(scene, seats, resultButtons(scene));
  if (shown && results.isUnread && !scene.is_over) return;
  shown = scene;
  choosing.follow(latest);
  narration.follow(scene);
  if (unshownMotions.length) playSound("card");
  redraw();
  playAutomatically();
}

function redraw() {
  if (!latest || !shown) return;
  const before = measure();
  const hadFocus = one("#board").contains(document.activeElement);
  drawBoard(shown, latest.seats, { choosing, order, picking: shown.picking });
  drawActions(choosing, extraButtons(latest, shown));
  narration.draw(shown, latest, choosing);
  fitTable();
  animate(before, unshownMotions.splice(0));
  // The card or button that had the focus has been played.
  if (hadFocus && !one("#board").contains(document.activeElement))
    one("#prompt").focus({ preventScroll: true });
  Object.assign(one("#board").dataset, {
    version: latest.version,
    tray: latest.tray.length,
    busy: connection.isBusy,
  });
}

function refit() {
  allowLargerCards();
  redraw();
}

/**
 * @param {Snapshot} snapshot
 * @param {Scene} scene
 */
function extraButtons(snapshot, scene) {
  if (scene.is_over) return [button("See the result", () => results.open()), playAgain(snapshot)];
  /** @param {() => void} change */
  const thenRedraw = (change) => () => {
    change();
    redraw();
    playAutomatically();
  };
  const hasLongHand = document.querySelectorAll("#mine .hand .card").length > 5;
  const toggle = thenRedraw(() => {
    playsItself = !playsItself;
  });
  return [
    hasLongHand &&
      button(
        `Sort by ${order.next}`,
        thenRedraw(() => order.switchSort()),
      ),
    (playsItself || scene.automatic !== null) && button(playsItself ? "Stop" : "Play by itself", toggle),
    snapshot.can_skip && button("Skip to the end", () => connection.send({ type: "skip" }), "primary"),
  ];
}

/** @param {Scene} scene */
function resultButtons(scene) {
  if (!scene.is_over) return [button("Next hand", () => results.close(), "primary")];
  return [button("See the table", () => results.close()), latest && playAgain(latest)];
}

/** @param {Snapshot} snapshot */
function playAgain({ seat }) {
  return seat !== null && button("Play again", () => location.assign(`games/${game}`), "primary");
}

function playAutomatically() {
  clearTimeout(automaticTimer);
  const [move, snapshot] = [shown?.automatic, latest];
  if (!playsItself || !move || !snapshot || connection.isBusy) return;
  automaticTimer = setTimeout(() => connection.play(move, snapshot.prompt), AUTOMATIC_PACE[snapshot.speed]);
}

/** @param {number} seconds */
function showPause(seconds) {
  const bar = one("#pause");
  for (const animation of bar.getAnimations()) animation.cancel();
  if (seconds) bar.animate({ scale: [`${Math.min(seconds / 3, 1)} 1`, "0 1"] }, seconds * 1000);
}

/** @param {"lobby" | "board" | "closed"} screen */
function showScreen(screen) {
  for (const name of ["lobby", "board", "closed"]) one(`#${name}`).hidden = name !== screen;
  document.body.dataset.screen = screen;
}
