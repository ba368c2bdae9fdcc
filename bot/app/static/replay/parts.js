// What the replay and a try have in common.

import { icon } from "../icons.js";
import { t } from "../texts.js";
import { html } from "../vendor/lit-html/lit-html.js";

/** @import { Content, Stage } from "../drawing.js" */
/** @import { Page } from "../page.js" */

/**
 * @param {string} game @param {Page} page @param {Stage["move"]} move
 * @returns {Stage & {sending: string[] | null}}
 */
export const stageFor = (game, page, move) => ({
  sending: null,
  redraw: () => page.redraw(),
  open: (title, content) => page.open(() => ({ title, content: html`<div class=${game}>${content()}</div>` })),
  move,
});

/** "Round 7". @param {string} game @param {number} turn how many are complete */
export const momentOf = (game, turn) => t(`review-at-${game}`, { turn: turn + 1 });

/** @param {string} game @param {string} moment @param {string} subtitle @param {Content} buttons @param {Page} page */
export const header = (game, moment, subtitle, buttons, page) =>
  html`<header>
    <div class="titles">
      <h1 tabindex="-1">${t(`game-${game}`)} <span>· ${moment}</span></h1>
      <p><bdi>${subtitle}</bdi></p>
    </div>
    ${buttons}
    <button class="button round" aria-label=${t("app-close")} @click=${page.back}>${icon("close")}</button>
  </header>`;

/** One of the server's buttons. @param {string} label @param {string} data @param {Page} page */
export const mainButton = (label, data, page) =>
  html`<button
    class="button primary"
    data-focus
    aria-busy=${page.pressed === data}
    @click=${() => page.press({ data, url: null })}
  >${label}</button>`;
