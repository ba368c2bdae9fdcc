// A finished game, step by step, with the coach's opinion of the viewer's moves.

import { announce } from "../access.js";
import { icon } from "../icons.js";
import { differ, hurry } from "../motion.js";
import { headline } from "../result.js";
import { ownSeat, rivals } from "../seats.js";
import { haptic } from "../telegram.js";
import { t } from "../texts.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { header, mainButton, momentOf, stageFor } from "./parts.js";
import { frameAt, NO_CHOICE, positionsOf, stopsOf } from "./positions.js";
import { Timeline } from "./timeline.js";

/** @import { CreateDrawing, Dealt } from "../drawing.js" */
/** @import { Page } from "../page.js" */
/** @import { ReplayFrame } from "../wire.js" */
/** @import { Stop } from "./positions.js" */

/** The newest replay, which takes the keys while it is on the screen. @type {Replay | undefined} */
let newest;

// It goes before the drawings, which would take an arrow into the hand.
addEventListener(
  "keydown",
  (event) => {
    const isFree = document.querySelector(".replay") && !document.querySelector("dialog[open]");
    if (!isFree || event.altKey || event.metaKey || !newest?.takeKey(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);

export class Replay {
  /** @type {Stop[]} */
  #stops = [];
  #at = 0;
  /** @type {Timeline | undefined} */
  #timeline;
  /** What the drawing shows. @type {Dealt | null} */
  #dealt = null;
  /** From whose seat. */
  #seat;
  #isOpen = true;
  /** Whether the coach has been asked for a review. Only asking again takes a tap. @type {"no" | "asking" | "yes"} */
  #asked = "no";
  #positions;
  #drawing;
  #page;
  #from;

  /**
   * @param {ReplayFrame} frame @param {unknown[]} changes @param {CreateDrawing} createDrawing @param {Page} page
   * @param {string | null} from the table to go back to
   */
  constructor(frame, changes, createDrawing, page, from) {
    this.frame = frame;
    this.#positions = positionsOf(changes);
    this.#drawing = createDrawing(stageFor(frame.table.game, page, async () => false));
    this.#seat = frame.table.own?.seat ?? null;
    this.#page = page;
    this.#from = from;
    newest = this;
  }

  /** @param {ReplayFrame} frame */
  show(frame) {
    const [before, here] = [this.#dealt && this.frame, this.#stops[this.#at]];
    if (!differ(frame, before)) return this.#page.redraw();
    this.frame = frame;
    this.#stops = stopsOf(this.#positions, frame.verdicts ?? []);
    this.#timeline = new Timeline(frame, this.#positions, this.#stops, (at) => this.#go(at));
    this.#at = this.#at && this.#stops.findIndex(({ position }) => position.step >= here.position.step);
    if (frame.verdicts && !before?.verdicts) {
      this.#asked = "yes";
      announce(this.#summary());
    }
    if (frame.review_button && this.#asked === "no") this.#askCoach();
    this.#redraw(false);
  }

  back() {
    this.#page.look(this.#from);
    return true;
  }

  /** Goes to the mistake whose try a button has opened, to be there when that is closed. @param {string} data */
  follow(data) {
    const at = this.#stops.findIndex(({ verdict }) => verdict?.mistake?.button === data);
    if (at >= 0) this.#at = at;
    this.#redraw(false);
  }

  /** Says whether the key is one of the replay's. @param {string} key */
  takeKey(key) {
    const [at, mistakes] = [this.#at, this.#mistakes];
    const to = {
      ArrowLeft: at - 1,
      ArrowDown: at - 1,
      ArrowRight: at + 1,
      ArrowUp: at + 1,
      Home: 0,
      End: this.#stops.length - 1,
      PageUp: mistakes.filter((each) => each < at).pop() ?? at,
      PageDown: mistakes.find((each) => each > at) ?? at,
    }[key];
    if (to !== undefined) this.#step(to, key.startsWith("Arrow"));
    return to !== undefined;
  }

  /** The stops that have one. */
  get #mistakes() {
    return this.#stops.flatMap(({ verdict }, at) => (verdict?.mistake ? [at] : []));
  }

  async #askCoach() {
    this.#asked = "asking";
    await this.#page.tap(this.frame.review_button ?? "");
    this.#asked = "yes";
    this.#page.redraw();
  }

  /** Goes by a button or a key. @param {number} at @param {boolean} isSeen whether a step forward is animated */
  #step(at, isSeen) {
    this.#go(at, isSeen && at === this.#at + 1);
    if (!document.activeElement?.matches(".timeline")) announce(this.#said());
  }

  /** @param {number} at */
  #go(at, isAnimated = false) {
    if (at === this.#at || !this.#stops[at]) return;
    this.#at = at;
    if (this.#stops[at].verdict?.mistake) haptic("light");
    this.#redraw(isAnimated);
  }

  /** @param {boolean} isAnimated */
  #redraw(isAnimated) {
    const before = isAnimated ? this.#dealt : null;
    const how = { seat: this.#seat, isOpen: this.#isOpen, isDeal: !this.#at, isEnd: this.#isEnd(this.#at) };
    this.#dealt = frameAt(this.frame.table, this.#stops[this.#at], how);
    hurry();
    this.#drawing.update?.(this.#dealt, before);
    this.#page.redraw();
    // Without a frame before, this only scrolls a long hand to the coach's move.
    if (before || this.#dealt.own?.hint) this.#drawing.animate?.(this.#dealt, before);
    if (!before) hurry();
  }

  /** @param {number} at */
  #isEnd(at) {
    return at === this.#stops.length - 1;
  }

  #summary() {
    const { verdicts, review_button, table } = this.frame;
    if (verdicts) return verdicts.length ? t("app-replay-found", { count: this.#mistakes.length }) : "";
    if (!table.own) return "";
    return t(review_button && this.#asked === "yes" ? "app-replay-unreviewed" : "app-replay-thinking");
  }

  /**
   * The coach's lines for a stop, each with its class and any chance.
   * @param {number} at @returns {[string, string, number?][]}
   */
  #lines(at) {
    const { verdict } = this.#stops[at];
    if (verdict?.mistake) {
      const { played, better, reason } = verdict.mistake;
      return [
        ["played", t("app-replay-played", { move: played }), verdict.chance - verdict.cost],
        ["better", t("app-replay-better", { move: better }), verdict.chance],
        ["", reason],
      ];
    }
    if (verdict) {
      return [
        ["lead", t("app-replay-chance", { chance: verdict.chance })],
        ["", t(verdict.cost > 0 ? "app-replay-slip" : "app-replay-sound")],
      ];
    }
    if (this.#isEnd(at)) return [["lead", headline(this.frame.table)]];
    if (at && this.#dealt) return [["", this.#drawing.lastTurn?.(this.#dealt) ?? ""]];
    return [
      ["lead", this.#summary()],
      ["", t("app-replay-how")],
    ];
  }

  /** @param {number} at */
  #moment(at) {
    const { position } = this.#stops[at];
    return this.#isEnd(at) ? t("app-result-over") : momentOf(this.frame.table.game, position.turn);
  }

  /** All of a stop, for a screen reader. */
  #said() {
    const lines = this.#lines(this.#at).map(([, text, chance]) =>
      chance === undefined ? text : `${text}, ${percent(chance)}`,
    );
    return [this.#moment(this.#at), ...lines].filter(Boolean).join("\n");
  }

  /** The ways to look at the game. */
  get #views() {
    const { players, own } = this.frame.table;
    const hasSecrets = Object.keys(this.#positions[0].hands[0]).length > 0;
    const seats = players.map(({ name }, seat) => ({
      label: seat === own?.seat ? t("app-replay-as-you") : t("app-replay-as", { name }),
      seat: /** @type {number | null} */ (seat),
      isOpen: !hasSecrets,
    }));
    return hasSecrets || !own
      ? [{ label: t("app-replay-open"), seat: own?.seat ?? null, isOpen: true }, ...seats]
      : seats;
  }

  /** @param {{seat: number | null, isOpen: boolean}} view */
  #isChosen = ({ seat, isOpen }) => seat === this.#seat && isOpen === this.#isOpen;

  #chooseView = () => {
    const items = this.#views.map((view) => {
      const choose = () => {
        [this.#seat, this.#isOpen] = [view.seat, view.isOpen];
        this.#page.back();
        this.#redraw(false);
      };
      const isChosen = this.#isChosen(view);
      return html`<button class="button ${isChosen ? "success" : ""}" aria-pressed=${isChosen} @click=${choose}>
        <bdi>${view.label}</bdi>
      </button>`;
    });
    this.#page.open(() => ({ title: t("app-replay-view"), content: html`<div class="menu">${items}</div>` }));
  };

  draw() {
    const frame = /** @type {Dealt} */ (this.#dealt);
    const { game, own } = frame;
    // The words and the hand stay with the turn that the table shows.
    const isBehind = this.#drawing.isBehind?.();
    const at = isBehind ? this.#at - 1 : this.#at;
    const slots = this.#drawing.draw(isBehind && own ? { ...frame, own: { ...own, ...NO_CHOICE } } : frame);
    const subtitle = `${t("app-replay")} · ${this.#views.find(this.#isChosen)?.label}`;
    const eye = html`<button
      class="button round"
      aria-label=${t("app-replay-view")}
      aria-haspopup="dialog"
      @click=${this.#chooseView}
    >${icon("eye")}</button>`;
    const lines = this.#lines(at).map(([kind, text, chance]) =>
      text
        ? html`<p class=${kind}><span>${text}</span> ${chance === undefined ? nothing : html`<b>${percent(chance)}</b>`}</p>`
        : nothing,
    );
    return html`<main class="table replay ${game}">
      ${header(game, this.#moment(at), subtitle, eye, this.#page)}
      <div class="felt ${own ? "" : "watched"}">
        ${rivals(frame, slots.seats)}
        <div class="centre">${slots.centre}</div>
        <div class="coach-line">
          ${own ? ownSeat(frame, own.seat, slots.seats[own.seat]) : nothing}
          <div class="coach">${lines}</div>
        </div>
        <div class="hand">${slots.hand}</div>
        ${this.#timeline?.draw(this.#at, this.#said())}
        <div class="actions">${this.#stepButton(-1)}${this.#coachButtons(at)}${this.#stepButton(1)}</div>
      </div>
    </main>`;
  }

  /** @param {number} by */
  #stepButton(by) {
    return html`<button
      class="button step ${by < 0 ? "back" : ""}"
      data-repeats
      aria-label=${t(by < 0 ? "app-replay-back" : "app-replay-on")}
      aria-disabled=${!this.#stops[this.#at + by]}
      @click=${() => this.#step(this.#at + by, true)}
    >${icon("next")}</button>`;
  }

  /** @param {number} shown the stop that the coach's words are about */
  #coachButtons(shown) {
    if (this.frame.review_button && this.#asked === "yes") {
      return html`<button class="button primary" @click=${() => this.#askCoach()}>${t("app-replay-review")}</button>`;
    }
    const mistakes = this.#mistakes;
    if (!mistakes.length) return nothing;
    const next = mistakes.find((at) => at > this.#at) ?? mistakes[0];
    const [here, coming] = [shown, next].map((at) => this.#stops[at].verdict?.mistake);
    return html`<button class="button" data-repeats aria-disabled=${next === this.#at} @click=${() => this.#step(next, false)}>
        ${t("app-replay-next-mistake")}
      </button>
      ${mainButton(t(here ? "app-try" : "app-replay-try-all"), (here ?? coming)?.button ?? "", this.#page)}`;
  }
}

/** @param {number} chance */
const percent = (chance) => t("app-replay-percent", { chance });
