// The graph of one's chances, which is also the slider that leads through the game.

import { t } from "../texts.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { positionAt } from "./positions.js";

/** @import { Stop } from "./positions.js" */
/** @import { Position, ReplayFrame } from "../wire.js" */

const MAGNET_PX = 14; // a tap this near to a mistake is meant for it

/** The chance before each decision and then the result, each with its step. @param {ReplayFrame} frame @param {Position[]} positions */
function chances({ verdicts, table: { own, result } }, positions) {
  const points = (verdicts ?? []).map(({ step, chance }) => [positionAt(positions, step).step, chance]);
  const last = positions[positions.length - 1];
  // A game that was cut short has no result of its cards.
  if (!points.length || !own || !result?.places || last.awaited.length) return points;
  const winners = result.places.filter((place) => place === 1).length;
  return [...points, [last.step, result.places[own.seat] === 1 ? 100 / winners : 0]];
}

export class Timeline {
  #line;
  #length;
  #even;
  #scale;
  #stops;
  #go;

  /** @param {ReplayFrame} frame @param {Position[]} positions @param {Stop[]} stops @param {(at: number) => void} go */
  constructor(frame, positions, stops, go) {
    this.#length = Math.max(1, positions[positions.length - 1].step);
    const points = chances(frame, positions);
    this.#even = 100 / frame.table.players.length;
    // At a large table, chances seldom come near to 100.
    this.#scale = 100 / Math.max(2 * this.#even, ...points.map(([, chance]) => chance));
    this.#line = points.map(([step, chance]) => [this.#along(step), this.#down(chance)]);
    this.#stops = stops;
    this.#go = go;
  }

  /** As a percentage of the width. @param {number} step */
  #along = (step) => (100 * step) / this.#length;

  /** As a percentage of the height. @param {number} chance */
  #down = (chance) => 100 - chance * this.#scale;

  /** @param {PointerEvent} event */
  #follow = (event) => {
    const slider = /** @type {HTMLElement} */ (event.currentTarget);
    const isTap = event.type === "pointerdown";
    if (isTap && !event.button) slider.setPointerCapture(event.pointerId);
    if (!slider.hasPointerCapture(event.pointerId)) return;
    const { left, width } = /** @type {Element} */ (slider.firstElementChild).getBoundingClientRect();
    // A finger that rests on a mistake trembles, so the pull holds a little while it drags.
    const pull = isTap ? MAGNET_PX : MAGNET_PX / 3;
    const distances = this.#stops.map(({ position, verdict }) => {
      const distance = Math.abs(left + (width * this.#along(position.step)) / 100 - event.clientX);
      return verdict?.mistake && distance < pull ? distance - pull : distance;
    });
    this.#go(distances.indexOf(Math.min(...distances)));
  };

  /** @param {number} at @param {string} said what a screen reader says of that stop */
  draw(at, said) {
    const [line, stops] = [this.#line, this.#stops];
    const marks = stops.map(({ position, verdict }, number) =>
      verdict?.mistake
        ? html`<i
            class="mark ${number === at ? "current" : ""}"
            .style=${`left:${this.#along(position.step)}%;top:${this.#down(verdict.chance)}%;height:${verdict.cost * this.#scale}%`}
          ></i>`
        : nothing,
    );
    return html`<div
      class="timeline"
      role="slider"
      tabindex="0"
      aria-label=${t("app-replay-timeline")}
      aria-valuemin="0"
      aria-valuemax=${stops.length - 1}
      aria-valuenow=${at}
      aria-valuetext=${said}
      @pointerdown=${this.#follow}
      @pointermove=${this.#follow}
    ><div class="plot">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="area" d=${line.length ? `M${line[0][0]},100 ${line.join(" ")}V100z` : nothing} />
        <path class="even" d="M0,${line.length ? this.#down(this.#even) : 50}H100" />
        <path class="line" d=${line.length ? `M${line.join(" ")}` : nothing} />
      </svg>
      <i class="cursor" .style=${`left:${this.#along(stops[at].position.step)}%`}></i>
      ${marks}
    </div></div>`;
  }
}
