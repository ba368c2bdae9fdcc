// The cards. They are pictures: whatever holds one names it for a screen reader.

import { html } from "../../../app/static/kit.js";

/** @import { Content } from "../../../app/static/drawing.js" */

export const CARDS = Array.from({ length: 15 }, (_, index) => index + 1);
const SPRITE = new URL("cards.svg", import.meta.url).href;

/** @param {number[]} pot */
export const sum = (pot) => pot.reduce((total, prize) => total + prize, 0);
/** @param {number} points */
export const signed = (points) => (points > 0 ? `+${points}` : points < 0 ? `−${-points}` : "0");
/** @param {number} points */
export const kindOf = (points) => (points < 0 ? "vulture" : "mice");
/** @param {number} card */
const landOf = (card) => `land-${Math.floor((card - 1) / 5)}`;

/** @param {string} name */
export const art = (name) => html`<svg class="art" aria-hidden="true"><use href="${SPRITE}#${name}" /></svg>`;

/** @param {number} card */
export const bidCard = (card) =>
  html`<span class="card bid ${landOf(card)}" aria-hidden="true">${art(landOf(card))}<b>${card}</b></span>`;

/** @param {number} prize */
export const prizeCard = (prize) =>
  html`<span class="card prize ${kindOf(prize)}" aria-hidden="true">${art(prize < 0 ? "vulture" : "mouse")}<b>${signed(prize)}</b></span>`;

/** @param {"bids" | "prizes"} deck */
export const back = (deck) => html`<span class="card reverse ${deck}" aria-hidden="true">${art(`back-${deck}`)}</span>`;

/** A card that can be turned over. @param {Content} face @param {"bids" | "prizes"} deck */
export const twoSided = (face, deck) => html`<span class="sides">${face}${back(deck)}</span>`;

/** A prize where there is no room for its picture. @param {number} prize */
export const chip = (prize) => html`<span class="chip ${kindOf(prize)}">${signed(prize)}</span>`;
