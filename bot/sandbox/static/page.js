// The page: keeps the chosen user's view current, and sends what they do.

import { avatar, element, redraw } from "./dom.js";
import { Pane } from "./pane.js";
import { tickRelativeTimes } from "./text.js";
import { setLanguage, words } from "./words.js";

const RETRY_MILLISECONDS = 1000;

let view;
let userId = Number(sessionStorage.getItem("user"));
let poll;
// Deep links that wait for a user's first press of Start.
const waitingLinks = new Map();
// The id of the newest message that has been shown, by chat.
const read = new Map();

const find = (selector) => document.querySelector(selector);
const handlers = { act, open: openLink, start, alert: showAlert, ask: startQuery };
const panes = Object.fromEntries(["group", "friends", "dm"].map((name) => [name, new Pane(name, handlers)]));

async function act(pane, action) {
  const user = view.me;
  try {
    const response = await fetch("/page/act", { method: "POST", body: JSON.stringify({ ...action, user }) });
    const result = await response.json();
    // An answer can hold a hand, so it is not shown to whoever has been chosen since.
    if (user !== userId) return {};
    if (response.ok) return result;
    pane.toast(result.error);
  } catch {
    pane.toast(words.offline);
  }
  return null;
}

function openLink(url) {
  if (/^https:\/\/t\.me\/share\/url\?/.test(url)) return share(new URL(url).searchParams);
  const link = url.match(/^(?:https?:\/\/)?t\.me\/(\w+)\/?(?:\?(startgroup|start)\b.*)?$/);
  if (link?.[1].toLowerCase() !== view.bot.username) {
    if (/^https?:/i.test(url)) window.open(url, "_blank", "noopener");
    return;
  }
  const name = link[2] === "startgroup" ? "group" : "dm";
  openTab(name);
  if (name === "dm" && !view.dm.has_bot) waitingLinks.set(view.me, url);
  else if (link[2]) follow(name, url);
}

// Where Telegram asks which chat to share in or to type in, the page takes the friends' one.
function share(fields) {
  openTab("friends");
  const text = [fields.get("url"), fields.get("text")].filter(Boolean).join("\n");
  act(panes.friends, { do: "say", chat: view.friends.id, text });
}

function startQuery(query, name = "friends") {
  openTab(name);
  panes[name].type(`@${view.bot.username} ${query}`);
}

function follow(name, url) {
  act(panes[name], { do: "follow", chat: view[name].id, text: url });
}

function start() {
  follow("dm", waitingLinks.get(view.me) ?? `t.me/${view.bot.username}`);
  waitingLinks.delete(view.me);
}

function showAlert(text) {
  find("#alert-text").textContent = text;
  find("dialog").showModal();
}

function openTab(name) {
  document.body.dataset.open = name;
  // A wide screen shows the private chat all the time, beside one of the others.
  if (name !== "dm") document.body.dataset.beside = name;
  if (view) draw();
}

function chooseUser(id) {
  userId = id;
  sessionStorage.setItem("user", id);
  for (const pane of Object.values(panes)) pane.forgetUser();
  poll.abort();
}

function unread(chatId, ids, onScreen) {
  if (onScreen || !read.has(chatId)) read.set(chatId, ids.at(-1) ?? 0);
  return ids.filter((id) => id > read.get(chatId)).length;
}

function draw() {
  const me = view.users.find((user) => user.id === view.me);
  setLanguage(me.language);
  for (const node of document.querySelectorAll("[data-word]")) node.textContent = words[node.dataset.word];
  for (const [name, pane] of Object.entries(panes)) {
    pane.draw(view, me);
    const tab = find(`[data-tab="${name}"]`);
    const ids = view[name].messages.map((message) => message.id);
    tab.ariaSelected = pane.visible;
    tab.querySelector(".unread").textContent = unread(view[name].id, ids, pane.visible) || "";
  }
  const users = view.users.map(({ incoming, ...user }) => ({
    ...user,
    news: user.id === me.id ? 0 : unread(user.id, incoming, false),
  }));
  redraw(find(".users"), [users, me.id], () => users.map(userButton));
  document.body.dataset.me = me.name;
}

function userButton(user) {
  const details = [user.language?.toUpperCase(), user.admin && words.admin].filter(Boolean).join(" · ");
  const onclick = () => chooseUser(user.id);
  return element(
    "button",
    { role: "radio", "aria-checked": String(user.id === view.me), "data-user": user.name, onclick },
    avatar(user),
    element("span", { class: "who" }, element("bdi", {}, user.name), element("small", {}, details)),
    element("span", { class: "unread" }, user.news ? String(user.news) : ""),
  );
}

async function fetchView() {
  poll = new AbortController();
  const seen = view?.me === userId && find(".offline").hidden ? view.version : 0;
  try {
    const response = await fetch(`/page/view?user=${userId}&seen=${seen}`, { signal: poll.signal });
    view = await response.json();
    userId = view.me;
    find(".offline").hidden = true;
  } catch {
    if (poll.signal.aborted) return;
    Object.assign(find(".offline"), { hidden: false, textContent: words.offline });
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    return;
  }
  draw();
}

find("main").append(...Object.values(panes).map((pane) => pane.root));
for (const name of Object.keys(panes)) find(`[data-tab="${name}"]`).onclick = () => openTab(name);
window.onresize = () => view && draw();
setInterval(tickRelativeTimes, 1000);
for (;;) await fetchView();
