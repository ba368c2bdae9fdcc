// The first screen: one's games, and the ways to start another.

import { gameIcon, icon } from "./icons.js";
import { timeLeft } from "./seats.js";
import { serverNow } from "./socket.js";
import { t } from "./texts.js";
import { html, nothing } from "./vendor/lit-html/lit-html.js";

/** @import { Page } from "./page.js" */
/** @import { Game, HomeFrame, Start } from "./wire.js" */

/** @param {Game[]} games @param {Page} page */
export function gameList(games, page) {
  if (!games.length) return nothing;
  return html`<ul class="games" aria-label=${t("app-my-games")}>${games.map(
    ({ id, game, title, state, deadline }) => html`<li>
        <button class="button entry" data-state=${state} @click=${() => page.look(id)}>
          ${gameIcon(game)}
          <span class="about"><b>${t(`game-${game}`)}</b> <bdi>${title}</bdi></span>
          <span class="state">
            <b>${t("app-game-state", { state })}</b> ${deadline ? timeLeft(deadline, deadline - serverNow()) : nothing}
          </span>
        </button>
      </li>`,
  )}</ul>`;
}

/** @param {Start} start @param {Page} page */
function startButton({ kind, detail, data, table }, page) {
  return html`<button
    class="button entry"
    aria-disabled=${!data && !table}
    aria-busy=${data !== null && data === page.pressed}
    @click=${() => (data ? page.press({ data, url: null }) : page.look(table))}
  >
    <span class="about"><b>${t(`app-start-${kind}`)}</b> <span>${detail}</span></span>
    ${data || table ? icon("next") : nothing}
  </button>`;
}

/** @param {HomeFrame} frame @param {Page} page */
export function home({ games, starts }, page) {
  return html`<main class="home">
    <h1 class="unseen" tabindex="-1">${t("app-title")}</h1>
    ${games.length ? html`<h2 class="caption">${t("app-my-games")}</h2>` : nothing}
    ${gameList(games, page)}
    <h2 class="caption">${t("app-new-game")}</h2>
    <div class="tiles">${[...new Set(starts.map((each) => each.game))].map(
      (game) => html`<section class="tile" aria-labelledby="tile-${game}">
        <header>
          ${gameIcon(game)}
          <div><h3 id="tile-${game}">${t(`game-${game}`)}</h3><p>${t(`pitch-${game}`)}</p></div>
        </header>
        ${starts.filter((each) => each.game === game).map((each) => startButton(each, page))}
      </section>`,
    )}</div>
  </main>`;
}

/** @param {Page} page */
export const homeButton = (page) =>
  html`<button class="button primary" data-focus @click=${() => page.look(null)}>${t("app-my-games")}</button>`;

/** A screen with nothing but a few words, and perhaps a way on. @param {string} text @param {unknown} [button] */
export function notice(text, button) {
  return html`<main class="notice">
    <div class="fan" aria-hidden="true">${Array(3).fill(html`<i class="card back"></i>`)}</div>
    <h1 tabindex="-1">${text}</h1>
    ${button}
  </main>`;
}
