// How a game ended, and where to go from it.

import { gameList, homeButton } from "./home.js";
import { icon } from "./icons.js";
import { isMotionReduced } from "./motion.js";
import { avatar, stars } from "./seats.js";
import { buttonRows, serverButton, verbOf, words } from "./sheets.js";
import { haptic } from "./telegram.js";
import { listOf, t } from "./texts.js";
import { html, nothing } from "./vendor/lit-html/lit-html.js";

/** @import { Dealt, Drawing } from "./drawing.js" */
/** @import { Page } from "./page.js" */
/** @import { Player, TableFrame } from "./wire.js" */

const CONFETTI = 70;

/** @param {TableFrame} frame */
function winners({ result }) {
  return result?.places && !result.drawn ? result.places.flatMap((place, seat) => (place === 1 ? [seat] : [])) : [];
}

/** @param {TableFrame} frame */
export function headline(frame) {
  const seats = winners(frame);
  if (frame.result?.drawn) return t("app-result-draw");
  if (!seats.length) return t("app-result-over");
  if (seats.length === 1 && seats[0] === frame.own?.seat) return t("app-result-you-win");
  return t("app-result-winner", {
    count: seats.length,
    names: listOf(seats.map((seat) => frame.players[seat]?.name ?? "")),
  });
}

/** Throws confetti, if the viewer has won. @param {TableFrame} frame */
export function celebrate(frame) {
  if (!frame.own || !winners(frame).includes(frame.own.seat)) return;
  haptic("success");
  if (isMotionReduced()) return;
  for (let number = 0; number < CONFETTI; number++) {
    const piece = Object.assign(document.createElement("i"), { className: "confetti" });
    const [side, reach, height] = [number % 2 ? 1 : -1, 10 + 75 * Math.random(), 25 + 45 * Math.random()];
    piece.style.cssText = `left:${50 - 52 * side}%;background:hsl(${number * 47} 90% 62%)`;
    document.body.append(piece);
    const flight = [
      { translate: "0 0", easing: "cubic-bezier(.1, .7, .4, 1)" },
      { translate: `${side * reach * 0.8}vw ${-height}vh`, opacity: 1, offset: 0.3, easing: "ease-in" },
      { translate: `${side * reach}vw 20vh`, transform: `rotate3d(1, ${Math.random()}, .4, 5turn)`, opacity: 0 },
    ];
    piece.animate(flight, { duration: 2000 + 1200 * Math.random(), delay: 4 * number }).onfinish = () => piece.remove();
  }
}

/** @param {number} place @param {boolean} isOut */
function medal(place, isOut) {
  const name = t("app-place", { place });
  return html`<span class="place" data-place=${isOut ? 0 : place} role="img" aria-label=${name}>${place}</span>`;
}

/** @param {Player} player */
function rating({ rating }) {
  if (!rating) return nothing;
  const [value, change] = rating;
  const sign = !change
    ? nothing
    : html` <b dir="ltr" class=${change > 0 ? "up" : "down"}>${change > 0 ? "+" : "−"}${Math.abs(change)}</b>`;
  return html`<small>${t("app-rating", { rating: String(value) })}${sign}</small>`;
}

/** @param {Dealt} frame @param {Drawing} drawing */
function standings({ result, players, own }, drawing) {
  if (!result) return nothing;
  const rows = players.map((player, seat) => ({ player, seat, place: result.places?.[seat] ?? 0 }));
  rows.sort((one, other) => one.place - other.place);
  return html`<ol class="standings" data-count=${rows.length}>${rows.map(({ player, seat, place }) => {
    const isOut = result.forfeits.includes(seat);
    return html`<li class=${seat === own?.seat ? "own" : ""}>
      ${place ? medal(place, isOut) : nothing}
      ${avatar(player)}
      <div class="who">
        <span><bdi class="name">${player.name}</bdi>${stars(player)}</span>
        <div class="open-hand">${drawing.openHand?.(result.open_cards[seat], seat)}</div>
      </div>
      <div class="score">
        <span>${isOut ? t("app-seat-out") : drawing.score(result.open_cards[seat], seat)}</span>${rating(player)}
      </div>
    </li>`;
  })}</ol>`;
}

/** @param {Dealt} frame @param {Drawing} drawing @param {Page} page @param {() => void} putAside */
export function result(frame, drawing, page, putAside) {
  const buttons = frame.notes.buttons.flat();
  const isAwaited = frame.games.some((game) => game.state === "turn");
  const main = buttons.find((each) => each.style === "primary" || (isAwaited && verbOf(each) === "next"));
  const others = frame.notes.buttons.map((row) => row.filter((each) => each !== main)).filter((row) => row.length);
  return html`<section class="result panel" aria-labelledby="headline">
    <div class="result-content">
      <h2 id="headline" tabindex="-1" data-focus>
        ${winners(frame).length ? icon("cup") : nothing}<span>${headline(frame)}</span>
      </h2>
      ${standings(frame, drawing)}
      ${words(frame.notes)}
      ${buttonRows(others, page)}
      ${gameList(frame.games.slice(0, frame.players.length > 4 ? 1 : 2), page)}
    </div>
    <div class="row">
      <button class="button" @click=${putAside}>${t("app-show-table")}</button>
      ${main ? serverButton({ ...main, style: "primary" }, page) : homeButton(page)}
    </div>
  </section>`;
}
