// Shows events one after another. A computer's whole turn fits well within the 1.5 s before the next.

import { animate, arrive, fly, formerPlace, place } from "../../../app/static/kit.js";
import { card } from "./cards.js";
import { keyOf } from "./hand.js";

/** @import { Choice } from "./choice.js" */
/** @import { Event } from "./events.js" */
/** @import { Frame } from "./view.js" */

const TRAVEL_MS = 420;
const BEAT_MS = 520;
const STAGGER_MS = 45;

/** @param {string} selector */
const all = (selector) => [...document.querySelectorAll(`main.jungo ${selector}`)];

/** The keyframe that puts a card at another place. @param {Element} element @param {DOMRect | null} there */
function at(element, there) {
  const own = element.getBoundingClientRect();
  if (!there) return {};
  const [x, y] = [
    there.x + there.width / 2 - own.x - own.width / 2,
    there.y + there.height / 2 - own.y - own.height / 2,
  ];
  return { translate: `${x}px ${y}px`, scale: Math.min(there.height / own.height, 2) };
}

/**
 * @param {Frame} frame @param {Frame | null} before @param {Event[]} events
 * @param {Choice} choice @param {Choice} former the choice before this frame
 */
export function show(frame, before, events, choice, former) {
  const own = frame.own?.seat;
  const gone = former.row.filter((each) => !choice.has(each)).map((each) => formerPlace(keyOf(each)));
  /** @param {number} seat */
  const seatOf = (seat) => place(`fan-${seat}`) ?? place(`seat-${seat}`);
  /** @param {number} number */
  const wasLaid = (number) => formerPlace(`${before?.cards.step === "beaten" ? "beaten" : "table"}-${number}`);
  const lastLaid = events.filter((event) => event.value).pop();
  const lastBeaten = leavingIn(events);
  const beat = Math.min(BEAT_MS, 1100 / events.length);
  let [delay, discarded] = [0, 0];

  for (const [index, event] of events.entries()) {
    const { kind, seat, cards } = event;
    // A card that is drawn only to be thrown away goes straight from the deck, face up.
    if (kind === "draw" && events[index + 1]?.kind === "reject") continue;
    /** @param {number} number */
    const timing = (number) => ({ delay: delay + number * STAGGER_MS, duration: TRAVEL_MS });
    if (kind === "deal") deal(choice);
    if (kind === "shuffle") {
      for (let number = 0; number < 6; number++) fly(card(), "discards", "deck", timing(number));
      for (const each of all(".deck .card")) animate(each, [{ opacity: 0 }, { opacity: 0 }], timing(0));
    }
    if (kind === "draw" && seat === own && choice.fresh.length) {
      arrive(keyOf(choice.fresh[0]), "deck", timing(0));
      animate(keyOf(choice.fresh[0]), [{ transform: "scaleX(0.05)", offset: 0 }], timing(0));
    } else if (kind === "draw") fly(card(), "deck", seatOf(seat), { delay, duration: BEAT_MS + 100 });
    if (event === lastLaid) {
      cards.forEach((_, number) => {
        if (seat === own && gone[number]) arrive(`table-${number}`, gone[number], timing(0));
        else arrive(`table-${number}`, seatOf(seat), timing(number));
      });
      if (frame.cards.step === "beaten") {
        frame.cards.beaten.forEach((_, number) => {
          const taken = choice.fresh.find((each) => each.order === number);
          arrive(taken ? keyOf(taken) : `beaten-${number}`, formerPlace(`table-${number}`), { duration: BEAT_MS });
        });
      }
      if (kind === "jungo") animate(all(".trick p")[0], [{ scale: 1.6, offset: 0.4 }], { delay, duration: 900 });
    }
    const isFromHand = seat === own && former.fresh.length > 0;
    if (event === lastBeaten && !isFromHand) {
      const to = kind === "take" ? seatOf(seat) : place("discards");
      all(".beaten .card").forEach((each, number) => {
        sweep(each, wasLaid(number), to, delay + number * STAGGER_MS);
      });
    } else if (kind === "discard" || kind === "reject" || kind === "clear") {
      cards.forEach((face, number) => {
        const drawn = events[index - 1]?.kind === "draw" ? "deck" : all(`[data-seat="${seat}"] .card`).pop();
        const lay = kind === "reject" ? drawn : formerPlace(`table-${number}`);
        const from = kind !== "clear" && isFromHand ? gone[number] : lay;
        fly(card(face), from, "discards", { ...timing(number), duration: BEAT_MS });
      });
    }
    if (kind === "discard" || kind === "reject" || kind === "clear") {
      discarded += cards.length;
      const landing = { duration: delay + TRAVEL_MS };
      for (const each of all(".discards .card").slice(-discarded))
        animate(each, [{ opacity: 0 }, { opacity: 0 }], landing);
    }
    if (seat !== own && kind !== "clear" && kind !== "deal") {
      animate(all(`[data-seat="${seat}"] .last-move`)[0], [{ opacity: 0, scale: 1.4, offset: 0 }]);
    }
    delay += beat;
  }
}

/** The beaten cards that are seen to leave the table. @param {Event[]} events */
export const leavingIn = (events) => events.filter(({ kind }) => kind === "take" || kind === "discard").pop();

/**
 * Slides a beaten card aside, where it lies for a moment, and then away.
 * @param {Element} element @param {DOMRect | null} from @param {DOMRect | null} to @param {number} delay
 */
function sweep(element, from, to, delay) {
  const [duration, aside, away] = [delay + BEAT_MS, { translate: "0 0", scale: 1 }, at(element, to)];
  const keyframes = [
    { ...at(element, from), opacity: 1, easing: "ease-out" },
    { ...aside, offset: (delay * 0.6) / duration },
    { ...aside, offset: delay / duration, easing: "ease-in-out" },
    { ...away, opacity: 1, offset: 1 - 80 / duration },
    { ...away, opacity: 0 },
  ];
  animate(element, keyframes, { duration, easing: "linear" });
}

/** @param {Choice} choice */
function deal({ row }) {
  for (const cards of [row.map(keyOf), ...all(".rival-hand").map((fan) => [...fan.querySelectorAll(".card")])]) {
    cards.forEach((each, number) => {
      arrive(each, "deck", { delay: number * 70 });
    });
  }
}
