// The turning over of a round's bids. One frame brings it all, so the table is drawn a little behind that frame.

import { animate, arrive, fly, formerPlace, haptic, hold, place } from "../../../app/static/kit.js";
import { prizeCard, sum } from "./cards.js";

/** @import { Stage } from "../../../app/static/drawing.js" */
/** @import { Frame, Round } from "./view.js" */

const LAID_MS = 220; // for the last bid to reach the table
const TURN_MS = 420;
const JUDGED_MS = 620;
const FLIGHT_MS = 850;
const COUNT_MS = 320;
const LINGER_MS = 900;

/**
 * The turn is flat, as WebKit without a graphics card draws a card with perspective in the screen's corner.
 * @param {string} key @param {number} delay
 */
function turnUp(key, delay) {
  const sides = document.querySelector(`[data-key="${key}"] .sides`);
  const timing = { delay, duration: TURN_MS, easing: "linear" };
  const onEdge = { transform: "scale(0.02, 1.2) skewY(-12deg)", easing: "ease-out" };
  animate(sides, [{ transform: "none", easing: "ease-in" }, onEdge, { transform: "none" }], timing);
  animate(sides?.lastElementChild, [{ opacity: 1 }, { opacity: 0 }], { ...timing, easing: "steps(2, jump-none)" });
}

/** Brings the newest prize from its deck. @param {Frame} frame @param {number} delay */
export function turnPrize({ cards }, delay) {
  const key = `prize-${cards.pot[cards.pot.length - 1]}`;
  arrive(key, place("deck"), { delay, duration: TURN_MS });
  turnUp(key, delay);
}

/** Brings the face-down bids that have just been drawn from their seats. @param {Frame} frame */
export function layBids({ players, cards }) {
  for (const seat of players.keys()) {
    const key = `bid-${cards.rounds.length}-${seat}`;
    if (!formerPlace(key)) arrive(key, `seat-${seat}`);
  }
}

export class Reveal {
  /**
   * The bids turn over, then equal ones cancel and one takes the pot, then it is paid. After that they lie aside.
   * @type {"turning" | "judged" | "paid" | null}
   */
  step = null;
  /** The points that the taker has yet to be shown with. */
  #owed = 0;
  /** Changes when a reveal is overtaken, which ends it. */
  #run = 0;
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  /** Whether the finished round's pot is still on the table. */
  get isUnpaid() {
    return this.step === "turning" || this.step === "judged";
  }

  /** The scores as far as they have been counted. @param {Frame} frame */
  scores({ cards }) {
    return cards.scores.map((points, seat) => (seat === cards.rounds.at(-1)?.taker ? points - this.#owed : points));
  }

  /** @param {Round} round */
  begin(round) {
    this.end();
    this.step = "turning";
    this.#owed = sum(round.pot);
  }

  end() {
    this.#run++;
    this.step = null;
    this.#owed = 0;
  }

  /** Plays what `begin` has set up, once it has been drawn. @param {Frame} frame */
  async play(frame) {
    const run = this.#run;
    /** @param {number} duration */
    const isOvertaken = (duration) => hold(duration).then(() => run !== this.#run);
    const { rounds, pot } = frame.cards;
    const round = rounds[rounds.length - 1];
    const { taker } = round;

    for (const seat of round.bids.keys()) {
      const key = `bid-${rounds.length - 1}-${seat}`;
      arrive(key, formerPlace(key) ?? `seat-${seat}`, { duration: LAID_MS });
      if (seat !== frame.own?.seat || !formerPlace(key)) turnUp(key, LAID_MS);
    }
    if (await isOvertaken(LAID_MS + TURN_MS)) return;

    this.step = "judged";
    this.#stage.redraw();
    haptic(taker !== frame.own?.seat ? "light" : sum(round.pot) < 0 ? "warning" : "success");
    if (await isOvertaken(JUDGED_MS)) return;

    for (const [index, prize] of taker === null ? [] : round.pot.entries()) {
      fly(prizeCard(prize), `prize-${prize}`, `seat-${taker}`, { duration: FLIGHT_MS, delay: 40 * index });
    }
    this.step = "paid";
    this.#stage.redraw();
    if (pot.length > (taker === null ? round.pot.length : 0)) turnPrize(frame, taker === null ? 0 : 160);
    if (await isOvertaken(FLIGHT_MS / 2)) return;

    if (taker !== null) {
      animate(`score-${taker}`, [{ scale: 1 }, { scale: 1.5, offset: 0.4 }, { scale: 1 }], { duration: 2 * COUNT_MS });
      const owed = this.#owed;
      for (const share of [0.8, 0.6, 0.4, 0.2, 0]) {
        this.#owed = Math.trunc(owed * share);
        this.#stage.redraw();
        if (await isOvertaken(COUNT_MS / 5)) return;
      }
    }
    // The game's last bids stay as they are.
    if (frame.phase === "ended") return;
    // In a replay, the viewer's next bid is already waiting to be seen.
    if (!frame.own?.sealed_move && (await isOvertaken(LINGER_MS))) return;
    this.end();
    this.#stage.redraw();
    layBids(frame);
  }
}
