// The bot's inline results, which show above a text box that starts with its @name.

import { element } from "./dom.js";

const TYPING_MILLISECONDS = 250;

// `send` performs an action in the box's chat, and `botName` gives the bot's username.
export function offerResults(input, list, send, botName) {
  let timer;

  function typedQuery() {
    const typed = input.value.match(/^@(\w+)(?:\s+(.*))?$/);
    return typed?.[1].toLowerCase() === botName() ? (typed[2] ?? "") : null;
  }

  async function ask(query) {
    const answer = await send("query", query);
    if (query !== typedQuery() || !answer?.results) return;
    list.replaceChildren(...answer.results.map((result) => option(query, result)));
  }

  function option(query, { id, title, description }) {
    function onclick() {
      input.value = "";
      list.replaceChildren();
      send("choose", query, undefined, id);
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
