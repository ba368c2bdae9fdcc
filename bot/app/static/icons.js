// Line icons on a grid of 24.

import { html } from "./vendor/lit-html/lit-html.js";

const PATHS = {
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M5 11.3v1.4M12 11.3v1.4M19 11.3v1.4",
  history: "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4.5l3 2",
  hint: "M9.5 21h5M9 17.5c0-3-3-3.8-3-8a6 6 0 0 1 12 0c0 4.2-3 5-3 8z",
  computer: "M7 8h10a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-5a3 3 0 0 1 3-3zM12 8V4.5M9 12.5v2M15 12.5v2",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H4v2a3 3 0 0 0 3 3M17 6h3v2a3 3 0 0 1-3 3M12 15v5M8 20h8",
  eye: "M2 12s3.5-7 10-7 10 7 10 7-3.5 7-10 7S2 12 2 12zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
};

/** @param {keyof typeof PATHS} name */
export const icon = (name) =>
  html`<svg class="icon icon-${name}" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;

/** A game's own picture. @param {string} game */
export const gameIcon = (game) =>
  html`<img class="game-icon" alt="" src=${new URL(`../../games/${game}/static/icon.svg`, import.meta.url).href}>`;
