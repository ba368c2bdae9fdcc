// Jungo's table in the page.

import { announce, differ, haptic, t, wasTapped } from "../../../app/static/kit.js";
import { smallCards } from "./cards.js";
import { Choice } from "./choice.js";
import { actions, prompt, question, taking } from "./controls.js";
import { eventsBetween } from "./events.js";
import { centre, seatSlots } from "./felt.js";
import { Hand } from "./hand.js";
import { leavingIn, show } from "./show.js";
import { eventText, history, lastTurn, seenCards, spoken } from "./words.js";

/** @import { CreateDrawing } from "../../../app/static/drawing.js" */
/** @import { Event } from "./events.js" */
/** @import { Frame, View } from "./view.js" */

const STAY_MS = 2000; // as long as `.filling` in table.css

/** @param {Frame | null} frame */
const ownPart = (frame) => [frame?.cards.hand, frame?.cards.pending, frame?.own?.legal];

/** @type {CreateDrawing<View>} */
export const createDrawing = (stage) => {
  const hand = new Hand(stage);
  let former = hand.choice;
  /** @type {Frame} */
  let current;
  /** @type {Event[]} */
  let events = [];
  /** @type {string[]} */
  let leaving = [];
  /** Is there while a drawn card is about to stay by itself. @type {AbortController | null} */
  let staying = null;

  function stopStaying() {
    staying?.abort();
    staying = null;
  }

  /** A forced draw takes one tap, unless the player shows any wish to place the card. */
  function stayUnlessTouched() {
    staying = new AbortController();
    const { signal } = staying;
    /** @param {globalThis.Event} event */
    const stop = ({ type, target }) => {
      // The second half of a double tap on Draw lands on the bar.
      if (type !== "keydown" && target instanceof Element && target.matches(".actions, .between, .filling")) return;
      stopStaying();
      stage.redraw();
    };
    for (const type of ["pointerdown", "click", "keydown"]) addEventListener(type, stop, { signal, capture: true });
    setTimeout(() => signal.aborted || commit(...taking(current, hand)), STAY_MS);
  }

  /** @param {string[]} steps */
  function commit(...steps) {
    stopStaying();
    if (stage.sending) return;
    haptic("light");
    stage.move(...steps);
  }

  /** The cards of the row that the move on its way leaves in the hand. */
  function kept() {
    const { row, hand: cards, chosen, play } = hand.choice;
    const step = stage.sending?.[0];
    if (step === "discard") return cards;
    return step && step === play?.move ? row.filter((card) => !chosen.includes(card)) : row;
  }

  const openDiscards = () => stage.open(t("app-jungo-discards"), () => seenCards(current));

  return {
    update(frame, before) {
      const { cards, own } = frame;
      [current, former] = [frame, hand.choice];
      const isNew = differ(cards, before?.cards);
      events = isNew ? eventsBetween(before?.cards ?? null, cards) : [];
      if (isNew) leaving = leavingIn(events)?.cards ?? [];
      if (differ(ownPart(frame), ownPart(before))) {
        const legal = own?.legal ?? [];
        hand.reset(
          new Choice(kept(), cards.hand ?? [], cards.pending ?? [], legal, own?.suggested ?? []),
          legal.length > 0,
        );
        stopStaying();
        // Whoever plays by keys or by ear could not stop the card in time.
        const wasForced = wasTapped() && stage.sending?.[0] === "draw" && before?.own?.legal.length === 1;
        if (wasForced && cards.step === "drawn" && hand.isActive && !legal.includes("discard")) stayUnlessTouched();
      }
      if (own?.hint?.move && (hand.choice !== former || differ(own.hint, before?.own?.hint))) {
        hand.choice.follow(own.hint.move);
      }
    },

    draw: (frame) => ({
      progress: frame.rules === "box" ? t("app-jungo-box-rules") : undefined,
      seats: frame.players.map((_, seat) => seatSlots(frame, seat, openDiscards)),
      centre: centre(frame, leaving, openDiscards),
      prompt: prompt(frame, hand),
      hand: frame.cards.hand && hand.draw(),
      actions: actions(frame, hand, commit, staying !== null),
    }),

    animate(frame, before) {
      const isAsked = hand.choice !== former && hand.isActive;
      const isHinted = differ(frame.own?.hint, before?.own?.hint);
      if (isAsked || isHinted) hand.reveal();
      // The hint's text gives only the reason for its move.
      const move = isHinted && document.querySelector(".hinted")?.textContent;
      if (move) announce(t("app-jungo-hinted", { move }));
      if (frame.phase === "playing" || before) show(frame, before, events, hand.choice, former);
      for (const event of events) announce(eventText(frame, event, spoken));
      for (const seat of new Set(events.filter(({ value }) => value).map((event) => event.seat))) {
        const { name } = frame.players[seat];
        if (seat !== frame.own?.seat && frame.cards.hand_sizes[seat] === 1)
          announce(t("app-jungo-last-card", { name }));
      }
      if (isAsked) announce(question(frame, hand));
    },

    score: (cards, seat) => t("app-jungo-left-with", { count: cards.hand_sizes[seat] }),
    openHand: (cards) => (cards.hand?.length ? smallCards(cards.hand) : null),
    lastTurn,
    history,
  };
};
