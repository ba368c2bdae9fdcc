// The chat's own words and buttons, and the modal sheet and the toast that show them.

import { announce, guardButtons, isGuarded } from "./access.js";
import { icon } from "./icons.js";
import { serverNow } from "./socket.js";
import { haptic, openLink } from "./telegram.js";
import { localTime, t } from "./texts.js";
import { html, nothing, render } from "./vendor/lit-html/lit-html.js";

/** @import { Page, Panel } from "./page.js" */
/** @import { AnswerFrame, Button, Sheet, Span } from "./wire.js" */

const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
const body = /** @type {HTMLElement} */ (dialog.firstElementChild);
const TOAST_LINES = 3;
const LEADING_EMOJI = /^(?:\p{Extended_Pictographic}\uFE0F?)+\s+/u;

/** @param {Span} span */
const textOf = (span) => (span.time ? localTime(span.time, serverNow()) : span.text);

/** @param {Sheet} sheet */
export const plainText = (sheet) => sheet.lines.map((line) => line.map(textOf).join("")).join("\n");

/** @param {Sheet} sheet */
export function words({ lines }) {
  /** @param {Span} span */
  const run = (span) => {
    const text = span.struck ? html`<s>${textOf(span)}</s>` : textOf(span);
    return span.bold ? html`<b>${text}</b>` : span.italic ? html`<i>${text}</i>` : text;
  };
  const paragraphs = lines.map((line) => html`<p class=${line.length ? "" : "gap"}>${line.map(run)}</p>`);
  return lines.length ? html`<div class="words">${paragraphs}</div>` : nothing;
}

/** @param {Button | undefined} button */
export const verbOf = (button) => button?.data?.split(":")[0] ?? "";

/** @param {Button} button @param {Page} page @param {string} [caption] */
export function serverButton(button, page, caption) {
  return html`<button
    class="button ${button.style ?? ""}"
    ?data-focus=${button.style === "primary"}
    aria-busy=${button.data !== null && button.data === page.pressed}
    @click=${() => page.press(button)}
  >${caption ? html`<small>${caption}</small> ` : nothing}${button.label.replace(LEADING_EMOJI, "")}</button>`;
}

/** @param {Button[][]} rows @param {Page} page */
export function buttonRows(rows, page) {
  return rows.map((row) => html`<div class="row">${row.map((each) => serverButton(each, page))}</div>`);
}

/** @type {Panel | null} */
let shown = null;

/** Shows a panel as a modal sheet or, with null, none. @param {Panel | null} panel @param {() => void} close */
export function drawSheet(panel, close) {
  const isNew = panel !== shown;
  shown = panel;
  const drawn = panel?.();
  if (!drawn) {
    dialog.close();
    return void render(nothing, body);
  }
  const { title, content } = drawn;
  render(
    html`<button class="button round" aria-label=${t("app-close")} @click=${close}>${icon("close")}</button>
      <div class="sheet-content" tabindex="-1">${title ? html`<h2>${title}</h2>` : nothing}${content}</div>`,
    body,
  );
  if (!isNew) return;
  dialog.onclose = () => shown === panel && !dialog.open && close();
  dialog.onclick = (event) => event.target === dialog && !isGuarded() && close();
  dialog.setAttribute("aria-label", title ?? body.querySelector("p")?.textContent ?? "");
  if (!dialog.open) dialog.showModal();
  const text = /** @type {HTMLElement} */ (body.lastElementChild);
  text.scrollTop = 0;
  text.focus();
  guardButtons();
}

/** Takes away a toast such as "The coach is thinking…", which a new frame may have made untrue. */
export const dropPassingToast = () => document.querySelector(".toast.passing")?.remove();

/** Shows a few words for as long as they take to read. @param {string} text */
export function toast(text, isPassing = false) {
  document.querySelector(".toast")?.remove();
  const element = Object.assign(document.createElement("div"), { className: "toast", textContent: text });
  element.setAttribute("aria-hidden", "true");
  element.classList.toggle("passing", isPassing);
  (dialog.open ? dialog : document.body).append(element);
  announce(text);
  setTimeout(() => element.remove(), 2500 + 45 * text.length);
}

/**
 * Shows what came of a move or a tap. Its plain words are left out where the screen has shown it already.
 * @param {AnswerFrame} answer @param {boolean} isSeen @param {Page} page
 */
export function showAnswer({ ok, text, alert, url, sheet }, isSeen, page) {
  if (url) openLink(url);
  if (!ok) haptic("error");
  if (sheet && (sheet.buttons.length || sheet.lines.length > TOAST_LINES)) {
    page.open(() => ({ content: [words(sheet), buttonRows(sheet.buttons, page)] }));
  } else if (sheet && !text) toast(plainText(sheet));
  else if (text && (!ok || alert || !isSeen)) toast(text, ok && !alert);
}
