// One's own hand: its row of cards, and what fingers and keys do to it.

import { animate, announce, haptic, html, nothing, repeat, t } from "../../../app/static/kit.js";
import { card, nameOf, valuesOf } from "./cards.js";
import { Choice, isNew } from "./choice.js";

/** @import { Stage } from "../../../app/static/drawing.js" */
/** @import { Card } from "./choice.js" */

const MOST_UNSCROLLED = 12;
const MOST_SQUEEZED = 14;
const DRAG_PX = 6;
const EDGE_PX = 32;

/** @param {Card} each */
export const keyOf = (each) => `card-${each.id}`;

/** @param {Card | undefined} each */
const buttonOf = (each) => /** @type {HTMLElement | null} */ (document.querySelector(`[data-card="${each?.id}"]`));

/** @param {Card | undefined} one @param {Card | undefined} other */
const match = (one, other) => one && other && valuesOf(one.face).some((value) => valuesOf(other.face).includes(value));

/** @param {Card | undefined} before @param {Card} each @param {Card | undefined} after */
function runMark(before, each, after) {
  if (!match(each, after)) return match(before, each) ? "end" : nothing;
  if (!match(before, each)) return "start";
  return match(before, after) ? "on" : "both";
}

export class Hand {
  choice = new Choice([], [], [], [], []);
  isActive = false;
  /** The one card that Tab stops at. */
  #focused = 0;
  /** @type {{card: Card, x: number, grip: number, isMoving: boolean} | null} */
  #drag = null;
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  get isSending() {
    return this.#stage.sending !== null;
  }

  /** @param {Choice} choice @param {boolean} isActive */
  reset(choice, isActive) {
    [this.choice, this.isActive, this.#drag] = [choice, isActive, null];
  }

  draw() {
    const { row, fresh, held, chosen, play, plays } = this.choice;
    const stop =
      row.find(({ id }) => id === this.#focused) ?? row.find((each) => this.choice.isPlayable(each)) ?? row[0];
    const slots = repeat(row, keyOf, (each, at) => {
      const [isChosen, isHeld] = [chosen.includes(each), held.includes(each)];
      const isPlayable = !fresh.length && this.choice.isPlayable(each);
      const isDragged = isHeld && this.#drag?.isMoving;
      const state = isNew(each) ? "new" : isPlayable ? "playable" : plays.length && !fresh.length ? "weak" : "plain";
      const name = t("app-jungo-card", { card: nameOf(each.face), place: at + 1, count: row.length, state });
      const run = runMark(row[at - 1], each, row[at + 1]);
      return html`<button
        class="slot ${state} ${isDragged ? "dragged" : ""}"
        data-card=${each.id}
        data-run=${run}
        .style=${`--at:${at}`}
        aria-label=${name}
        aria-pressed=${isChosen || isHeld}
        aria-disabled=${!this.isActive}
        tabindex=${each === stop || isNew(each) ? 0 : -1}
        @click=${() => this.#tap(each)}
        @pointerdown=${(/** @type {PointerEvent} */ event) => this.#grip(event, each)}
      >${card(each.face, { value: isChosen ? play?.value : 0, key: isDragged ? undefined : keyOf(each) })}</button>`;
    });
    return html`<div
      class="holder ${row.length > MOST_UNSCROLLED ? "scrolls" : ""} ${row.length > MOST_SQUEEZED ? "long" : ""}"
      role="group"
      aria-label=${t("app-jungo-hand")}
      @keydown=${this.onKey}
      @pointermove=${this.#follow}
      @pointerup=${this.#drop}
      @pointercancel=${this.#drop}
    ><div class="cards" .style=${`--count:${row.length}`}>${slots}</div></div>`;
  }

  /** Makes a change to the choice, unless a move is on its way. @param {(choice: Choice) => void} change */
  change(change) {
    if (!this.isActive || this.isSending) return;
    const before = this.choice.placements.join();
    change(this.choice);
    haptic("select");
    this.#stage.redraw();
    const { place, row, placements } = this.choice;
    if (this.#drag?.isMoving || placements.join() === before) return;
    announce(t("app-jungo-moved", { place: place + 1, count: row.length }));
    this.reveal();
  }

  /** @param {number} by */
  nudge = (by) => this.change((choice) => choice.moveTo(choice.place + by));

  /** Scrolls a long hand to what matters in it. */
  reveal() {
    const { held, chosen, row } = this.choice;
    const button = buttonOf(held[0] ?? chosen[0] ?? row.find((each) => this.choice.isPlayable(each)));
    const holder = button?.closest(".holder");
    if (!button || !holder) return;
    const [left, room] = [button.offsetLeft - holder.scrollLeft, holder.clientWidth];
    if (left < EDGE_PX || left > room - 3 * EDGE_PX) holder.scrollLeft = button.offsetLeft - room / 2 + EDGE_PX;
  }

  /** Arrows move the new cards or, with none, the focus. @param {KeyboardEvent} event */
  onKey = (event) => {
    const { row, fresh } = this.choice;
    const by = { ArrowLeft: -1, ArrowRight: 1, Home: -row.length, End: row.length }[event.key];
    if (!by || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (fresh.length) return this.nudge(by);
    const at = row.findIndex((each) => buttonOf(each) === event.target);
    const next = row[at < 0 ? 0 : Math.max(0, Math.min(at + by, row.length - 1))];
    this.#focused = next.id;
    this.#stage.redraw();
    buttonOf(next)?.focus();
  };

  /** @param {Card} each */
  #tap(each) {
    this.#focused = each.id;
    const before = this.choice.play;
    this.change((choice) => choice.tap(each));
    const { play, fresh } = this.choice;
    // A screen reader tells only of the tapped card, and its whole run has changed.
    if (!fresh.length && play !== before) announce(play ? t("app-jungo-chosen", play) : t("app-jungo-none-chosen"));
    const isWeak = this.isActive && !fresh.length && !this.choice.isPlayable(each);
    if (isWeak)
      animate(
        keyOf(each),
        [0, -4, 4, -2, 0].map((angle) => ({ rotate: `${angle}deg` })),
        { easing: "linear" },
      );
  }

  /** @param {PointerEvent} event @param {Card} each */
  #grip(event, each) {
    this.#drag = null; // a press that was let go outside the hand has left one
    if (!isNew(each) || !this.isActive || this.isSending || event.button) return;
    const grip = event.clientX - (buttonOf(each)?.getBoundingClientRect().left ?? 0);
    this.#drag = { card: each, x: event.clientX, grip, isMoving: false };
  }

  /** @param {PointerEvent} event */
  #follow = (event) => {
    const [drag, { choice }, holder] = [this.#drag, this, /** @type {HTMLElement} */ (event.currentTarget)];
    if (!drag || !event.buttons || (!drag.isMoving && Math.abs(event.clientX - drag.x) < DRAG_PX)) return;
    if (!drag.isMoving) {
      // Capture also keeps the release from counting as a tap.
      holder.setPointerCapture(event.pointerId);
      drag.isMoving = true;
      // Cards that lie apart are dragged one by one.
      const isTogether = choice.held.every((each) => choice.row.indexOf(each) < choice.place + choice.held.length);
      if (!isTogether || !choice.held.includes(drag.card)) choice.held = [drag.card];
      this.#stage.redraw();
    }
    const box = holder.getBoundingClientRect();
    const x = event.clientX - box.left;
    holder.scrollLeft += x < EDGE_PX ? -EDGE_PX / 2 : x > box.width - EDGE_PX ? EDGE_PX / 2 : 0;
    /** @param {Card | undefined} each */
    const leftOf = (each) => buttonOf(each)?.offsetLeft ?? 0;
    const offset = () => x + holder.scrollLeft - drag.grip - leftOf(drag.card);
    const [first, next] = [choice.row[choice.place], choice.row[choice.place + choice.held.length]];
    const [left, push] = [leftOf(first) + offset(), next ? leftOf(next) - leftOf(first) : 0];
    // Where the other cards would begin if the held ones were not among them.
    const middles = choice.row
      .filter((each) => !choice.held.includes(each))
      .map(
        (each, at) =>
          leftOf(each) - (at < choice.place ? 0 : push) + Math.min(buttonOf(each)?.offsetWidth ?? 0, EDGE_PX) / 2,
      );
    const at = middles.filter((middle) => middle < left).length;
    if (at !== choice.place) this.change(() => choice.moveTo(at));
    holder.style.setProperty("--drag", `${offset()}px`);
  };

  #drop = () => {
    const wasMoving = this.#drag?.isMoving;
    this.#drag = null;
    if (wasMoving) this.#stage.redraw();
  };
}
