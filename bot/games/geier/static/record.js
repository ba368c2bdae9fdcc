// What has been played: a seat's cards and prizes, and the past rounds.

import { html, t } from "../../../app/static/kit.js";
import { bidCard, CARDS, chip, kindOf, sum } from "./cards.js";
import { bidInWords, fateOf, score } from "./words.js";

/** @import { Frame, View } from "./view.js" */

/** @param {View} cards @param {number} seat */
export function prizesTaken({ rounds }, seat) {
  const prizes = rounds.flatMap(({ pot, taker }) => (taker === seat ? pot : [])).sort((one, other) => other - one);
  return html`<span class="taken">${prizes.length ? prizes.map((prize) => chip(prize)) : t("app-geier-no-prizes")}</span>`;
}

/** A hand in the little room under a name: 1–4 6 7 9–15. @param {number[]} held */
export function tally(held) {
  const firsts = CARDS.filter((card) => held.includes(card) && !held.includes(card - 1));
  const runs = firsts.flatMap((first) => {
    const last = CARDS.find((card) => card >= first && !held.includes(card + 1)) ?? first;
    return last - first > 1 ? [`${first}–${last}`] : [...new Set([`${first}`, `${last}`])];
  });
  return html`<span class="tally" aria-hidden="true">${runs.map((run) => html`<span>${run}</span>`)}</span>`;
}

/** A seat's unspent cards and prizes in full. @param {View} cards @param {number} seat */
export function seatInFull(cards, seat) {
  const held = cards.hands[seat];
  return html`<div class="all-cards" role="img" aria-label=${held.join(", ")}>
      ${CARDS.map((card) => (held.includes(card) ? bidCard(card) : html`<span class="missing">${card}</span>`))}
    </div>
    <div class="winnings"><h3>${score(cards.scores[seat])}</h3>${prizesTaken(cards, seat)}</div>`;
}

/** @param {Frame} frame */
export function history({ cards, players, own }) {
  if (!cards.rounds.length) return html`<p>${t("app-geier-no-rounds")}</p>`;
  const rows = cards.rounds.map(
    (round, index) => html`<tr>
      <th scope="row" aria-label=${t("app-geier-round", { round: index + 1 })}>${index + 1}</th>
      <td>${chip(sum(round.pot))}</td>
      ${round.bids.map(
        (card, seat) =>
          html`<td><span class="laid ${fateOf(round, seat)} for-${kindOf(sum(round.pot))}" role="img" aria-label=${bidInWords(round, seat)}>${bidCard(card)}</span></td>`,
      )}
    </tr>`,
  );
  return html`<table>
    <thead><tr>
      <td></td>
      <th scope="col">${t("app-geier-pot-heading")}</th>
      ${players.map(({ name }, seat) => html`<th scope="col" title=${name}><bdi>${seat === own?.seat ? t("app-you") : name}</bdi></th>`)}
    </tr></thead>
    <tbody>${rows.reverse()}</tbody>
  </table>`;
}
