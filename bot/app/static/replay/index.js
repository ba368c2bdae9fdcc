// The replay and its tries. They are loaded, with index.css, only when one is opened.

export { Replay } from "./replay.js";
export { Try } from "./try.js";
