// Cards as pictures and in words.

import { html, nothing, t } from "../../../app/static/kit.js";

/** In the order of cards.svg. */
export const FACES = ["1", "2", "3", "4", "5", "6", "7", "8", "1/2", "3/4", "5/6", "7/8"];

/** @param {string} face */
export const valuesOf = (face) => face.split("/").map(Number);

/** @param {string} face */
export function nameOf(face) {
  const [low, high] = valuesOf(face);
  return high ? t("app-jungo-dual", { low, high }) : face;
}

/**
 * A card, or with no face its back. A dual card that is played as `value` shows which half counts.
 * @param {string} [face] @param {{value?: number, key?: string, anchor?: string}} [options]
 */
export function card(face, { value = 0, key, anchor } = {}) {
  const half = face?.includes("/") ? valuesOf(face).indexOf(value) : -1;
  const picture = face ? FACES.indexOf(face) : FACES.length;
  return html`<span class="card" data-half=${half} data-key=${key ?? nothing} data-anchor=${anchor ?? nothing} .style=${`--picture:${picture}`}></span>`;
}

/** A card too small for its picture. @param {string} face */
export function smallCard(face) {
  const [low, high] = valuesOf(face);
  return html`<span class="small-card" .style=${`--low:var(--value-${low});--high:var(--value-${high ?? low})`}><b>${low}</b>${high && html`<b>${high}</b>`}</span>`;
}

/** Small cards in a row, which squeeze together when they must. @param {string[]} faces */
export const smallCards = (faces) =>
  html`<span class="small-cards" role="img" aria-label=${faces.map(nameOf).join(", ")}>${faces.map((face) => html`<span>${smallCard(face)}</span>`)}</span>`;
