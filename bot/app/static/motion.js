// Motion shows how one frame became the next. The DOM is always in its final state, so nothing waits for it.
// It uses the CSS properties `translate` and `scale`, and leaves `transform` to the drawings.

import { render } from "./vendor/lit-html/lit-html.js";

/**
 * An element, its `data-key` or `data-anchor`, or a rectangle. Every seat has the anchor `seat-N`.
 * @typedef {Element | DOMRect | string | null | undefined} Place
 * @typedef {{delay?: number, duration?: number}} Timing
 */

const EASING = "cubic-bezier(.25, .8, .25, 1)";
const TRAVEL = ["transform", "translate", "scale", "rotate"];
const reduced = matchMedia("(prefers-reduced-motion: reduce)");
/** Each with its end. Cancelling one replaces its own `finished`. @type {Map<Animation, Promise<unknown>>} */
const running = new Map();
/** @type {WeakMap<Element, Animation>} */
const journeys = new WeakMap();
/** @type {Map<string, DOMRect>} */
let former = new Map();

export const isMotionReduced = () => reduced.matches;

/** @param {Place} where */
function find(where) {
  if (typeof where !== "string") return where;
  return document.querySelector(`[data-key="${CSS.escape(where)}"], [data-anchor="${CSS.escape(where)}"]`);
}

/** Where something is now. @param {Place} where */
export function place(where) {
  const found = find(where);
  return (found instanceof Element ? found.getBoundingClientRect() : found) ?? null;
}

/** Where a key or an anchor was just before the last drawing. @param {string} name */
export const formerPlace = (name) => former.get(name) ?? null;

/** @param {DOMRect} box */
const middle = (box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

/** @param {Animation} animation */
function track(animation) {
  const forget = () => running.delete(animation);
  running.set(animation, animation.finished.then(forget, forget));
  return animation;
}

/**
 * As `Element.animate`, but the next move hurries it and the result waits for it. Reduced motion drops its travel.
 * @param {Element | string | null | undefined} what @param {Keyframe[]} keyframes
 * @param {KeyframeAnimationOptions} [options]
 */
export function animate(what, keyframes, options) {
  const element = find(what);
  const kept = keyframes.map((each) =>
    Object.fromEntries(Object.entries(each).filter(([name]) => !(reduced.matches && TRAVEL.includes(name)))),
  );
  const effect = new KeyframeEffect(element instanceof Element ? element : null, kept, {
    duration: 380,
    easing: EASING,
    fill: "backwards",
    ...options,
  });
  const animation = new Animation(effect);
  animation.play();
  return track(animation);
}

/** A pause that the next move hurries, and that the result waits for. @param {number} duration */
export async function hold(duration) {
  await animate(null, [], { duration }).finished;
}

/** The keyframe that puts an element at `target`, and fits it in. @param {Element} element @param {DOMRect} target */
function at(element, target) {
  const own = element.getBoundingClientRect();
  const scale = Math.min(target.width / own.width, target.height / own.height, 2) || 1;
  // Scaling also shrinks any `transform` that has placed the element.
  const trial = element.animate({ scale: [scale, scale] }, 1);
  const [from, to] = [middle(element.getBoundingClientRect()), middle(target)];
  trial.cancel();
  return { translate: `${to.x - from.x}px ${to.y - from.y}px`, scale };
}

/**
 * Brings an element that has just been drawn from somewhere else. It is unseen during its delay.
 * @param {Element | string | null | undefined} what @param {Place} from @param {Timing} [timing]
 */
export function arrive(what, from, timing) {
  const element = find(what);
  const start = place(from);
  if (!(element instanceof Element)) return;
  journeys.get(element)?.cancel();
  const away = start && !reduced.matches ? at(element, start) : null;
  const keyframes = away
    ? [
        { ...away, visibility: timing?.delay ? "hidden" : "visible" },
        { visibility: "visible", offset: 0.001 },
        { translate: "0 0", scale: 1 },
      ]
    : [{ opacity: 0, offset: 0 }];
  journeys.set(element, animate(element, keyframes, timing));
}

/**
 * Sends something that is not in the new frame from one place to another, where it fades. It waits at `from` during
 * its delay. A `.card` takes the width of `from`.
 * @param {unknown} content @param {Place} from @param {Place} to @param {Timing} [timing]
 */
export async function fly(content, from, to, timing) {
  const [start, end] = [place(from), place(to)];
  if (!start || !end) return;
  const ghost = document.createElement("div");
  ghost.className = "ghost";
  ghost.inert = true;
  ghost.style.cssText = `left:${middle(start).x}px;top:${middle(start).y}px;--card-width:${start.width}px`;
  render(content, ghost);
  document.querySelector(".table")?.append(ghost);
  const there = at(ghost, end);
  const keyframes = [{ easing: EASING }, { ...there, opacity: 1, offset: 0.8 }, { ...there, opacity: 0 }];
  await animate(ghost, keyframes, { duration: 480, easing: "linear", ...timing }).finished;
  ghost.remove();
}

/**
 * Makes a change to the DOM, after which each element with a `data-key` glides from where that key was.
 * @param {() => void} change
 */
export function glide(change) {
  const marked = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-key], [data-anchor]")]);
  former = new Map(
    marked().map((each) => [each.dataset.key ?? each.dataset.anchor ?? "", each.getBoundingClientRect()]),
  );
  change();
  if (reduced.matches) return;
  // Motion that is under way stands still during this task, so it shifts both measures alike.
  const moved = marked().filter((element) => {
    const old = former.get(element.dataset.key ?? "");
    if (!old?.width || element.closest(".ghost, dialog, .result")) return false;
    const [from, to] = [middle(old), middle(element.getBoundingClientRect())];
    return Math.hypot(from.x - to.x, from.y - to.y) > 1.5;
  });
  for (const element of moved) arrive(element, former.get(element.dataset.key ?? ""), { duration: 260 });
}

/** Brings all that is under way to a quick end. */
export function hurry() {
  for (const animation of running.keys()) {
    const left = Number(animation.effect?.getComputedTiming().endTime) - Number(animation.currentTime);
    animation.playbackRate = Math.max(1, left / 150);
  }
}

/** Resolves once nothing is under way. */
export async function settled() {
  while (running.size) {
    await Promise.all(running.values());
    // One step of a sequence may start the next.
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** Whether a part of a frame has changed. @param {unknown} one @param {unknown} other */
export const differ = (one, other) => JSON.stringify(one) !== JSON.stringify(other);
