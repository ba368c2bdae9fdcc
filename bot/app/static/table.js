// A table from its lobby to its result. The game's drawing fills the slots of its layout.

import { announce, guardButtons } from "./access.js";
import { homeButton } from "./home.js";
import { icon } from "./icons.js";
import { lobby } from "./lobby.js";
import { historyPanel, menuPanel, questionPanel } from "./menu.js";
import { hold, hurry, settled } from "./motion.js";
import { celebrate, headline, result } from "./result.js";
import { clockOf, ownClock, ownSeat, rivals } from "./seats.js";
import { buttonRows, plainText, serverButton, toast, words } from "./sheets.js";
import { haptic } from "./telegram.js";
import { t } from "./texts.js";
import { html, nothing } from "./vendor/lit-html/lit-html.js";

/** @import { Content, CreateDrawing, Dealt } from "./drawing.js" */
/** @import { Page } from "./page.js" */
/** @import { Sheet, TableFrame } from "./wire.js" */

const LAST_LOOK_MS = 700;
/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/** @param {string} game @returns {Promise<CreateDrawing>} */
export async function loadDrawing(game) {
  const address = new URL(`../../games/${game}/static/table`, import.meta.url);
  if (!styles.has(game)) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: `${address}.css` });
    styles.set(game, new Promise((onload, onerror) => document.head.append(Object.assign(link, { onload, onerror }))));
  }
  const [module] = await Promise.all([import(`${address}.js`), styles.get(game)]);
  return module.createDrawing;
}

/** @param {TableFrame | null} frame */
const dealt = (frame) => (frame?.cards ? /** @type {Dealt} */ (frame) : null);
/** @param {TableFrame | null} frame */
const isOwnTurn = (frame) => Boolean(frame?.own?.legal.length && frame.awaited.includes(frame.own.seat));
/** @param {unknown} one @param {unknown} other */
const differ = (one, other) => JSON.stringify(one) !== JSON.stringify(other);
/** @param {Sheet | null | undefined} sheet */
const said = (sheet) => (sheet ? plainText(sheet) : "");

export class Table {
  /** @type {TableFrame | null} */
  #before = null;
  /** @type {"due" | "shown" | "aside"} */
  #result = "due";
  #warnedOf = 0;
  #page;
  #stage;
  #drawing;

  /** @param {TableFrame} frame @param {CreateDrawing} createDrawing @param {Page} page */
  constructor(frame, createDrawing, page) {
    this.frame = frame;
    this.#page = page;
    this.#stage = {
      sending: /** @type {string[] | null} */ (null),
      redraw: () => page.redraw(),
      open: (/** @type {string} */ title, /** @type {() => Content} */ content) =>
        page.open(() => ({ title, content: html`<div class=${frame.game}>${content()}</div>` })),
      move: (/** @type {string[]} */ ...steps) => this.#move(steps),
    };
    this.#drawing = createDrawing(this.#stage);
  }

  /** Draws a new frame, and shows what has changed. @param {TableFrame} frame */
  show(frame) {
    const before = this.#before;
    if (!differ(frame, before)) return this.#page.redraw();
    this.frame = this.#before = frame;
    const cards = dealt(frame);
    if (differ(frame.cards, before?.cards)) hurry();
    if (frame.phase !== "ended") this.#result = "due";
    else if (!dealt(before)) this.#result = "shown";
    if (cards) this.#drawing.update?.(cards, dealt(before));
    this.#page.redraw();
    if (cards) this.#drawing.animate?.(cards, dealt(before));
    this.#tell(frame, before);
    if (frame.phase === "ended" && before?.phase === "playing") this.#showResult();
  }

  /** The last turns. */
  history() {
    const cards = dealt(this.frame);
    return cards ? this.#drawing.history(cards) : nothing;
  }

  /** Moves the clocks on. */
  tick() {
    if (this.frame.deadline === null && !this.frame.games.length) return;
    const clock = this.frame.own && clockOf(this.frame, this.frame.own.seat);
    if (clock?.isLow && this.#warnedOf !== clock.deadline) {
      this.#warnedOf = clock.deadline;
      haptic("warning");
      announce(t("app-time-low"));
    }
    this.#page.redraw();
  }

  /** Whether there was something to go back from, short of leaving the table. */
  back() {
    if (this.#result !== "aside") return false;
    this.#setResult("shown");
    return true;
  }

  /** @param {string[]} steps */
  async #move(steps) {
    if (this.#stage.sending) return false;
    this.#stage.sending = steps;
    const answered = this.#page.move(this.frame.id, this.frame.stamp, steps);
    this.#page.redraw();
    const isMade = await answered;
    this.#stage.sending = null;
    this.#page.redraw();
    return isMade;
  }

  /** @param {TableFrame} frame @param {TableFrame | null} before */
  #tell(frame, before) {
    if (before && isOwnTurn(frame) && !isOwnTurn(before)) haptic("medium");
    const known = said(before?.notes).split("\n");
    const news = said(frame.notes)
      .split("\n")
      .filter((line) => line && !known.includes(line));
    // The notes of a new result wait for the result itself.
    if (news.length && (frame.phase !== "ended" || this.#result !== "due")) announce(news.join("\n"));
    if (frame.own?.hint && differ(frame.own.hint, before?.own?.hint)) announce(frame.own.hint.text);
    if (frame.question && differ(frame.question, before?.question)) {
      if (frame.question.buttons.length) {
        announce(said(frame.question));
        haptic("warning");
      } else if (before) toast(said(frame.question));
    }

    const begun = (before?.phase === "ended" ? before : frame).games.flatMap(({ id, state }) =>
      state === "lobby" ? [] : [id],
    );
    const next = frame.games.find((game) => game.state !== "lobby" && !begun.includes(game.id));
    if (next && !next.slow) this.#goOn(next.id);
  }

  /** Goes to a game that has just begun, such as a tournament's next round. @param {string} id */
  #goOn(id) {
    this.#page.look(id);
    toast(t("app-next-game"));
    haptic("medium");
  }

  async #showResult() {
    await settled();
    await hold(LAST_LOOK_MS);
    if (this.frame.phase !== "ended" || !document.querySelector(`[data-table="${this.frame.id}"]`)) return;
    this.#setResult("shown");
    guardButtons();
    if (document.activeElement?.id !== "headline") announce(headline(this.frame));
    celebrate(this.frame);
  }

  /** @param {"shown" | "aside"} state */
  #setResult(state) {
    this.#result = state;
    this.#page.redraw();
  }

  draw() {
    const { frame } = this;
    const cards = dealt(frame);
    const slots = cards && this.#drawing.draw(cards);
    const isCovered = this.#result === "shown";
    return html`<main class="table ${frame.game}" data-table=${frame.id} data-phase=${frame.phase}>
      <header>
        
        <div class="titles">
          <h1 tabindex="-1">${t(`game-${frame.game}`)}${slots?.progress ? html` <span>· ${slots.progress}</span>` : nothing}</h1>
          <p><bdi>${[frame.own ? "" : t("app-watching"), frame.title].filter(Boolean).join(" · ")}</bdi></p>
        </div>
        ${cards ? html`<button class="button round" aria-label=${t("app-history")} aria-haspopup="dialog" @click=${() => this.#page.open(historyPanel(this))}>${icon("history")}</button>` : nothing}
        <button class="button round" aria-label=${t("app-menu")} aria-haspopup="dialog" @click=${() => this.#page.open(menuPanel(this, this.#page))}>${icon("menu")}</button>
      </header>
      ${
        cards && slots
          ? html`<div class="felt ${frame.own ? "" : "watched"}" ?inert=${isCovered}>
              ${rivals(cards, slots.seats)}
              <div class="centre">${slots.centre}</div>
              ${this.#notes()}
              <div class="prompt-line ${isOwnTurn(frame) ? "own-turn" : ""}">
                ${frame.own ? ownSeat(cards, frame.own.seat, slots.seats[frame.own.seat]) : nothing}
                <div class="prompt" tabindex="-1">${slots.prompt}</div>
                ${ownClock(frame.own && clockOf(frame, frame.own.seat))}
                ${this.#hintButton()}
              </div>
              <div class="hand">${slots.hand}</div>
              <div class="actions">${this.#actions(slots.actions)}</div>
            </div>
            ${isCovered ? result(cards, this.#drawing, this.#page, () => this.#setResult("aside")) : nothing}`
          : lobby(frame, this.#page)
      }
    </main>`;
  }

  /** @param {Content} moves */
  #actions(moves) {
    const { phase, notes, own, players } = this.frame;
    if (phase === "ended") {
      return this.#result === "aside"
        ? html`<button class="button primary" data-focus @click=${() => this.#setResult("shown")}>${t("app-show-result")}</button>`
        : nothing;
    }
    if (own && players[own.seat]?.presence !== "here") return homeButton(this.#page);
    const onwards = own?.legal.length ? [] : notes.buttons.flat();
    return onwards.length ? onwards.map((each) => serverButton(each, this.#page)) : moves;
  }

  #notes() {
    const { phase, notes, own, question } = this.frame;
    if (phase === "ended") return nothing;
    const buttons = own?.legal.length ? notes.buttons : [];
    return [
      // It does not open by itself, as the clock runs on.
      question?.buttons.length
        ? html`<button class="button note question" aria-haspopup="dialog" @click=${() => this.#page.open(questionPanel(this, this.#page))}>${icon("flag")}${t("app-stop-offer")}${icon("next")}</button>`
        : nothing,
      notes.lines.length || buttons.length
        ? html`<div class="note">${words(notes)}${buttonRows(buttons, this.#page)}</div>`
        : nothing,
      own?.hint ? html`<div class="note hint">${icon("hint")}${own.hint.text}</div>` : nothing,
    ];
  }

  #hintButton() {
    const { own, phase } = this.frame;
    if (!own?.hint_button || phase !== "playing") return nothing;
    const data = own.hint_button;
    return html`<button
      class="button round hint-button"
      aria-label=${t("app-hint")}
      aria-disabled=${!own.legal.length}
      aria-busy=${this.#page.pressed === data}
      @click=${() => this.#page.press({ data, url: null })}
    >${icon("hint")}</button>`;
  }
}
