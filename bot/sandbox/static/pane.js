// One chat on the screen: its heading, messages, hint, command menu and text box.

/** @import { Action, Actions, Chat, ChatName, Handlers, User, View } from "./types.js" */
import { avatar, copyOf, element, find, redraw } from "./dom.js";
import { offerResults } from "./inline.js";
import { drawMessages } from "./messages.js";
import { words } from "./words.js";

const TOAST_MILLISECONDS = 4000;

/** Whether the group has no messages yet, other than the bot's greeting. @param {Chat} group */
function isUntouched(group) {
  const said = group.messages.filter((message) => !message.service);
  return said.length <= 1 && said.every((message) => message.sender.is_bot);
}

export class Pane {
  root = copyOf("#pane");
  #input = /** @type {HTMLInputElement} */ (this.#part("input"));
  #chatId = 0;
  #botName = "";
  #toastTimer = 0;
  #replyTo = 0;
  #atBottom = true;

  /** @param {ChatName} name @param {Handlers} handlers */
  constructor(name, { act, launch, open, start, alert, ask }) {
    this.name = this.root.dataset.chat = name;
    /** @param {Action} action */
    const send = async (action) => {
      const answer = await act(name, action);
      if (answer?.unanswered) this.toast(words.unanswered);
      return answer;
    };
    /** @param {"say" | "command"} kind @param {string} text */
    const write = (kind, text) => {
      this.#atBottom = true;
      this.#part(".menu").hidden = true;
      const message = this.#replyTo;
      this.#reply();
      return send({ do: kind, text, message });
    };
    /** @type {Actions} */
    this.actions = {
      open: (url) => open(url, name),
      launch: (message, address) => launch(name, { do: "open-button", text: address, message }),
      reply: (message, text) => {
        this.#reply(message, text);
        this.#input.focus();
      },
      ask: (query, here) => ask(query, here ? name : undefined),
      command: (text) => write(text.includes("@") ? "say" : "command", text),
      tap: async (message, data) => {
        const answer = await send({ do: "tap", text: data, message });
        if (answer?.text) answer.alert ? alert(answer.text) : this.toast(answer.text);
        if (answer?.url) open(answer.url, name);
      },
    };

    const input = this.#input;
    this.#part("form").onsubmit = async (event) => {
      event.preventDefault();
      const text = input.value.trim();
      this.type("");
      if (text && !(await write("say", text))) input.value ||= text;
    };
    offerResults(input, this.#part(".results"), send, () => this.#botName);
    this.#part("[data-start]").onclick = start;
    this.#part("[data-menu-app]").onclick = () => launch(name, { do: "open-menu", text: "" });
    this.#part("[data-replying]").onclick = () => this.#reply();
    document.addEventListener("click", ({ target }) => {
      const menu = this.#part(".menu");
      menu.hidden = target !== this.#part("[data-menu]") || !menu.hidden;
    });
    const scroll = this.#part(".scroll");
    scroll.onscroll = () => (this.#atBottom = scroll.scrollHeight - scroll.scrollTop - scroll.clientHeight < 40);
    new ResizeObserver(() => this.#follow()).observe(scroll);
  }

  get visible() {
    return this.root.offsetParent !== null;
  }

  /** @param {View} view @param {User} me */
  draw(view, me) {
    const chat = view[this.name];
    const isGroup = this.name !== "dm";
    this.#botName = view.bot.username;
    if (chat.id !== this.#chatId) {
      this.#part(".log").replaceChildren();
      this.#atBottom = true;
    }
    this.#chatId = chat.id;
    const face = isGroup ? { id: chat.id, name: chat.title } : { name: view.bot.name, is_bot: true };
    redraw(this.#part(".face"), face, () => [avatar(face)]);
    this.root.ariaLabel = words[this.name];
    this.#part("h2").textContent = face.name;
    this.#part("header small").textContent = isGroup ? words.members(chat.members) : words.dmOf(me.name);
    this.#input.placeholder = this.#input.ariaLabel = words.message;

    const unstarted = !isGroup && !chat.has_bot;
    this.#part("form").hidden = unstarted;
    this.#part("[data-start]").hidden = !unstarted;
    this.#drawHint(isGroup ? isUntouched(chat) : unstarted, view);
    this.#drawMenu(chat);
    drawMessages(this.#part(".log"), chat.messages, me.id, this.actions);
    this.#follow();
  }

  /** @param {string} text */
  type(text) {
    this.#input.value = text;
    this.#input.dispatchEvent(new Event("input"));
  }

  // Clears the toast and the inline results, which were meant for the previous user.
  forgetUser() {
    this.toast("");
    this.#reply();
    this.#part(".results").replaceChildren();
  }

  /** @param {string} text */
  toast(text) {
    const toast = this.#part("[data-toast]");
    toast.textContent = text;
    toast.hidden = !text;
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => (toast.hidden = true), TOAST_MILLISECONDS);
  }

  // Makes the next message a reply to this one or, without arguments, to none.
  #reply(message = 0, text = "") {
    this.#replyTo = message;
    Object.assign(this.#part("[data-replying]"), { hidden: !message, textContent: `✕ ${text}` });
  }

  /** @param {boolean} shown @param {View} view */
  #drawHint(shown, { bot, first_commands }) {
    this.#part(".hint").hidden = !shown;
    this.#part(".hint h3").textContent = words[`${this.name}HintTitle`];
    this.#part(".hint p").textContent = (this.name === "dm" && bot.description) || words[`${this.name}Hint`];
    const chips = { group: first_commands, friends: [`@${bot.username}`], dm: [] }[this.name];
    /** @param {string} chip */
    const use = (chip) => (chip.startsWith("@") ? this.type(`${chip} `) : this.actions.command(chip));
    redraw(this.#part(".chips"), chips, () =>
      chips.map((chip) => element("button", { "data-chip": chip, onclick: () => use(chip) }, chip)),
    );
  }

  /** An app takes the menu's button, and leaves the commands a smaller one. @param {Chat} chat */
  #drawMenu({ menu, menu_app: app }) {
    Object.assign(this.#part("[data-menu-app]"), { hidden: !app, textContent: app });
    this.#part("[data-menu]").textContent = app ? "/" : words.menu;
    this.#part("[data-menu]").hidden = menu.length === 0;
    redraw(this.#part(".menu"), menu, () =>
      menu.map(({ command, description }) =>
        element(
          "button",
          { role: "menuitem", "data-command": command, onclick: () => this.actions.command(`/${command}`) },
          element("b", {}, `/${command}`),
          element("span", {}, description),
        ),
      ),
    );
  }

  #follow() {
    const scroll = this.#part(".scroll");
    if (this.#atBottom) scroll.scrollTop = scroll.scrollHeight;
  }

  /** @param {string} selector */
  #part(selector) {
    return find(selector, this.root);
  }
}
