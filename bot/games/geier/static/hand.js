// The viewer's hand: choosing a card, and bidding it.

import { announce, arrive, haptic, html, nothing, place, t } from "../../../app/static/kit.js";
import { bidCard, CARDS } from "./cards.js";

/** @import { Stage } from "../../../app/static/drawing.js" */
/** @import { Frame } from "./view.js" */

const UPPER_ROW = 8;

/** @param {string | null | undefined} move */
const cardOf = (move) => (move ? Number(move.split(" ")[1]) : null);
/** How far from the middle of its row a card is, when there are two rows. @param {number} card */
const columnOf = (card) => (card > UPPER_ROW ? card - 12 : card - 4.5);
/** @param {number} card */
const rowOf = (card) => (card > UPPER_ROW ? 1 : 0);

// An arrow leads into the hand from anywhere at the table.
addEventListener("keydown", (event) => {
  if (!event.key.startsWith("Arrow") || event.altKey || event.defaultPrevented) return;
  const first = document.querySelector(".geier .held [tabindex='0']");
  if (!(first instanceof HTMLElement) || document.querySelector("dialog[open]")) return;
  first.focus();
  first.click();
});

export class Hand {
  /** @type {number | null} */
  #chosen = null;
  /** The card that holds the hand's one stop for Tab. */
  #cursor = 1;
  /** The round for which the move that awaits its answer was made. */
  #sentFor = -1;
  #stage;
  #onBid;

  /** @param {Stage} stage @param {() => void} onBid */
  constructor(stage, onBid) {
    this.#stage = stage;
    this.#onBid = onBid;
  }

  /** The card that lies on the table, or is on its way there. @param {Frame} frame */
  sealed(frame) {
    const isSent = this.#sentFor === frame.cards.rounds.length;
    return cardOf((isSent && this.#stage.sending?.[0]) || frame.own?.sealed_move);
  }

  /** @param {Frame} frame @param {Frame | null} before */
  update({ cards, own }, before) {
    // A choice that was meant for one prize is never carried to the next.
    if (cards.rounds.length !== before?.cards.rounds.length) this.#chosen = null;
    const hint = own?.hint?.move;
    if (hint && hint !== before?.own?.hint?.move && (before || !own.sealed_move)) this.#chosen = cardOf(hint);
    if (own?.legal.length === 1) this.#chosen = cardOf(own.legal[0]);
  }

  /** The card that the button would bid. @param {Frame} frame */
  #choice(frame) {
    return frame.own?.legal.includes(`bid ${this.#chosen}`) && this.#chosen !== this.sealed(frame)
      ? this.#chosen
      : null;
  }

  /** @param {Frame} frame @param {number} card */
  #choose(frame, card) {
    if (!frame.own?.legal.length) return;
    this.#chosen = this.#cursor = card;
    haptic("select");
    this.#stage.redraw();
  }

  /** @param {Frame} frame */
  async #bid(frame) {
    const [card, replaced, round] = [this.#choice(frame), this.sealed(frame), frame.cards.rounds.length];
    if (card === null || this.#stage.sending) return;
    const [lifted, onTable] = [place(`hand-${card}`), `bid-${round}-${frame.own?.seat}`];
    this.#sentFor = round;
    this.#onBid();
    haptic("light");
    const made = this.#stage.move(`bid ${card}`);
    arrive(onTable, lifted, { duration: 300 });
    if (replaced) arrive(`hand-${replaced}`, onTable, { duration: 300 });
    if (!(await made)) return;
    if (this.#chosen === card) this.#chosen = null;
    if (place(`hand-${card}`)) announce(t("app-geier-sealed", { card }));
  }

  /** @param {KeyboardEvent} event @param {Frame} frame @param {number[]} held @param {number} card */
  #onKey(event, frame, held, card) {
    if (event.key === "Enter" && card === this.#choice(frame)) {
      event.preventDefault();
      return void this.#bid(frame);
    }
    /** @param {number} by */
    const beside = (by) => held[(held.indexOf(card) + by + held.length) % held.length];
    /** @param {number} other */
    const distance = (other) => Math.abs(columnOf(other) - columnOf(card));
    /** @param {number} row */
    const nearest = (row) => held.filter((each) => rowOf(each) === row).sort((a, b) => distance(a) - distance(b))[0];
    const next = {
      ArrowLeft: beside(-1),
      ArrowRight: beside(1),
      ArrowUp: nearest(0) ?? card,
      ArrowDown: nearest(1) ?? card,
      Home: held[0],
      End: held[held.length - 1],
    }[event.key];
    if (!next || event.altKey) return;
    event.preventDefault();
    this.#choose(frame, next);
    /** @type {HTMLElement | null} */ (document.querySelector(`[data-anchor="hand-${next}"]`))?.focus();
  }

  /** @param {Frame} frame */
  draw(frame) {
    const { own, cards } = frame;
    if (!own) return nothing;
    const held = cards.hands[own.seat];
    const [choice, sealed, hinted] = [this.#choice(frame), this.sealed(frame), cardOf(own.hint?.move)];
    const stop = choice ?? held.find((card) => card >= this.#cursor) ?? held[held.length - 1];
    return html`<div class="held" role="group" aria-label=${t("app-geier-hand")}>${CARDS.map((card) => {
      const position = `--card:${card};--column:${columnOf(card)};--row:${rowOf(card)}`;
      if (!held.includes(card)) return html`<span class="spent" aria-hidden="true" .style=${position}>${card}</span>`;
      const state = card === sealed ? "sealed" : card === hinted ? "hinted" : "";
      return html`<button
        class=${state}
        .style=${position}
        data-anchor="hand-${card}"
        tabindex=${card === stop ? 0 : -1}
        aria-label=${state ? t(`app-geier-card-${state}`, { card }) : card}
        aria-pressed=${card === choice}
        aria-disabled=${!own.legal.length}
        @click=${() => this.#choose(frame, card)}
        @keydown=${(/** @type {KeyboardEvent} */ event) => this.#onKey(event, frame, held, card)}
      >${bidCard(card)}</button>`;
    })}</div>`;
  }

  /** @param {Frame} frame */
  button(frame) {
    if (!frame.own?.legal.length) return nothing;
    const [card, sealed] = [this.#choice(frame), this.sealed(frame)];
    const isOpen = !this.#stage.sending && frame.own.legal.length > 1;
    const label = card
      ? t(sealed ? "app-geier-bid-instead" : "app-geier-bid", { card })
      : sealed
        ? t(isOpen ? "app-geier-can-change" : "app-geier-sealed", { card: sealed })
        : t("app-geier-bid-nothing");
    const isIdle = !card || this.#stage.sending !== null;
    return html`<button class="button primary" aria-disabled=${isIdle} @click=${() => this.#bid(frame)}>${label}</button>`;
  }
}
