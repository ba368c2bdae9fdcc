// A table before the deal.

import { homeButton } from "./home.js";
import { gameIcon, icon } from "./icons.js";
import { avatar, stars } from "./seats.js";
import { serverButton, verbOf, words } from "./sheets.js";
import { t } from "./texts.js";
import { repeat } from "./vendor/lit-html/directives/repeat.js";
import { html, nothing } from "./vendor/lit-html/lit-html.js";

/** @import { Page } from "./page.js" */
/** @import { Button, Player, TableFrame } from "./wire.js" */

const CAPTIONED = ["level", "ruleset"];

/** @param {number} count */
const wins = (count) =>
  html`<span class="wins" role="img" aria-label=${t("app-wins", { count })}>${icon("cup")}${count}</span>`;

/** @param {Player | undefined} player */
function chair(player) {
  if (!player) return html`<li class="seat free" aria-hidden="true"><span class="avatar"></span></li>`;
  return html`<li class="seat">
    <span class="face">${avatar(player)}${stars(player)}</span>
    <bdi class="name">${player.name}</bdi>
    ${player.wins ? wins(player.wins) : nothing}
  </li>`;
}

/** The chat's buttons, with the captions for which it has no room. @param {Button[][]} rows @param {Page} page */
function options(rows, page) {
  const paces = rows.flat().filter((each) => verbOf(each) === "pace");
  /** @param {Button} button */
  const pace = (button) =>
    html`<button
      class="button"
      data-repeats
      aria-label="${t("app-option-pace")}: ${button.label}"
      aria-pressed=${button.style === "success"}
      @click=${() => page.press(button)}
    >${button.label}</button>`;
  /** @param {Button} button */
  const option = (button) =>
    serverButton(button, page, CAPTIONED.includes(verbOf(button)) ? t(`app-option-${verbOf(button)}`) : "");
  // Keyed, so that the focus stays on a button while rows come and go above it.
  return repeat(
    rows.filter((row) => verbOf(row[0]) !== "pace" || row[0] === paces[0]),
    (row) => verbOf(row[0]) || row[0]?.url,
    (row) =>
      row[0] === paces[0]
        ? html`<div class="choices" role="group" aria-labelledby="pace">
            <small id="pace">${t("app-option-pace")}</small>${paces.map(pace)}
          </div>`
        : html`<div class="row">${row.map(option)}</div>`,
  );
}

/** @param {TableFrame} frame @param {Page} page */
export function lobby({ players, most_players, notes, game, phase }, page) {
  const isDeadEnd = phase === "ended" && !notes.buttons.length;
  const chairs = phase === "ended" ? players.length : most_players;
  return html`<div class="lobby">
    <div class="room">
      <div class="emblem">${gameIcon(game)}<p class="pitch">${t(`pitch-${game}`)}</p></div>
      <ul class="chairs" aria-label=${t("app-players")}>
        ${Array.from({ length: chairs }, (_, seat) => chair(players[seat]))}
      </ul>
    </div>
    <section class="panel">
      ${words(notes)}
      ${options(notes.buttons, page)}
      ${isDeadEnd ? html`<div class="row">${homeButton(page)}</div>` : nothing}
    </section>
  </div>`;
}
