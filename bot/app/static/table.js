// A table from its lobby to its result. The game's drawing fills the slots of its layout.

import { announce, guardButtons } from "./access.js";
import { hintButton, historyPanel, menuPanel, notes } from "./asides.js";
import { homeButton } from "./home.js";
import { icon } from "./icons.js";
import { lobby } from "./lobby.js";
import { differ, hold, hurry, settled } from "./motion.js";
import { celebrate, headline, result } from "./result.js";
import { clockOf, ownClock, ownSeat, rivals } from "./seats.js";
import { plainText, serverButton, toast } from "./sheets.js";
import { haptic } from "./telegram.js";
import { t } from "./texts.js";
import { html, nothing } from "./vendor/lit-html/lit-html.js";

/** @import { Content, CreateDrawing, Dealt, Slots } from "./drawing.js" */
/** @import { Page, Panel } from "./page.js" */
/** @import { Sheet, TableFrame } from "./wire.js" */

const LAST_LOOK_MS = 700;
/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/** Imports a module, once the style sheet of the same name is in place. @param {string} path without an extension */
export async function load(path) {
  const address = new URL(path, import.meta.url);
  if (!styles.has(path)) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: `${address}.css` });
    styles.set(path, new Promise((onload, onerror) => document.head.append(Object.assign(link, { onload, onerror }))));
  }
  const [module] = await Promise.all([import(`${address}.js`), styles.get(path)]);
  return module;
}

/** @param {string} game @returns {Promise<CreateDrawing>} */
export const loadDrawing = async (game) => (await load(`../../games/${game}/static/table`)).createDrawing;

/** @param {TableFrame | null} frame */
const dealt = (frame) => (frame?.cards ? /** @type {Dealt} */ (frame) : null);
/** @param {TableFrame | null} frame */
const isOwnTurn = (frame) => Boolean(frame?.own?.legal.length && frame.awaited.includes(frame.own.seat));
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
    const progress = slots?.progress ? html` <span>· ${slots.progress}</span>` : nothing;
    return html`<main class="table ${frame.game}" data-table=${frame.id} data-phase=${frame.phase}>
      <header>
        <div class="titles">
          <h1 tabindex="-1">${t(`game-${frame.game}`)}${progress}</h1>
          <p><bdi>${[frame.own ? "" : t("app-watching"), frame.title].filter(Boolean).join(" · ")}</bdi></p>
        </div>
        ${cards ? this.#opener("history", t("app-history"), historyPanel(this)) : nothing}
        ${this.#opener("menu", t("app-menu"), menuPanel(this, this.#page))}
      </header>
      ${cards && slots ? this.#felt(cards, slots) : lobby(frame, this.#page)}
    </main>`;
  }

  /** @param {"history" | "menu"} name @param {string} label @param {Panel} panel */
  #opener(name, label, panel) {
    const open = () => this.#page.open(panel);
    return html`<button class="button round" aria-label=${label} aria-haspopup="dialog" @click=${open}>
      ${icon(name)}
    </button>`;
  }

  /** @param {Dealt} frame @param {Slots} slots */
  #felt(frame, slots) {
    const [{ own }, isCovered] = [frame, this.#result === "shown"];
    return html`<div class="felt ${own ? "" : "watched"}" ?inert=${isCovered}>
        ${rivals(frame, slots.seats)}
        <div class="centre">${slots.centre}</div>
        ${notes(this, this.#page)}
        <div class="prompt-line ${isOwnTurn(frame) ? "own-turn" : ""}">
          ${own ? ownSeat(frame, own.seat, slots.seats[own.seat]) : nothing}
          <div class="prompt" tabindex="-1">${slots.prompt}</div>
          ${ownClock(own && clockOf(frame, own.seat))}
          ${hintButton(frame, this.#page)}
        </div>
        <div class="hand">${slots.hand}</div>
        <div class="actions">${this.#actions(slots.actions)}</div>
      </div>
      ${isCovered ? result(frame, this.#drawing, this.#page, () => this.#setResult("aside")) : nothing}`;
  }

  /** @param {Content} moves */
  #actions(moves) {
    const { phase, notes, own } = this.frame;
    if (phase === "ended") {
      if (this.#result !== "aside") return nothing;
      return html`<button class="button primary" data-focus @click=${() => this.back()}>
        ${t("app-show-result")}
      </button>`;
    }
    // Whoever is out of the game watches it, and is the only onlooker with a note.
    if (!own && notes.lines.length) return homeButton(this.#page);
    const style = own?.legal.length ? null : "primary";
    return [moves, notes.buttons.flat().map((each) => serverButton({ ...each, style }, this.#page))];
  }
}
