// The page: it takes frames in order, draws the newest, and sends what the player does.

import { announce, guardButtons, keepFocus } from "./access.js";
import { home, homeButton, notice } from "./home.js";
import { glide, hurry } from "./motion.js";
import { drawSheet, dropPassingToast, showAnswer } from "./sheets.js";
import { Connection } from "./socket.js";
import { load, loadDrawing, Table } from "./table.js";
import * as telegram from "./telegram.js";
import { t, useLanguage } from "./texts.js";
import { html, nothing, render } from "./vendor/lit-html/lit-html.js";

/** @import { Page, Panel } from "./page.js" */
/** @import { Replay, Try } from "./replay/index.js" */
/** @import { Frame, HomeFrame, PositionsFrame, Question, RefusedFrame, ReplayFrame, Request, TableFrame } from "./wire.js" */

const root = document.documentElement;
const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));

const CALM_MS = 1200; // a shorter break in the connection goes unmentioned

/** The table that is wanted. The history entry keeps it through a reload, and a new launch has none. */
let wanted = /** @type {string | null} */ (history.state ? history.state.table : telegram.firstTable);
if (!/^[\w-]{1,40}$/.test(wanted ?? "")) wanted = null;
/** @type {Table | Replay | HomeFrame | RefusedFrame | null} */
let shown = null;
/** A mistake that is being tried again. It covers what is shown. @type {Try | null} */
let attempt = null;
/** They come ahead of their replay. @type {PositionsFrame | null} */
let positions = null;
/** @type {Panel | null} */
let panel = null;
/** @type {string | null} */
let pressed = null;
let isLost = false;
/** In a web view that is too old for our styles, the chat had better stay the screen. */
let isBroken = !CSS.supports("container-type", "size");
let lostTimer = 0;
let framesDrawn = 0;
/** Frames wait here for the texts and the drawing that they need. */
let queue = /** @type {Promise<unknown>} */ (Promise.resolve());

const connection = new Connection(telegram.initData, {
  onOpen: () => sendLook(),
  onFrame: (frame) => enqueue(() => take(frame)),
  onState: watchConnection,
});

/** @type {Page} */
const page = {
  look(table) {
    panel = attempt = null;
    wanted = table;
    history.replaceState({ ...history.state, table }, "");
    sendLook();
    page.redraw();
  },
  async press({ data, url }) {
    if (url) return telegram.openLink(url);
    if (!data || pressed) return;
    pressed = data;
    telegram.haptic("select");
    page.redraw();
    await ask({ type: "tap", data });
  },
  get pressed() {
    return pressed;
  },
  move: async (table, stamp, moves) => (await ask({ type: "move", table, stamp, moves })).ok,
  tap: async (data) => (await ask({ type: "tap", data })).content,
  back: goBack,
  open(content) {
    panel = content;
    page.redraw();
  },
  redraw() {
    root.dataset.screen = attempt || isDrawn(shown) ? "table" : "home";
    screen.setAttribute(
      "aria-busy",
      String(shown !== null && tableOf(isDrawn(shown) ? shown.frame : shown) !== wanted),
    );
    if (!panel?.()) panel = null;
    keepFocus(() => {
      glide(() => render([drawScreen(), isLost ? html`<p class="lost">${t("app-connecting")}</p>` : nothing], screen));
      drawSheet(panel, closeSheet);
    });
    telegram.paintBars();
    telegram.showBackButton(panel !== null || attempt !== null || wanted !== null);
  },
};

/** @param {TableFrame | ReplayFrame | HomeFrame | RefusedFrame} frame */
const tableOf = (frame) => ("id" in frame ? frame.id : frame.type === "home" ? null : frame.table);
/** @param {typeof shown} screen @returns {screen is Table | Replay} */
const isDrawn = (screen) => screen !== null && "draw" in screen;
/** @returns {Promise<typeof import("./replay/index.js")>} */
const loadReplay = () => load("replay/index");

function drawScreen() {
  if (attempt) return attempt.draw();
  if (isDrawn(shown)) return shown.draw();
  if (!telegram.initData) return notice(t("app-outside"));
  if (isBroken) {
    return notice(
      t("app-broken"),
      html`<button class="button primary" @click=${() => location.reload()}>${t("app-reload")}</button>`,
    );
  }
  if (shown?.type !== "refused") return shown ? home(shown, page) : notice("");

  return notice(shown.text, shown.final ? nothing : homeButton(page));
}

function closeSheet() {
  panel = null;
  page.redraw();
}

function goBack() {
  if (panel) closeSheet();
  else if (attempt) {
    attempt = null;
    clearScreen();
    page.redraw();
  } else if (!(isDrawn(shown) && shown.back())) page.look(null);
}

/** Nothing of one screen glides into the next. */
function clearScreen() {
  if (shown) guardButtons();
  hurry();
  panel = null;
  keepFocus(() => render(notice(""), screen));
}

function sendLook() {
  if (telegram.isVisible() && !isBroken) connection.send({ type: "look", table: wanted });
}

function watchConnection() {
  clearTimeout(lostTimer);
  const mark = () => {
    if (isLost === !connection.isUp) return;
    isLost = !connection.isUp;
    if (isLost) announce(t("app-connecting"));
    page.redraw();
  };
  lostTimer = setTimeout(() => enqueue(mark), connection.isUp ? 0 : CALM_MS);
}

/** Reloads once for each reason, so never in a loop. @param {string} reason */
function reloadOnce(reason) {
  const reasons = history.state?.reasons ?? [];
  if (reasons.includes(reason)) return;
  history.replaceState({ table: wanted, reasons: [...reasons, reason] }, "");
  location.reload();
}

/** @param {() => unknown} step */
function enqueue(step) {
  queue = queue.then(step).catch((error) => {
    // A page that cannot draw stops answering checks, so the chat takes over.
    console.error(error);
    isBroken = true;
    shown = attempt = null;
    connection.send({ type: "hidden" });
    reloadOnce(`error in ${root.dataset.build}`);
    page.redraw();
  });
  return queue;
}

/** @param {Frame} frame */
async function take(frame) {
  if (isBroken || frame.type === "answer") return;
  if (frame.type === "time") return void (frame.build !== root.dataset.build && reloadOnce(frame.build));
  if (frame.type === "positions") {
    positions = frame;
    return;
  }
  if (frame.type === "check") {
    if (telegram.isVisible() && shown instanceof Table && shown.frame.id === wanted) connection.send({ type: "shown" });
    return;
  }
  const isFinal = frame.type === "refused" && frame.final;
  if (!isFinal && wanted !== tableOf(frame)) return;
  const game = frame.type === "table" ? frame.game : frame.type === "replay" && frame.table.game;
  const [createDrawing, replays] = await Promise.all([
    game && loadDrawing(game),
    frame.type === "replay" && loadReplay(),
    useLanguage(frame.language),
  ]);
  framesDrawn++;
  dropPassingToast();
  if (frame.type === "table" && shown instanceof Table && shown.frame.id === frame.id) return shown.show(frame);
  if (frame.type === "replay" && replays && shown instanceof replays.Replay && shown.frame.id === frame.id) {
    return shown.show(frame);
  }
  if (isDrawn(shown) || shown?.type !== frame.type) {
    attempt = null;
    clearScreen();
  }
  if (isFinal) wanted = frame.table = null;
  if (frame.type === "home" || frame.type === "refused") {
    shown = frame;
    page.redraw();
  } else if (frame.type === "table" && createDrawing) {
    shown = new Table(frame, createDrawing, page);
    shown.show(frame);
  } else if (frame.type === "replay" && createDrawing && replays && positions?.id === frame.id) {
    const from = shown instanceof Table ? shown.frame.id : null;
    shown = new replays.Replay(frame, positions.changes, createDrawing, page, from);
    shown.show(frame);
  }
}

/** @param {Question} question @param {string} data of the button that has asked for it */
async function openTry(question, data) {
  const [{ Replay, Try }, createDrawing] = await Promise.all([loadReplay(), loadDrawing(question.game)]);
  if (shown instanceof Replay) shown.follow(data);
  clearScreen();
  attempt = new Try(question, shown instanceof Replay ? shown.frame.table.players : null, createDrawing, page);
  attempt.begin();
}

/** Sends a move or a tap, and shows its answer after the frames that came before it. @param {Request} request */
async function ask(request) {
  const [from, drawn, place, over] = [panel, framesDrawn, wanted, attempt];
  const answer = await connection.ask(request);
  await enqueue(async () => {
    if (request.type === "tap") {
      pressed = null;
      if (panel === from) panel = null;
      const isStillThere = place === wanted && over === attempt;
      if (answer.content?.type === "question" && isStillThere) await openTry(answer.content, request.data);
    }
    // After a slow answer, an impatient second tap would land on a new button.
    if (request.type === "move") guardButtons();
    if (answer.table && answer.table !== wanted) page.look(answer.table);
    page.redraw();
    showAnswer(answer, framesDrawn !== drawn || answer.table !== null, page);
  });
  return answer;
}

function onReturn() {
  if (telegram.initData && telegram.isVisible()) connection.wake();
}

telegram.startBridge({
  onBack: goBack,
  onVisibility() {
    if (telegram.isVisible()) sendLook();
    else connection.send({ type: "hidden" });
    onReturn();
  },
});
for (const sign of ["online", "focus", "pageshow"]) addEventListener(sign, onReturn);
setInterval(() => {
  if (!telegram.isVisible()) return;
  if (shown instanceof Table) shown.tick();
  else if (!isDrawn(shown) && shown?.type === "home" && shown.games.some((game) => game.deadline)) page.redraw();
}, 1000);
enqueue(async () => {
  await useLanguage(telegram.clientLanguage);
  page.redraw();
});
if (telegram.initData) {
  connection.wake();
  watchConnection();
}
