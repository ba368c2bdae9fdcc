// Hol's der Geier on the table: the bids before each seat, and the pot between them.

import { announce, html, nothing, repeat, t } from "../../../app/static/kit.js";
import { art, back, bidCard, CARDS, chip, kindOf, prizeCard, signed, sum, twoSided } from "./cards.js";
import { Hand } from "./hand.js";
import { history, prizesTaken, seatInFull, tally } from "./record.js";
import { layBids, Reveal, turnPrize } from "./reveal.js";
import * as words from "./words.js";

/** @import { CreateDrawing, Drawing, Stage } from "../../../app/static/drawing.js" */
/** @import { Frame, View } from "./view.js" */

const PRIZE_ROWS = [CARDS.slice(5, 10), CARDS.slice(0, 5), CARDS.slice(0, 5).map((card) => -card)];

/** @type {CreateDrawing<View>} */
export const createDrawing = (stage) => new Geier(stage);

/** @param {Frame} frame @param {Frame | null} before */
const hasTurnedOver = (frame, before) => before !== null && frame.cards.rounds.length > before.cards.rounds.length;

/** @implements {Drawing<View>} */
class Geier {
  /** The newest frame, for a sheet that stays open. @type {Frame | null} */
  #frame = null;
  #stage;
  #reveal;
  #hand;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    this.#reveal = new Reveal(stage);
    this.#hand = new Hand(stage, () => this.#reveal.end());
  }

  /** @param {Frame} frame @param {Frame | null} before */
  update(frame, before) {
    const { rounds } = frame.cards;
    this.#hand.update(frame, before);
    this.#frame = frame;
    if (hasTurnedOver(frame, before)) this.#reveal.begin(rounds[rounds.length - 1]);
    else if (rounds.length !== before?.cards.rounds.length) this.#reveal.end();
  }

  /** @param {Frame} frame @param {Frame | null} before */
  animate(frame, before) {
    const { rounds } = frame.cards;
    const isNewRound = !before || hasTurnedOver(frame, before);
    if (hasTurnedOver(frame, before)) {
      announce(words.recount(frame));
      this.#reveal.play(frame);
    }
    if (frame.phase !== "playing") return;
    if (isNewRound) announce(words.stake(frame));
    if (!before && !rounds.length) turnPrize(frame, 200);
    if (!isNewRound) layBids(frame);
  }

  /** @param {Frame} frame */
  draw(frame) {
    const { cards, players, own } = frame;
    const round = Math.min(cards.rounds.length + (this.#reveal.isUnpaid ? 0 : 1), CARDS.length);
    const scores = this.#reveal.scores(frame);
    return {
      progress: t("app-geier-progress", { round, rounds: CARDS.length }),
      seats: players.map((_, seat) => ({
        line: this.#score(scores, seat),
        cards: seat === own?.seat ? nothing : this.#rival(frame, seat),
      })),
      centre: html`<div class="middle">
        ${this.#outcome(frame)}${this.#toCome(frame)}${this.#pot(frame)}
        ${own ? html`<div class="own-bid">${this.#bids(frame, own.seat)}</div>` : nothing}
      </div>`,
      prompt: this.#prompt(frame),
      hand: this.#hand.draw(frame),
      actions: this.#hand.button(frame),
    };
  }

  /** @param {View} cards @param {number} seat */
  score = (cards, seat) => words.score(cards.scores[seat]);
  isBehind = () => this.#reveal.isUnpaid;
  openHand = prizesTaken;
  history = history;

  /** @param {number[]} scores @param {number} seat */
  #score(scores, seat) {
    const points = scores[seat];
    const leads = scores.every((each, other) => other === seat || each < points);
    const label = words.score(points) + (leads ? `, ${t("app-geier-leads")}` : "");
    return html`<span class="points ${leads ? "leads" : ""}" data-anchor="score-${seat}" role="img" aria-label=${label}>
      ${leads ? art("crown") : nothing}<b>${words.figure(points)}</b>
    </span>`;
  }

  /** @param {Frame} frame @param {number} seat */
  #rival(frame, seat) {
    const title = t("app-geier-cards-left", { name: frame.players[seat].name });
    const open = () => this.#stage.open(title, () => seatInFull((this.#frame ?? frame).cards, seat));
    // A bid is not struck off before it has been seen.
    const unseen = this.#reveal.step === "turning" ? frame.cards.rounds.slice(-1).map(({ bids }) => bids[seat]) : [];
    const held = tally([...frame.cards.hands[seat], ...unseen]);
    return html`<button class="peek" aria-label=${title} aria-haspopup="dialog" @click=${open}>${held}</button>
      ${this.#bids(frame, seat)}`;
  }

  /** A seat's last bid, and the place for its next. @param {Frame} frame @param {number} seat */
  #bids(frame, seat) {
    const { rounds } = frame.cards;
    const { step } = this.#reveal;
    const isAside = !step && frame.phase === "playing";
    const last = repeat(
      rounds.slice(-1),
      () => rounds.length,
      (round) => {
        const fate = step === "turning" ? "" : words.fateOf(round, seat);
        const label = `${t("app-geier-round", { round: rounds.length })}: ${words.bidInWords(round, seat)}`;
        return html`<span
          class="laid ${fate} for-${kindOf(sum(round.pot))} ${isAside ? "aside" : ""}"
          data-key="bid-${rounds.length - 1}-${seat}"
          role="img"
          aria-label=${label}
        >${twoSided(bidCard(round.bids[seat]), "bids")}${fate === "took" ? chip(sum(round.pot)) : nothing}</span>`;
      },
    );
    return html`<div class="bids-of">${last}${isAside ? this.#place(frame, seat) : nothing}</div>`;
  }

  /** @param {Frame} frame @param {number} seat */
  #place(frame, seat) {
    const isOwn = seat === frame.own?.seat;
    const card = isOwn ? this.#hand.sealed(frame) : null;
    if (!card && frame.awaited.includes(seat)) {
      return html`<span class="place-for-bid" aria-hidden="true">${isOwn ? t("app-geier-own-place") : nothing}</span>`;
    }
    return html`<span
      class="laid face-down"
      data-key="bid-${frame.cards.rounds.length}-${seat}"
      role="img"
      aria-label=${card ? t("app-geier-sealed", { card }) : t("app-geier-has-bid")}
    >${card ? [bidCard(card), art("lock")] : back("bids")}</span>`;
  }

  /** @param {Frame} frame */
  #outcome(frame) {
    const round = frame.cards.rounds.length;
    const { step } = this.#reveal;
    if (!round || step === "turning") return nothing;
    const [first, second] = words.outcome(frame);
    return html`<p class="outcome ${step ? "fresh" : ""}">
      <span><small>${t("app-geier-round", { round })}</small> ${first}</span> <span>${second}</span>
    </p>`;
  }

  /** The prize that the frame has turned up, and the table has not yet. @param {Frame} frame */
  #nextPrize({ cards }) {
    return this.#reveal.isUnpaid && cards.rounds.length < CARDS.length ? cards.pot.slice(-1) : [];
  }

  /** @param {Frame} frame */
  #toCome(frame) {
    const left = [...frame.cards.prizes_left, ...this.#nextPrize(frame)];
    if (!left.length) {
      const note = frame.phase === "playing" ? t("app-geier-last-prize") : nothing;
      return html`<p class="none-to-come" data-anchor="deck">${note}</p>`;
    }
    const label = t("app-geier-to-come", { prizes: left.map(signed).join(", ") });
    /** @param {number} prize */
    const cell = (prize) =>
      left.includes(prize) ? html`<span class="chip ${kindOf(prize)}">${Math.abs(prize)}</span>` : html`<i></i>`;
    return html`<div class="to-come" role="img" aria-label=${label} title=${label}>
      <span class="deck" data-anchor="deck" data-count=${left.length}>${back("prizes")}</span>
      <span class="chips">${PRIZE_ROWS.map((row) => [html`<b>${signed(row[0])[0]}</b>`, row.map(cell)])}</span>
    </div>`;
  }

  /** @param {Frame} frame */
  #pot({ cards, phase }) {
    const { isUnpaid } = this.#reveal;
    const pot = isUnpaid ? cards.rounds[cards.rounds.length - 1].pot : cards.pot;
    if (!pot.length) return nothing;
    const isLost = phase === "ended" && !isUnpaid;
    const rule = t(isLost ? "app-geier-pot-lost" : "app-geier-rule", words.potValues(pot));
    return html`<div class="pot" .style=${`--count:${pot.length}`}>
      <div class="pile">${repeat(
        pot,
        (prize) => prize,
        (prize) => html`<span class="staked" data-key="prize-${prize}">${twoSided(prizeCard(prize), "prizes")}</span>`,
      )}</div>
      <span class=${pot.length > 1 ? "total" : "unseen"}>${chip(sum(pot))}</span>
      <p class="rule ${isLost ? "" : kindOf(sum(pot))}">${rule}</p>
    </div>`;
  }

  /** @param {Frame} frame */
  #prompt(frame) {
    if (frame.phase === "ended") return nothing;
    const [next] = this.#nextPrize(frame);
    if (next) return t("app-geier-next-prize", { prize: signed(next) });
    return frame.own?.legal.length && !this.#hand.sealed(frame) ? words.call(frame) : words.waiting(frame);
  }
}
