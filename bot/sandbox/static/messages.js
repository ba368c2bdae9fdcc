// A chat's messages as DOM.

/** @import { Actions, Button, Message } from "./types.js" */
import { avatar, element, find, redraw, tint } from "./dom.js";
import { localTime, richText } from "./text.js";
import { words } from "./words.js";

/** @param {HTMLElement} log @param {Message[]} messages @param {number} me @param {Actions} actions */
export function drawMessages(log, messages, me, actions) {
  const gone = new Map([...log.children].map((node) => [Number(node.getAttribute("data-message")), node]));
  for (const message of messages) {
    // Ids only grow, so a message that is new belongs at the end.
    const node = gone.get(message.id) ?? log.appendChild(frame(message));
    gone.delete(message.id);
    const { keyboard, ...content } = message;
    const { service } = message;
    if (service) {
      redraw(node, me, () => [serviceText(service)]);
      continue;
    }
    node.classList.toggle("own", message.sender.id === me);
    node.classList.toggle("wide", keyboard.length > 0);
    redraw(find(".bubble", node), [content, me], () => bubble(message, actions));
    redraw(find(".keyboard", node), keyboard, () =>
      keyboard.map((row) => element("div", {}, ...row.map((button) => key(message, button, actions)))),
    );
  }
  for (const node of gone.values()) node.remove();
}

/** @param {Message} message */
function frame({ id, sender, service }) {
  if (service) return element("p", { class: "service", "data-message": id });
  const body = element("div", {}, element("div", { class: "bubble" }), element("div", { class: "keyboard" }));
  return element(
    "article",
    { "data-message": id, "data-from": sender.is_bot ? "bot" : sender.id },
    avatar(sender),
    body,
  );
}

/** @param {NonNullable<Message["service"]>} service */
function serviceText(service) {
  if (service.new_chat_members) return words.joined(service.new_chat_members[0].first_name);
  if (service.left_chat_member) return words.left(service.left_chat_member.first_name);
  return words.changed;
}

/** @param {Message} message @param {Actions} actions */
function bubble({ id, sender, via, reply, photo, document: file, text, entities, date }, actions) {
  const answer = { class: "answer", "data-reply": "", title: words.reply, onclick: () => actions.reply(id, text) };
  return [
    sender.is_bot && element("span", answer),
    element("bdi", { class: "sender", "data-tint": sender.is_bot ? null : tint(sender.id) }, sender.name),
    via && element("small", { class: "via" }, words.via(via)),
    reply && element("blockquote", { class: "reply" }, element("b", {}, reply.name), element("br"), reply.text),
    photo &&
      element("img", { class: "photo", src: photo.url, width: photo.width, height: photo.height, alt: words.photo }),
    file &&
      element(
        "a",
        { class: "document", href: file.url, download: file.name },
        element("b", {}, file.name),
        element("small", {}, `${Math.ceil(file.size / 1024)} ${words.kilobytes}`),
      ),
    element("span", { "data-text": "" }, ...richText(text, entities, actions)),
    element("small", { class: "sent" }, localTime(new Date(date * 1000), "t")),
  ];
}

/** @param {Message} message @param {Button} button @param {Actions} actions */
function key(message, { text, data, url, app, style, disabled, query, here }, actions) {
  async function onclick() {
    if (url) return actions.open(url);
    if (app) return actions.launch(message.id, app);
    if (query !== null) return actions.ask(query, here);
    node.setAttribute("aria-busy", "true");
    await actions.tap(message.id, data ?? "");
    node.removeAttribute("aria-busy");
  }
  const marks = { "data-style": style, "data-callback": data, "data-url": url, "data-opens": app };
  const node = element("button", { ...marks, disabled, onclick }, text);
  return node;
}
