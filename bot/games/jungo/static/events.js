// Tells what happened between two views, from their turns, steps and log.

/** @import { Turn, View } from "./view.js" */

/**
 * @typedef {object} Event
 * @property {"deal" | "shuffle" | "draw" | "pass" | "play" | "jungo" | "take" | "discard" | "reject" | "clear"} kind
 *   `discard` is of beaten cards, and `reject` of a drawn one.
 * @property {number} seat
 * @property {string[]} cards those that everyone saw
 * @property {number} value
 */

/** @param {View | null} before @param {View} after @returns {Event[]} */
export function eventsBetween(before, after) {
  /** @type {Event[]} */
  const events = [];
  /** @param {Event["kind"]} kind @param {number} seat @param {string[]} cards */
  const add = (kind, seat, cards = [], value = 0) => events.push({ kind, seat, cards, value });
  if (!before) {
    if (!after.log.length) add("deal", after.mover);
    return events;
  }
  const begun = after.turn + (after.step === "turn" ? 0 : 1) - before.turn;
  if (begun <= 0 || begun > after.log.length) return events;

  let { table, deck } = before;
  /** @type {Turn | undefined} */
  let seen = before.step === "turn" ? undefined : before.log.at(-1);
  for (const { seat, action, cards, value, settled, settled_cards } of after.log.slice(-begun)) {
    if (!seen && table?.seat === seat) {
      add("clear", seat, table.cards);
      table = null;
    }
    if (!seen && action === "pass") add("pass", seat);
    if (!seen && (action === "draw" || action === "jungo") && deck-- === 0) add("shuffle", seat);
    if (!seen && (action === "draw" || action === "jungo")) add("draw", seat);
    if (value && seen?.action !== action) {
      add(action, seat, cards, value);
      // A last card leaves no choice about the cards that it beats.
      if (table && !settled && after.step === "turn") add("discard", seat, table.cards);
      table = { seat, cards, value };
    }
    if (settled && !seen?.settled) add(action === "draw" ? "reject" : settled, seat, settled_cards);
    seen = undefined;
  }
  if (table && !after.table) add("clear", table.seat, table.cards);
  return events;
}
