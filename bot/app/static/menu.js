// The sheets that a table opens by itself. Each follows the table while it is open.

import { buttonRows, serverButton, words } from "./sheets.js";
import { t } from "./texts.js";
import { html, nothing } from "./vendor/lit-html/lit-html.js";

/** @import { Page, Panel } from "./page.js" */
/** @import { Table } from "./table.js" */

/** @param {Table} table @returns {Panel} */
export const historyPanel = (table) => () => ({
  title: t("app-history"),
  content: html`<div class="history ${table.frame.game}">${table.history()}</div>`,
});

/** An offer to stop, for as long as it stands. @param {Table} table @param {Page} page @returns {Panel} */
export const questionPanel = (table, page) => () => {
  const { question } = table.frame;
  return question?.buttons.length ? { content: [words(question), buttonRows(question.buttons, page)] } : null;
};

/** @param {Table} table @returns {Panel} */
const shufflePanel = (table) => () => ({
  title: t("app-shuffle"),
  content: html`<div class="words"><p>${t("app-shuffle-text")}</p><code>${table.frame.seed_hash}</code></div>`,
});

/** @param {string} label @param {() => void} act */
const item = (label, act) => html`<button class="button" @click=${act}>${label}</button>`;

/** @param {Table} table @param {Page} page @returns {Panel} */
export const menuPanel = (table, page) => () => {
  const { menu, cards, game } = table.frame;
  const [rules, ...waysOut] = menu.map((each) => serverButton(each, page));
  const items = [
    rules,
    cards ? item(t("app-history"), () => page.open(historyPanel(table))) : nothing,
    cards ? item(t("app-shuffle"), () => page.open(shufflePanel(table))) : nothing,
    item(t("app-my-games"), () => page.look(null)),
    waysOut,
  ];
  return { title: t(`game-${game}`), content: html`<div class="menu">${items}</div>` };
};
