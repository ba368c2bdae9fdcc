// The bot's inline results, which show above a text box that starts with its @name.

/** @import { Action, Answer, InlineResult } from "./types.js" */
import { element } from "./dom.js";

const TYPING_MILLISECONDS = 250;

/**
 * @param {HTMLInputElement} input
 * @param {HTMLElement} list
 * @param {(action: Action) => Promise<Answer | null>} send performs an action in the box's chat
 * @param {() => string} botName
 */
export function offerResults(input, list, send, botName) {
  let timer = 0;

  function typedQuery() {
    const typed = input.value.match(/^@(\w+)(?:\s+(.*))?$/);
    return typed?.[1].toLowerCase() === botName() ? (typed[2] ?? "") : null;
  }

  /** @param {string} query */
  async function ask(query) {
    const answer = await send({ do: "query", text: query });
    if (query !== typedQuery() || !answer?.results) return;
    list.replaceChildren(...answer.results.map((result) => option(query, result)));
  }

  /** @param {string} query @param {InlineResult} result */
  function option(query, { id, title, description }) {
    function onclick() {
      input.value = "";
      list.replaceChildren();
      send({ do: "choose", text: query, result: id });
    }
    const details = element("small", {}, description);
    return element("button", { role: "option", "data-result": id, onclick }, element("b", {}, title), details);
  }

  input.addEventListener("input", () => {
    clearTimeout(timer);
    const query = typedQuery();
    if (query === null) list.replaceChildren();
    else timer = setTimeout(ask, TYPING_MILLISECONDS, query);
  });
}
