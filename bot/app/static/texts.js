// The page's words, from the bot's own Fluent files.

import "./vendor/@fluent/bundle/index.js";

const root = document.documentElement;
const RIGHT_TO_LEFT = ["ar", "fa", "he", "ur"];

let bundle = new FluentBundle.FluentBundle([]);

/** Loads a language, or English if the bot lacks it. @param {string} code */
export async function useLanguage(code) {
  const language = root.dataset.languages?.split(" ").find((each) => each === code.toLowerCase().split("-")[0]) ?? "en";
  if (bundle.locales[0] === language) return;
  const response = await fetch(new URL(`../../texts/${language}.ftl`, import.meta.url));
  if (!response.ok) throw new Error(`The texts could not be loaded: ${response.status}`);
  const resource = new FluentBundle.FluentResource(await response.text());
  root.lang = language;
  root.dir = RIGHT_TO_LEFT.includes(language) ? "rtl" : "ltr";
  bundle = new FluentBundle.FluentBundle(language, { useIsolating: root.dir === "rtl" });
  bundle.addResource(resource);
}

/** @param {string} key @param {Record<string, string | number>} [values] */
export function t(key, values) {
  const pattern = bundle.getMessage(key)?.value;
  /** @type {Error[]} */
  const errors = [];
  const text = pattern && bundle.formatPattern(pattern, values, errors);
  if (!text || errors.length) console.error(`The text ${key} is missing or faulty`, ...errors);
  return text || key;
}

/** "Ann, Ben and Owl". @param {string[]} items */
export const listOf = (items) => new Intl.ListFormat(root.lang).format(items);

/** A time in the reader's zone, with its day unless that is today. @param {number} seconds @param {number} now */
export function localTime(seconds, now) {
  const date = new Date(seconds * 1000);
  const isToday = date.toDateString() === new Date(now * 1000).toDateString();
  /** @type {Intl.DateTimeFormatOptions} */
  const day = isToday
    ? {}
    : Math.abs(seconds - now) < 6 * 86400
      ? { weekday: "short" }
      : { day: "numeric", month: "short" };
  // The device's own variant of the language knows whether its owner reads a 24-hour clock.
  const locale = navigator.languages.find((each) => each.startsWith(`${root.lang}-`)) ?? root.lang;
  return date.toLocaleString(locale, { ...day, hour: "numeric", minute: "2-digit" });
}
