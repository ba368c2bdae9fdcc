// A message's text and entities as DOM. Offsets are in UTF-16 units, as JavaScript's are.

/** @import { Actions, Entity } from "./types.js" */
import { element, findAll } from "./dom.js";

/** @type {Record<string, string>} */
const TAGS = { bold: "b", italic: "i", underline: "u", strikethrough: "s", code: "code", pre: "pre" };
const BLOCKS = ["pre", "blockquote", "expandable_blockquote"];

/** @param {string} text @param {Entity[]} entities @param {Actions} actions */
export function richText(text, entities, actions) {
  const queue = [...entities];
  /** @param {number} from @param {number} to @returns {(Node | string)[]} */
  function between(from, to) {
    const nodes = [];
    while (queue.length && queue[0].offset < to) {
      const [entity] = queue.splice(0, 1);
      const start = Math.max(entity.offset, from);
      const end = Math.max(start, Math.min(entity.offset + entity.length, to));
      nodes.push(text.slice(from, start), wrap(entity, between(start, end), actions));
      // A block ends its own line.
      from = BLOCKS.includes(entity.type) && text[end] === "\n" ? end + 1 : end;
    }
    return [...nodes, text.slice(from, to)];
  }
  return between(0, text.length);
}

/** @param {Entity} entity @param {(Node | string)[]} children @param {Actions} actions */
function wrap(entity, children, actions) {
  /** @param {string} href @param {(text: string) => void} act */
  const link = (href, act) => {
    const node = element("a", { href }, ...children);
    node.onclick = (event) => {
      event.preventDefault();
      event.stopPropagation();
      act(node.textContent);
    };
    return node;
  };
  /** @param {Event} event */
  const onclick = (event) => /** @type {Element} */ (event.currentTarget).classList.toggle("open");
  const { url = "", unix_time: seconds = 0 } = entity;
  switch (entity.type) {
    case "bot_command":
      return link("#", actions.command);
    case "text_link":
      return link(url, () => actions.open(url));
    case "url":
      return link("#", actions.open);
    case "text_mention":
    case "mention":
    case "hashtag":
    case "cashtag":
    case "email":
      return element("span", { class: "mention" }, ...children);
    case "spoiler":
      return element("span", { class: "spoiler", onclick }, ...children);
    case "blockquote":
      return element("blockquote", {}, ...children);
    case "expandable_blockquote":
      return element("blockquote", { class: "expandable", onclick }, element("span", {}, ...children));
    case "date_time": {
      const date = new Date(seconds * 1000);
      const format = entity.date_time_format;
      const content = format ? [localTime(date, format)] : children;
      return element("time", { datetime: date.toISOString(), "data-format": format }, ...content);
    }
    default:
      return element(TAGS[entity.type] ?? "span", {}, ...children);
  }
}

/** @param {Date} date @param {string} format */
export function localTime(date, format) {
  const language = document.documentElement.lang;
  if (format === "r") {
    const seconds = (date.getTime() - Date.now()) / 1000;
    const units = Object.entries({ day: 86400, hour: 3600, minute: 60 });
    const [unit, size] = units.find(([, size]) => Math.abs(seconds) >= size) ?? ["second", 1];
    return new Intl.RelativeTimeFormat(language).format(
      Math.round(seconds / size),
      /** @type {Intl.RelativeTimeFormatUnit} */ (unit),
    );
  }
  /** @type {Record<string, Intl.DateTimeFormatOptions>} */
  const parts = {
    w: { weekday: "long" },
    d: { day: "numeric", month: "numeric", year: "2-digit" },
    D: { day: "numeric", month: "long", year: "numeric" },
    t: { hour: "numeric", minute: "2-digit" },
    T: { hour: "numeric", minute: "2-digit", second: "2-digit" },
  };
  return date.toLocaleString(language, Object.assign({}, ...[...format].map((letter) => parts[letter])));
}

export function tickRelativeTimes() {
  for (const node of findAll('time[data-format="r"]')) {
    node.textContent = localTime(new Date(node.getAttribute("datetime") ?? ""), "r");
  }
}
