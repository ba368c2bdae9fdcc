// What stands beside the play: notes, the hint and the menu. A sheet follows its table while it is open.

import { icon } from "./icons.js";
import { buttonRows, serverButton, words } from "./sheets.js";
import { t } from "./texts.js";
import { html, nothing } from "./vendor/lit-html/lit-html.js";

/** @import { Page, Panel } from "./page.js" */
/** @import { Table } from "./table.js" */
/** @import { TableFrame } from "./wire.js" */

/** @param {Table} table @returns {Panel} */
export const historyPanel = (table) => () => ({
  title: t("app-history"),
  content: html`<div class="history ${table.frame.game}">${table.history()}</div>`,
});

/** An offer to stop, for as long as it stands. @param {Table} table @param {Page} page @returns {Panel} */
const questionPanel = (table, page) => () => {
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

/** @param {Table} table @param {Page} page */
export function notes(table, page) {
  const { phase, notes, own, question } = table.frame;
  if (phase === "ended") return nothing;
  // An offer to stop does not open by itself, as the clock runs on.
  const open = () => page.open(questionPanel(table, page));
  const offer = html`<button class="button note question" aria-haspopup="dialog" @click=${open}>
    ${icon("flag")}${t("app-stop-offer")}${icon("next")}
  </button>`;
  return [
    question?.buttons.length ? offer : nothing,
    notes.lines.length ? html`<div class="note">${words(notes)}</div>` : nothing,
    own?.hint ? html`<div class="note hint">${icon("hint")}${own.hint.text}</div>` : nothing,
  ];
}

/** @param {TableFrame} frame @param {Page} page */
export function hintButton({ own, phase }, page) {
  if (!own?.hint_button || phase !== "playing") return nothing;
  const data = own.hint_button;
  return html`<button
    class="button round hint-button"
    aria-label=${t("app-hint")}
    aria-disabled=${!own.legal.length}
    aria-busy=${page.pressed === data}
    @click=${() => page.press({ data, url: null })}
  >${icon("hint")}</button>`;
}
