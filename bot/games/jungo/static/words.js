// Turns and events in words.

import { html, nothing, t } from "../../../app/static/kit.js";
import { card, FACES, nameOf, smallCards } from "./cards.js";

/** @import { Event } from "./events.js" */
/** @import { Frame, Turn } from "./view.js" */

/** @param {Frame} frame @param {number} seat */
export const who = ({ players, own }, seat) => ({ name: players[seat].name, own: seat === own?.seat ? "yes" : "no" });

/** What everyone has seen of a seat's hand, which at the end is all of it. @param {Frame} frame @param {number} seat */
export const knownOf = ({ cards, result, open }, seat) =>
  (open ?? result?.open_cards)?.[seat]?.hand ?? cards.known[seat];

/** @param {Frame} frame @param {Event} event */
export const eventText = (frame, { kind, seat, cards, value }, list = listed) =>
  t(`app-jungo-event-${kind === "reject" ? "discard" : kind}`, { ...who(frame, seat), ...list(cards), value });

/** @param {string[]} cards */
const listed = (cards) => ({ count: cards.length, cards: cards.join(" ").replaceAll("/", "|") });

/** A screen reader would say 1|2 as two cards. @param {string[]} cards */
export const spoken = (cards) => ({ count: cards.length, cards: cards.map(nameOf).join(", ") });

/** @param {Frame} frame @param {Turn} turn */
function turnText(frame, { seat, action, cards, value, settled, settled_cards }) {
  const turn = eventText(frame, { kind: action, seat, cards, value: value ?? 0 });
  return settled ? t(`app-jungo-then-${settled}`, { ...who(frame, seat), ...listed(settled_cards), turn }) : turn;
}

/** @param {Frame} frame */
export const lastTurn = (frame) =>
  frame.cards.log
    .slice(-1)
    .map((turn) => turnText(frame, turn))
    .join("");

/** What became of the last turn's cards. The seats show the rest. @param {Frame} frame */
export function lastNews(frame) {
  const turn = frame.cards.log[frame.cards.log.length - 1];
  if (!turn?.settled) return "";
  return eventText(frame, { kind: turn.settled, seat: turn.seat, cards: turn.settled_cards, value: 0 });
}

/** @param {Frame} frame */
export function history(frame) {
  const turns = [...frame.cards.log].reverse();
  if (!turns.length) return html`<p>${t("app-jungo-event-deal")}</p>`;
  return html`<ol class="turns">${turns.map(
    (turn) =>
      html`<li><span>${turnText(frame, turn)}</span><span aria-hidden="true">${smallCards(turn.cards)}</span></li>`,
  )}</ol>`;
}

/** The discards by value, and all that the rivals are known to hold. @param {Frame} frame */
export function seenCards(frame) {
  const { players, own } = frame;
  const { discards } = frame.cards;
  const known = players.map((_, seat) => knownOf(frame, seat));
  return html`<ul class="spent">${FACES.map((face) => {
    const count = discards.filter((each) => each === face).length;
    return html`<li class=${count ? "" : "none"}>
      <span class="unseen">${t("app-jungo-pile", { pile: nameOf(face), count })}</span>
      <span aria-hidden="true">${card(face)}×${count}</span>
    </li>`;
  })}</ul>
  <ul class="turns">${known.map((cards, seat) =>
    cards.length && seat !== own?.seat
      ? html`<li><span>${t("app-jungo-holds", { name: players[seat].name })}</span>${smallCards(cards)}</li>`
      : nothing,
  )}</ul>`;
}
