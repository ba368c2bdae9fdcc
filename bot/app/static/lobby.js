// A table before the deal.

import { icon } from "./icons.js";
import { avatar, stars } from "./seats.js";
import { buttonRows, words } from "./sheets.js";
import { t } from "./texts.js";
import { html, nothing } from "./vendor/lit-html/lit-html.js";

/** @import { Page } from "./page.js" */
/** @import { Player, TableFrame } from "./wire.js" */

/** @param {Player | undefined} player */
function chair(player) {
  if (!player) return html`<li class="seat free" aria-hidden="true"><span class="avatar"></span></li>`;
  return html`<li class="seat">
    <span class="face">${avatar(player)}${stars(player)}</span>
    <bdi class="name">${player.name}</bdi>
    ${player.wins ? html`<span class="wins" role="img" aria-label=${t("app-wins", { count: player.wins })}>${icon("cup")}${player.wins}</span>` : nothing}
  </li>`;
}

/** @param {TableFrame} frame @param {Page} page */
export function lobby({ players, most_players, notes, game, phase }, page) {
  const isOpen = phase === "lobby";
  return html`<div class="lobby">
    <div class="room">
      <ul class="chairs" aria-label=${t("app-players")}>
        ${Array.from({ length: most_players }, (_, seat) => chair(players[seat]))}
      </ul>
      <p class="pitch">${t(`pitch-${game}`)}</p>
    </div>
    <section class="panel">
      ${words(notes)}
      ${buttonRows(notes.buttons, page)}
      ${isOpen || notes.buttons.length ? nothing : html`<div class="row"><button class="button primary" data-focus @click=${() => page.look(null)}>${t("app-my-games")}</button></div>`}
    </section>
  </div>`;
}
