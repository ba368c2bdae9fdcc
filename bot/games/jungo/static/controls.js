// What a player is asked, and the buttons that answer it.

import { html, nothing, t } from "../../../app/static/kit.js";
import { nameOf, smallCard } from "./cards.js";

/** @import { Play } from "./choice.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Frame } from "./view.js" */

const MOST_SPELT_OUT = 3;

/** A drawn card counts too. @param {Hand} hand @param {Play} play */
const setOf = ({ choice }, { count, value }) => ({ count: count + choice.fresh.length, value });

/** @param {Frame} frame @param {Hand} hand */
export function question({ phase, cards, players }, { choice, isActive }) {
  const { step, table, mover, pending = [] } = cards;
  if (phase === "ended") return "";
  if (!isActive) return t("app-jungo-thinking", { name: players[mover].name });
  if (step !== "turn") return t(`app-jungo-ask-${choice.play ? "jungo" : step}`, { card: nameOf(pending[0]) });
  if (!table) return t("app-jungo-ask-lead");
  return t(`app-jungo-ask-${choice.plays.length ? "beat" : "draw"}`, { count: table.cards.length, value: table.value });
}

/** The question, or in its place the other ways to play the chosen card. @param {Frame} frame @param {Hand} hand */
export function prompt(frame, hand) {
  const { variants, play, fresh } = hand.choice;
  const options = variants.map((each) => {
    const set = setOf(hand, each);
    const face = smallCard(String(set.value));
    return html`<button
      class="variant"
      aria-label=${t("app-jungo-variant", set)}
      aria-pressed=${each === play}
      @click=${() => hand.change((choice) => choice.choose(each))}
    >${set.count > MOST_SPELT_OUT ? html`${face}×${set.count}` : Array(set.count).fill(face)}</button>`;
  });
  const shown = options.length > 1 ? html`<div class="variants">${options}</div>` : question(frame, hand);
  // Three actions leave their bar no room for the arrows.
  return play && fresh.length ? html`<div class="between">${arrow(hand, -1)}${shown}${arrow(hand, 1)}</div>` : shown;
}

/** @param {Hand} hand @param {number} by */
function arrow(hand, by) {
  const { place, row, held } = hand.choice;
  return html`<button
    class="button arrow"
    data-repeats
    aria-label=${t(by < 0 ? "app-jungo-left" : "app-jungo-right")}
    aria-disabled=${by < 0 ? place === 0 : place + held.length === row.length}
    @click=${() => hand.nudge(by)}
    @keydown=${hand.onKey}
  ><svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${by < 0 ? "M15 5l-7 7 7 7" : "M9 5l7 7-7 7"} /></svg></button>`;
}

/** The steps that take the new cards as they are shown. @param {Frame} frame @param {Hand} hand */
export const taking = ({ cards }, { choice }) => [...(cards.step === "beaten" ? ["take"] : []), ...choice.placements];

/**
 * @param {Frame} frame @param {Hand} hand @param {(...steps: string[]) => void} commit
 * @param {boolean} isFilling whether the drawn card is about to stay by itself
 */
export function actions(frame, hand, commit, isFilling) {
  const { own, cards } = frame;
  if (!own || !hand.isActive) return nothing;
  const { play, plays, fresh } = hand.choice;
  /** @param {string} label @param {string[]} steps @param {string} kind */
  const button = (label, steps, kind = "") =>
    html`<button
      class="button ${kind} ${own.hint && steps[0] === own.hint.move ? "hinted" : ""}"
      ?data-focus=${kind.includes("primary") && !plays.length}
      aria-disabled=${!steps.length || hand.isSending}
      @click=${() => commit(...steps)}
      @keydown=${hand.onKey}
    >${label}</button>`;
  const playing = play && button(t("app-jungo-play", setOf(hand, play)), [play.move], "primary");

  if (!fresh.length) {
    const label = t(cards.deck || cards.discards.length ? "app-jungo-draw" : "app-jungo-pass");
    if (!plays.length) return button(label, ["draw"], "primary");
    return html`${own.legal.includes("draw") ? button(label, ["draw"]) : nothing}${playing ?? button(t("app-jungo-choose"), [], "primary")}`;
  }
  const label = t("app-jungo-take", { count: fresh.length, card: fresh[0].face.replace("/", "|") });
  const discard = own.legal.includes("discard") ? button(t("app-jungo-discard"), ["discard"], "discard") : nothing;
  if (playing) return html`${discard}${button(label, taking(frame, hand), "take")}${playing}`;
  const take = button(label, taking(frame, hand), isFilling ? "primary filling" : "primary");
  return html`${discard}<div class="between">${arrow(hand, -1)}${take}${arrow(hand, 1)}</div>`;
}
