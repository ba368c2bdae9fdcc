// What everyone sees: the seats, the piles, and the cards to beat.

import { html, nothing, t } from "../../../app/static/kit.js";
import { card, nameOf, smallCard, smallCards } from "./cards.js";
import { knownOf, lastNews, who } from "./words.js";

/** @import { Frame } from "./view.js" */

const FEW_CARDS = 2;
const MOST_IN_FAN = 12;
const KNOWN_PX = 14; // of a seat's width, for a card's number to be read
const MOST_IN_PILE = 12;

/** @param {Frame} frame @param {number} seat @param {() => void} openSeen */
export function seatSlots(frame, seat, openSeen) {
  const count = frame.cards.hand_sizes[seat];
  const isNearlyOut = frame.phase === "playing" && count <= FEW_CARDS;
  return {
    line: html`<span class=${isNearlyOut ? "nearly-out" : ""}>${t("app-jungo-count", { count })}</span>`,
    cards: [fan(frame, seat, openSeen), lastMove(frame, seat)],
  };
}

/** @param {Frame} frame @param {number} seat @param {() => void} openSeen */
function fan(frame, seat, openSeen) {
  const { cards, players, own } = frame;
  const known = knownOf(frame, seat);
  if (frame.open) {
    return html`<div class="rival-hand open" data-anchor="fan-${seat}" @click=${openSeen}>${smallCards(known)}</div>`;
  }
  const drawn = Number(cards.step === "drawn" && cards.mover === seat);
  const backs = Math.max(0, Math.min(cards.hand_sizes[seat] + drawn - known.length, MOST_IN_FAN));
  const most = Math.min(Math.floor(innerWidth / (players.length - (own ? 1 : 0)) / KNOWN_PX), MOST_IN_FAN);
  const shown = known.length > most ? known.slice(1 - most) : known;
  const more = known.length > most ? [html`<span class="small-card more"><b>…</b></span>`] : [];
  const faces = [...Array(backs).fill(null), ...shown.map(smallCard), ...more];
  // The discards open the same sheet for the keyboard.
  return html`<div class="rival-hand" data-anchor="fan-${seat}" .style=${`--count:${faces.length}`} @click=${openSeen}>
    ${known.length ? html`<span class="unseen">${t("app-jungo-known", { cards: known.map(nameOf).join(", ") })}</span>` : nothing}
    ${faces.map(
      (face, at) =>
        html`<span class=${face ? "known" : "face-down"} aria-hidden="true" .style=${`--at:${at}`}>${face ?? card()}</span>`,
    )}
  </div>`;
}

/** @param {Frame} frame @param {number} seat */
function lastMove(frame, seat) {
  const turn = frame.cards.log.filter((each) => each.seat === seat).pop();
  return html`<div class="last-move">${turn && [t(`app-jungo-did-${turn.action}`), turn.cards.length ? smallCards(turn.cards) : nothing]}</div>`;
}

/**
 * @param {Frame} frame
 * @param {string[]} leaving beaten cards that are drawn only to be seen on their way
 * @param {() => void} openDiscards
 */
export function centre(frame, leaving, openDiscards) {
  const { table, deck, discards, mover, beaten } = frame.cards;
  const waiting = mover === frame.own?.seat ? [] : beaten;
  const first = Math.max(0, discards.length - MOST_IN_PILE);
  const laid = table && { ...who(frame, table.seat), count: table.cards.length, value: table.value };
  /** @param {string} name @param {number} count */
  const pileName = (name, count) => t("app-jungo-pile", { pile: t(`app-jungo-${name}`), count });
  return html`<div class="middle">
    <div class="pile deck" role="img" aria-label=${pileName("deck", deck)}>
      <span class="stack" data-anchor="deck">${Array.from({ length: Math.min(4, Math.ceil(deck / 8)) }, (_, at) => html`<span .style=${`--at:${at}`}>${card()}</span>`)}</span>
      <b>${deck}</b>
    </div>
    <div class="trick">
      <div class="laid beaten ${waiting.length ? "" : "gone"}">${spread(waiting.length ? waiting : leaving, "beaten")}</div>
      <div class="laid ${table ? "" : "bare"}">${spread(table?.cards ?? [], "table", table?.value)}</div>
      <p>${laid ? t("app-jungo-laid", laid) : t("app-jungo-empty")}</p>
    </div>
    <button class="pile discards" aria-label=${pileName("discards", discards.length)} aria-haspopup="dialog" @click=${openDiscards}>
      <span class="stack" data-anchor="discards">${discards.slice(first).map((face, at) => html`<span .style=${`--tilt:${(((first + at) * 7) % 17) - 8}deg`}>${card(face)}</span>`)}</span>
      <b>${discards.length}</b>
    </button>
    <p class="recent" aria-hidden="true">${lastNews(frame)}</p>
  </div>`;
}

/** @param {string[]} faces @param {string} name @param {number} [value] */
const spread = (faces, name, value) =>
  faces.map(
    (face, at) =>
      html`<span .style=${`--at:${at};--count:${faces.length}`}>${card(face, { value, anchor: `${name}-${at}` })}</span>`,
  );
