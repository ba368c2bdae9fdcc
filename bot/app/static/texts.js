// The page's words, from the bot's own Fluent files.

import "./vendor/@fluent/bundle/index.js";

const root = document.documentElement;
const RIGHT_TO_LEFT = ["ar", "fa", "he", "ur"];

let bundle = new FluentBundle.FluentBundle([]);

/** Loads a language, or English if the bot lacks it. @param {string} code */
export async function useLanguage(code) {
  const base = code.toLowerCase().split(/[-_]/)[0].replace(/^in$/, "id");
  const language = root.dataset.languages?.split(" ").find((each) => each === base) ?? "en";
  if (bundle.locales[0] === `${language}-u-nu-latn`) return;
  const response = await fetch(new URL(`../../texts/${language}.ftl`, import.meta.url));
  if (!response.ok) throw new Error(`The texts could not be loaded: ${response.status}`);
  const resource = new FluentBundle.FluentResource(await response.text());
  root.lang = language;
  root.dir = RIGHT_TO_LEFT.includes(language) ? "rtl" : "ltr";
  // Numbers are written as on the cards, in every language.
  bundle = new FluentBundle.FluentBundle(`${language}-u-nu-latn`, { useIsolating: root.dir === "rtl" });
  bundle.addResource(resource);
  document.title = t("app-title");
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
  return date.toLocaleString(locale, {
    ...day,
    hour: "numeric",
    minute: "2-digit",
    calendar: "gregory",
    numberingSystem: "latn",
  });
}
