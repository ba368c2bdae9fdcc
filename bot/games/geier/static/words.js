// What is said about a table, on the screen and to a screen reader.

import { listOf, t } from "../../../app/static/kit.js";
import { CARDS, kindOf, signed, sum } from "./cards.js";

/** @import { Frame, Round } from "./view.js" */

/** Over 14 letters, inside the marks that set a right-to-left name apart. */
const LONG_NAME = /^([\u200e\u2068]*[^\u200e\u2068\u2069]{13})[^\u2069]{2,}/u;

/** A name that fits in a sentence. @param {Frame} frame @param {number} seat */
function nameAt(frame, seat) {
  return (frame.players[seat]?.name ?? "").replace(LONG_NAME, "$1…");
}

/** @param {number[]} pot */
export const potValues = (pot) => ({ pot: signed(sum(pot)), kind: kindOf(sum(pot)) });
/** @param {number} points */
export const figure = (points) => signed(points).replace("+", "");
/** @param {number} points */
export const score = (points) => t("app-geier-score", { points: figure(points), count: Math.abs(points) });

/** What came of a seat's bid. @param {Round} round @param {number} seat */
export function fateOf({ bids, taker }, seat) {
  return seat === taker ? "took" : bids.filter((bid) => bid === bids[seat]).length > 1 ? "cancelled" : "passed";
}

/** "12, cancelled". @param {Round} round @param {number} seat */
export function bidInWords(round, seat) {
  const [card, fate] = [round.bids[seat], fateOf(round, seat)];
  return fate === "passed" ? String(card) : t(`app-geier-${fate}`, { card, ...potValues(round.pot) });
}

/** What happened in the last finished round, in one sentence or two. @param {Frame} frame */
export function outcome(frame) {
  const { rounds } = frame.cards;
  const round = rounds[rounds.length - 1];
  const { bids, pot, taker } = round;
  if (taker === null) return [t(rounds.length < CARDS.length ? "app-geier-stays" : "app-geier-lost", potValues(pot))];
  const equal = CARDS.filter((card) => bids.indexOf(card) !== bids.lastIndexOf(card)).reverse();
  const values = { name: nameAt(frame, taker), card: bids[taker], ...potValues(pot) };
  const taken = t(taker === frame.own?.seat ? "app-geier-you-take" : "app-geier-takes", values);
  const cards = listOf(equal.map((card) => t("app-geier-equal", { card })));
  return equal.length ? [t("app-geier-cancel", { cards }), taken] : [taken];
}

/** The last round's bids and what came of them. @param {Frame} frame */
export function recount(frame) {
  const bids = frame.cards.rounds[frame.cards.rounds.length - 1].bids.map((card, seat) =>
    t("app-geier-bid-of", { name: seat === frame.own?.seat ? t("app-you") : nameAt(frame, seat), card }),
  );
  return [t("app-geier-bids", { bids: bids.join(", ") }), ...outcome(frame)].join(" ");
}

/** Asks the viewer for a bid. @param {Frame} frame */
export const call = ({ own }) => t(own?.legal.length === 1 ? "app-geier-last-card" : "app-geier-choose");

/** The round that has begun. @param {Frame} frame */
export function stake(frame) {
  const { cards, own } = frame;
  const round = t("app-geier-round", { round: cards.rounds.length + 1 });
  const pot = `${round}. ${t("app-geier-pot", potValues(cards.pot))}`;
  return own?.legal.length && !own.sealed_move ? `${pot} ${call(frame)}` : pot;
}

/** @param {Frame} frame */
export function waiting(frame) {
  const late = frame.awaited.filter((seat) => seat !== frame.own?.seat);
  return late.length ? t("app-geier-waiting", { name: nameAt(frame, late[0]), others: late.length - 1 }) : "";
}
