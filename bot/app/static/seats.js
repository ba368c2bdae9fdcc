// The people at a table, and their clocks.

import { icon } from "./icons.js";
import { serverNow } from "./socket.js";
import { localTime, t } from "./texts.js";
import { html, nothing } from "./vendor/lit-html/lit-html.js";

/** @import { Dealt, SeatSlots } from "./drawing.js" */
/** @import { Player, TableFrame } from "./wire.js" */

const LEVELS = ["easy", "medium", "hard"];
const COUNTED_SECONDS = 600; // a longer wait is shown as the time at which it ends
const LOW_SECONDS = 10;

/** A seat's clock, if it runs. @param {TableFrame} frame @param {number} seat */
export function clockOf({ deadline, turn_seconds, awaited, players }, seat) {
  if (deadline === null || !awaited.includes(seat) || players[seat]?.level) return null;
  const left = Math.max(0, Math.min(deadline - serverNow(), turn_seconds));
  return { deadline, left, share: left / turn_seconds, isLow: left <= LOW_SECONDS };
}

/** @param {number} deadline @param {number} left */
export function timeLeft(deadline, left) {
  if (left > COUNTED_SECONDS) return localTime(deadline, serverNow());
  const seconds = Math.max(0, Math.ceil(left));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {Player} player @param {ReturnType<typeof clockOf>} [clock] */
export function avatar({ name, level, presence }, clock) {
  const hash = [...name].reduce((sum, letter) => ((sum + (letter.codePointAt(0) ?? 0)) * 137) % 359, 0);
  const hue = 190 + (hash % 200); // no green, which is the felt's
  const face =
    presence !== "here" ? icon("flag") : level ? icon("computer") : (name.match(/[\p{L}\p{N}]/u) ?? [...name])[0];
  return html`<span class="avatar ${clock?.isLow ? "low" : ""}" .style=${`--hue:${hue}`} aria-hidden="true">${face}${
    clock
      ? html`<svg class="ring" viewBox="0 0 40 40">
          <circle cx="20" cy="20" r="18.5" pathLength="1" .style=${`stroke-dashoffset:${clock.share - 1}`} />
        </svg>`
      : nothing
  }</span>`;
}

/** @param {Player} player */
export function stars({ level }) {
  if (!level || !LEVELS.includes(level)) return nothing;
  const [name, marks] = [t("app-level", { level }), "★".repeat(LEVELS.indexOf(level) + 1)];
  return html`<span class="stars" role="img" aria-label=${name} title=${name}>${marks}</span>`;
}

/** The other seats, in the order in which they follow the viewer's. @param {Dealt} frame @param {SeatSlots[]} slots */
export function rivals(frame, slots) {
  const count = frame.players.length;
  const seats = frame.players.map((_, step) => (step + (frame.own?.seat ?? 0)) % count).slice(frame.own ? 1 : 0);
  // Where everyone moves at once, only the last to do so stands out.
  const sole = frame.awaited.length === 1 ? "sole" : "";
  return html`<ul class="rivals ${sole}" data-count=${seats.length} aria-label=${t("app-players")}>
    ${seats.map((seat) => rival(frame, seat, slots[seat]))}
  </ul>`;
}

/** @param {Dealt} frame @param {number} seat @param {SeatSlots | undefined} slots */
function rival(frame, seat, slots) {
  const player = /** @type {Player} */ (frame.players[seat]);
  const [isAwaited, isOut, clock] = [frame.awaited.includes(seat), player.presence !== "here", clockOf(frame, seat)];
  const state = isOut ? t("app-seat-out") : isAwaited ? t("app-seat-awaited") : nothing;
  return html`<li class="seat ${isAwaited ? "awaited" : ""} ${isOut ? "out" : ""}" data-seat=${seat}>
    <span class="face" data-anchor="seat-${seat}">${avatar(player, clock)}${stars(player)}</span>
    <bdi class="name" title=${player.name}>${player.name}</bdi>
    <span class="unseen">${state}</span>
    <span class="seat-line">${slots?.line}</span>
    <div class="seat-cards">${slots?.cards}</div>
  </li>`;
}

/** The viewer's seat. @param {Dealt} frame @param {number} seat @param {SeatSlots | undefined} slots */
export function ownSeat(frame, seat, slots) {
  return html`<div class="seat own ${frame.awaited.includes(seat) ? "awaited" : ""}" data-seat=${seat}>
    <span class="face" data-anchor="seat-${seat}">${avatar(/** @type {Player} */ (frame.players[seat]))}</span>
    <span class="unseen">${t("app-you")}</span>
    <span class="seat-line">${slots?.line}</span>
  </div>`;
}

/** The viewer's clock, under the prompt. @param {ReturnType<typeof clockOf>} clock */
export function ownClock(clock) {
  if (!clock) return nothing;
  const time = timeLeft(clock.deadline, clock.left);
  return html`<div class="clock ${clock.isLow ? "low" : ""}" role="timer">
    ${
      clock.left > COUNTED_SECONDS
        ? t("app-move-by", { time })
        : html`<span class="bar"><span .style=${`scale:${clock.share} 1`}></span></span>${time}`
    }
  </div>`;
}
