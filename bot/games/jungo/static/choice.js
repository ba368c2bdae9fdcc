// What a player has chosen and not yet committed. Every play comes from the list of legal moves.

import { valuesOf } from "./cards.js";

/** @typedef {{id: number, face: string, order?: number}} Card `order` is a new card's place among the pending ones. */
/** @typedef {{move: string, start: number, count: number, value: number}} Play `start` and `count` are in the hand. */

let lastId = 0;

/** @param {Card} card */
export const isNew = (card) => card.order !== undefined;

/** @param {string} move */
const placeOf = (move) => Number(move.split(" ")[1]);

/** @param {Play} play @param {number} at */
const covers = (play, at) => play.start <= at && at < play.start + play.count;

/**
 * Gives each face the id that it had before, so that a card is seen to slide.
 * @param {Card[]} before @param {string[]} faces
 */
function identified(before, faces) {
  let at = 0;
  let spare = before.length - faces.length;
  return faces.map((face) => {
    while (spare > 0 && before[at].face !== face) [at, spare] = [at + 1, spare - 1];
    return { id: before[at]?.face === face ? before[at++].id : ++lastId, face };
  });
}

export class Choice {
  /** The hand, with the new cards where they would go. @type {Card[]} */
  row = [];
  /** The new cards that a tap or an arrow moves. @type {Card[]} */
  held = [];
  /** @type {Play | undefined} */
  play;
  /** The card whose plays are on offer. */
  anchor = 0;

  /**
   * @param {Card[]} before the cards that are expected to stay
   * @param {string[]} hand @param {string[]} pending @param {string[]} legal @param {string[]} suggested
   */
  constructor(before, hand, pending, legal, suggested) {
    this.hand = identified(before, hand);
    this.row = [...this.hand];
    pending.forEach((face, order) => {
      const waiting = before.find((card) => isNew(card) && card.face === face && !this.has(card));
      const card = { id: waiting?.id ?? ++lastId, face, order };
      this.row.splice(suggested[order] ? placeOf(suggested[order]) : this.row.length, 0, card);
    });
    this.fresh = this.row.filter(isNew);
    this.held = this.fresh;
    const duals = (/** @type {Play} */ play) =>
      hand.filter((face, at) => covers(play, at) && valuesOf(face).length > 1).length;
    /** The strongest first, and among equals those that spend the fewest dual cards. @type {Play[]} */
    this.plays = legal
      .filter((move) => /^(play|jungo) /.test(move))
      .map((move) => {
        const [start, count, value] = move.split(" ").slice(1).map(Number);
        return { move, start, count, value };
      })
      .sort((a, b) => b.count - a.count || b.value - a.value || duals(a) - duals(b));
    if (this.fresh.length) this.play = this.playsAtHand()[0];
  }

  /** The cards that the chosen play would lay. */
  get chosen() {
    const { play } = this;
    return play ? this.row.filter((card) => isNew(card) || covers(play, this.hand.indexOf(card))) : [];
  }

  /** The moves that put the new cards where they are shown. */
  get placements() {
    return this.fresh
      .map((_, order) =>
        this.row.filter((card) => (card.order ?? 0) <= order).findIndex((card) => card.order === order),
      )
      .map((at) => `place ${at}`);
  }

  /** Where the first held card is. */
  get place() {
    return this.row.findIndex((card) => this.held.includes(card));
  }

  /** One play for each count and value on offer, the strongest first. */
  get variants() {
    const offered = this.play ? [...new Set([this.play, ...this.playsAtHand()])] : [];
    return offered
      .filter((play) => play === offered.find(({ count, value }) => count === play.count && value === play.value))
      .sort((a, b) => b.count - a.count || b.value - a.value);
  }

  /** @param {Card} card */
  has({ id }) {
    return this.row.some((card) => card.id === id);
  }

  /** @param {Card} card */
  isPlayable(card) {
    return this.plays.some((play) => covers(play, this.hand.indexOf(card)));
  }

  /** The plays with the tapped card. With a drawn card, all of them, and those beside it first. */
  playsAtHand() {
    if (!this.fresh.length) return this.plays.filter((play) => covers(play, this.anchor));
    const away = (/** @type {Play} */ play) => Number(!this.isBeside(play));
    return [...this.plays].sort((a, b) => b.count - a.count || away(a) - away(b));
  }

  /** @param {Play} play */
  isBeside({ start, count }) {
    return !count || (start <= this.place && this.place <= start + count);
  }

  /** @param {Play | undefined} play */
  choose(play) {
    this.play = play;
    if (!play) return;
    if (!covers(play, this.anchor)) this.anchor = play.start;
    if (this.fresh.length && !this.isBeside(play)) this.gather(play.start + play.count);
  }

  /** Chooses or arranges a move, as for a hint. @param {string} move */
  follow(move) {
    if (!move.startsWith("place")) {
      const play = this.plays.find((each) => each.move === move);
      if (play || !this.fresh.length) this.choose(play);
      return;
    }
    this.held = this.fresh.filter((card) => card.order === 0);
    const next = this.hand[placeOf(move)];
    this.moveTo(next ? this.row.filter((card) => card.order !== 0).indexOf(next) : this.row.length);
  }

  /** @param {Card} card */
  tap(card) {
    if (isNew(card)) this.held = this.held.length === 1 && this.held[0] === card ? this.fresh : [card];
    else if (this.fresh.length) {
      const at = this.row.filter((each) => !this.held.includes(each)).indexOf(card);
      this.moveTo(this.row.indexOf(card) < this.place ? at : at + 1);
    } else this.toggle(this.hand.indexOf(card));
  }

  /** Selects a card's run. A selected card drops out of it, and a card beside it joins it. @param {number} at */
  toggle(at) {
    const { play, plays } = this;
    /** @param {number} start @param {number} end */
    const from = (start, end) => {
      const found = plays.filter((each) => each.start === start && each.count === end - start);
      return found.find((each) => each.value === play?.value) ?? found[0];
    };
    if (play && covers(play, at)) {
      const [left, right] = [from(play.start, at), from(at + 1, play.start + play.count)];
      return this.choose((right?.count ?? 0) > (left?.count ?? 0) ? right : left);
    }
    this.anchor = at;
    const joined = play && from(Math.min(at, play.start), Math.max(at + 1, play.start + play.count));
    this.choose(joined ?? this.playsAtHand()[0]);
  }

  /** @param {number} at a place among the cards that are not held */
  moveTo(at) {
    this.gather(at);
    const plays = this.playsAtHand();
    this.play = plays.find((play) => this.isBeside(play)) ?? plays[0];
  }

  /** @param {number} at */
  gather(at) {
    const rest = this.row.filter((card) => !this.held.includes(card));
    rest.splice(Math.max(0, at), 0, ...this.row.filter((card) => this.held.includes(card)));
    this.row = rest;
  }
}
