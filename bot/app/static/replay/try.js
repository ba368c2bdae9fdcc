// A mistake to try again, from a replay or from practice. It draws the question alone, so it can show nothing more.

import { announce } from "../access.js";
import { ownSeat, rivals } from "../seats.js";
import { haptic } from "../telegram.js";
import { t } from "../texts.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { header, mainButton, momentOf, stageFor } from "./parts.js";

/** @import { CreateDrawing, Dealt } from "../drawing.js" */
/** @import { Page } from "../page.js" */
/** @import { Judgement, Player, Question } from "../wire.js" */

const GIVE_UP = "answer";

/** @param {Question} question @returns {Player[]} */
const unnamed = ({ seat, seats }) =>
  Array.from({ length: seats }, (_, each) => ({
    name: each === seat ? t("app-you") : t("app-try-rival", { number: (each - seat + seats) % seats }),
    ...{ level: null, presence: "here", wins: 0, misses_left: null, rating: null },
  }));

export class Try {
  /** @type {Judgement | null} */
  #judgement = null;
  #question;
  #frame;
  #stage;
  #drawing;
  #page;

  /** @param {Question} question @param {Player[] | null} players @param {CreateDrawing} createDrawing @param {Page} page */
  constructor(question, players, createDrawing, page) {
    const { game, rules, cards, awaited, seat, legal, suggested } = question;
    this.#question = question;
    this.#frame = /** @type {Dealt} */ ({
      ...{ game, rules, cards, awaited, phase: "playing", deadline: null, result: null },
      players: players?.map((each) => ({ ...each, presence: "here" })) ?? unnamed(question),
      own: { seat, legal, suggested, sealed_move: null, hint_button: null, hint: null },
    });
    this.#page = page;
    // The mistake was one step. Where a tap makes several, the rest follow from the first and are not judged.
    this.#stage = stageFor(game, page, (step) => this.#ask(step));
    this.#drawing = createDrawing(this.#stage);
    this.#drawing.update?.(this.#frame, null);
  }

  /** Call it once the try is the screen. */
  begin() {
    const { game, title, turn } = this.#question;
    announce([title, momentOf(game, turn), t("app-try-task")].join("\n"));
    this.#page.redraw();
    this.#drawing.animate?.(this.#frame, null);
  }

  get #isOver() {
    return this.#judgement !== null && this.#judgement.outcome !== "wrong";
  }

  /** Resolves to whether the move was right. @param {string} move */
  async #ask(move) {
    if (this.#stage.sending || this.#isOver) return false;
    this.#stage.sending = move === GIVE_UP ? [] : [move];
    const answered = this.#page.tap(this.#question.stem + move.replaceAll(" ", "-"));
    this.#page.redraw();
    const content = await answered;
    this.#stage.sending = null;
    if (content?.type === "judgement") this.#take(content);
    this.#page.redraw();
    if (this.#isOver) /** @type {HTMLElement | null} */ (document.querySelector(".try [data-focus]"))?.focus();
    return this.#judgement?.outcome === "right";
  }

  /** @param {Judgement} judgement */
  #take(judgement) {
    const { outcome, move, verdict, reason, sequel } = judgement;
    const before = this.#frame;
    this.#judgement = judgement;
    haptic(outcome === "right" ? "success" : outcome === "wrong" ? "error" : "light");
    announce([verdict, reason, sequel].filter(Boolean).join("\n"));
    if (outcome === "wrong" || !before.own) return;
    const made = outcome === "right" ? { sealed_move: move } : { hint: { move, text: reason } };
    this.#frame = { ...before, own: { ...before.own, ...made } };
    this.#drawing.update?.(this.#frame, before);
    this.#page.redraw();
    this.#drawing.animate?.(this.#frame, before);
  }

  draw() {
    const [{ game, turn, title, seat, next }, frame, judgement] = [this.#question, this.#frame, this.#judgement];
    const [slots, isOver, page] = [this.#drawing.draw(frame), this.#isOver, this.#page];
    const onwards = next
      ? mainButton(t("app-replay-next-mistake"), next, page)
      : html`<button class="button primary" data-focus @click=${page.back}>${t("app-try-done")}</button>`;
    const giveUp = html`<button class="button give-up" @click=${() => this.#ask(GIVE_UP)}>${t("app-try-answer")}</button>`;
    return html`<main class="table try ${game}">
      ${header(game, momentOf(game, turn), title, nothing, page)}
      <div class="felt">
        ${rivals(frame, slots.seats)}
        <div class="centre">${slots.centre}</div>
        <div class="coach-line">
          <div class="coach ${this.#stage.sending ? "" : judgement?.outcome}">
            <div>
              <p class="lead">${judgement?.verdict ?? t("app-try-task")}</p>
              <p>${judgement?.reason}</p>
            </div>
            ${isOver ? nothing : giveUp}
          </div>
        </div>
        <div class="prompt-line own-turn">
          ${ownSeat(frame, seat, slots.seats[seat])}
          <div class="prompt" tabindex="-1">${isOver ? judgement?.sequel : slots.prompt}</div>
        </div>
        <div class="hand" ?inert=${isOver}>${slots.hand}</div>
        <div class="actions">${isOver ? onwards : slots.actions}</div>
      </div>
    </main>`;
  }
}
