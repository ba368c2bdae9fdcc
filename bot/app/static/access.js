// What every screen owes to fingers, keyboards and screen readers.

const root = document.documentElement;
const DOUBLE_TAP_MS = 400;
const SAID_MS = 10_000;
let guard = 0;
let isByPointer = false;

/** Whether the last press came from a finger or a mouse, and not from a key or a screen reader. */
export const wasTapped = () => isByPointer;

/** Says something once to a screen reader. @param {string} text */
export function announce(text) {
  const line = document.createElement("p");
  line.textContent = text;
  // An open dialog silences all that is outside it.
  (document.querySelector("dialog[open] [role=log]") ?? document.querySelector("body > [role=log]"))?.append(line);
  setTimeout(() => line.remove(), SAID_MS);
}

/** Whether a tap now would be the second of a double tap. */
export const isGuarded = () => root.classList.contains("guarded");

/** Makes buttons deaf to fingers for a moment, as another may have come under one. */
export function guardButtons() {
  root.classList.add("guarded");
  clearTimeout(guard);
  guard = setTimeout(() => root.classList.remove("guarded"), DOUBLE_TAP_MS);
}

addEventListener(
  "click",
  (event) => {
    isByPointer = event.detail > 0;
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    if (button?.matches(".button[aria-disabled=true]")) event.stopPropagation();
    else if (isByPointer && button?.matches(".button:not([data-repeats])")) guardButtons();
    // After a card has been chosen, the next tap is meant.
    else if (button?.closest(".hand")) root.classList.remove("guarded");
  },
  true,
);
// A key that is held down is a double tap too.
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault(), true);

const USABLE = ":is(button, [tabindex='0']):not(:disabled, [aria-disabled=true], [tabindex='-1'])";
const NEXT_FOCUS = ["[data-focus]", `.hand ${USABLE}`, `.actions ${USABLE}`, ".prompt", "h1"];
const UNREACHABLE = ":disabled, [inert] *";

/**
 * Makes a change to the DOM. If that takes the focus away, it goes to whatever comes next. While nothing does, it
 * waits on the prompt.
 * @param {() => void} change
 */
export function keepFocus(change) {
  const held = document.activeElement;
  change();
  if (!(held instanceof HTMLElement) || held === document.body) return;
  if (document.activeElement !== held && document.activeElement !== document.body) return;
  const scope = document.querySelector("dialog[open]") ?? document;
  // An element that has only moved within the DOM has lost its focus too.
  const next =
    scope.contains(held) && !held.matches(`.prompt, ${UNREACHABLE}`)
      ? held
      : NEXT_FOCUS.map((each) => scope.querySelector(`${each}:not(${UNREACHABLE})`)).find(Boolean);
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}
