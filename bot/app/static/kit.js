// All that a game's drawing imports. The content policy forbids style attributes: bind the property, `.style=${…}`.

export { announce, wasTapped } from "./access.js";
export { animate, arrive, differ, fly, formerPlace, hold, place } from "./motion.js";
export { haptic } from "./telegram.js";
export { listOf, t } from "./texts.js";
export { repeat } from "./vendor/lit-html/directives/repeat.js";
export { html, nothing } from "./vendor/lit-html/lit-html.js";
