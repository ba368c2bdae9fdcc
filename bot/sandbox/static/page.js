// The page: keeps the chosen user's view current, and sends what they do.

/** @import { Action, Answer, ChatName, User, View } from "./types.js" */
import { AppWindow } from "./app.js";
import { avatar, element, find, redraw } from "./dom.js";
import { Pane } from "./pane.js";
import { tickRelativeTimes } from "./text.js";
import { theme } from "./theme.js";
import { setLanguage, words } from "./words.js";

const RETRY_MILLISECONDS = 1000;

/** @type {View} */
let view;
let userId = Number(sessionStorage.getItem("user"));
let poll = new AbortController();
/** @type {Map<number, string>} Deep links that wait for a user's first press of Start. */
const waitingLinks = new Map();
/** @type {Map<number, number>} The id of the newest message that has been shown, by chat. */
const read = new Map();
/** @type {Map<number, AppWindow>} By user. */
const apps = new Map();
/** @type {(() => void) | null} What waits for the chosen user's view to come. */
let onceChosen = null;

const handlers = { act, launch, open: openLink, start, alert: showAlert, ask: startQuery };
const panes = {
  group: new Pane("group", handlers),
  friends: new Pane("friends", handlers),
  dm: new Pane("dm", handlers),
};

/** @param {ChatName} name @param {Action} action @returns {Promise<Answer | null>} */
async function act(name, action) {
  const [user, chat, pane] = [view.me, view[name].id, panes[name]];
  try {
    const response = await fetch("/page/act", { method: "POST", body: JSON.stringify({ ...action, user, chat }) });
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

/** Opens an app for the chosen user, in place of any that they had. @param {ChatName} name @param {Action} action */
async function launch(name, action) {
  const me = chosen();
  const answer = await act(name, { ...action, theme: theme() });
  if (!answer?.address) return;
  /** A link in someone's app is followed as that person. @param {string} url */
  const open = (url) => (view.me === me.id ? openLink(url, "dm") : chooseUser(me.id, () => openLink(url, "dm")));
  const app = new AppWindow(answer.address, view.bot.name, me.name, { open, changed: draw });
  apps.get(me.id)?.close();
  apps.set(me.id, app);
  find("main").append(app.root);
  app.minimise(false);
}

/** @param {string} url @param {ChatName} from */
function openLink(url, from) {
  if (/^https:\/\/t\.me\/share\/url\?/.test(url)) return share(new URL(url).searchParams);
  const link = url.match(/^(?:https?:\/\/)?t\.me\/(\w+)\/?(?:\?(startgroup|startapp|start)\b.*)?$/);
  if (link?.[1].toLowerCase() !== view.bot.username) {
    if (/^https?:/i.test(url)) window.open(url, "_blank", "noopener");
    return;
  }
  if (link[2] === "startapp") return launch(from, { do: "open-link", text: url });
  const name = link[2] === "startgroup" ? "group" : "dm";
  openTab(name);
  if (name === "dm" && !view.dm.has_bot) waitingLinks.set(view.me, url);
  else if (link[2]) follow(name, url);
}

/**
 * Where Telegram asks which chat to share in or to type in, the page takes the friends' one.
 * @param {URLSearchParams} fields
 */
function share(fields) {
  openTab("friends");
  const text = [fields.get("url"), fields.get("text")].filter(Boolean).join("\n");
  act("friends", { do: "say", text });
}

/** @param {string} query @param {ChatName} name */
function startQuery(query, name = "friends") {
  openTab(name);
  panes[name].type(`@${view.bot.username} ${query}`);
}

/** @param {ChatName} name @param {string} url */
function follow(name, url) {
  act(name, { do: "follow", text: url });
}

function start() {
  follow("dm", waitingLinks.get(view.me) ?? `t.me/${view.bot.username}`);
  waitingLinks.delete(view.me);
}

/** @param {string} text */
function showAlert(text) {
  find("#alert-text").textContent = text;
  /** @type {HTMLDialogElement} */ (find("dialog")).showModal();
}

/** @param {ChatName} name */
function openTab(name) {
  document.body.dataset.open = name;
  // A wide screen shows the private chat all the time, beside one of the others.
  if (name !== "dm") document.body.dataset.beside = name;
  // The private chat lies under its owner's app.
  if (name === "dm") apps.get(userId)?.minimise(true);
  if (view) draw();
}

/** @param {number} id @param {() => void} then */
function chooseUser(id, then = scrollToOwn) {
  userId = id;
  onceChosen = then;
  sessionStorage.setItem("user", String(id));
  for (const pane of Object.values(panes)) pane.forgetUser();
  poll.abort();
}

// With several apps open, the columns may be wider than the window.
function scrollToOwn() {
  const own = apps.get(view.me);
  (own && !own.isMinimised ? own : panes.dm).root.scrollIntoView({ block: "nearest", inline: "nearest" });
}

const chosen = () => view.users.find((user) => user.id === view.me) ?? view.users[0];

/** @param {number} chatId @param {number[]} ids @param {boolean} onScreen */
function unread(chatId, ids, onScreen) {
  if (onScreen || !read.has(chatId)) read.set(chatId, ids.at(-1) ?? 0);
  return ids.filter((id) => id > (read.get(chatId) ?? 0)).length;
}

function draw() {
  const me = chosen();
  setLanguage(me.language);
  drawApps();
  for (const pane of Object.values(panes)) {
    const { name } = pane;
    pane.draw(view, me);
    const tab = find(`[data-tab="${name}"]`);
    const ids = view[name].messages.map((message) => message.id);
    tab.ariaSelected = String(pane.visible);
    find(".unread", tab).textContent = String(unread(view[name].id, ids, pane.visible) || "");
  }
  const users = view.users.map(({ incoming, ...user }) => ({
    ...user,
    news: user.id === me.id ? 0 : unread(user.id, incoming, false),
  }));
  redraw(find(".users"), [users, me.id], () => users.map(userButton));
  document.body.dataset.me = me.name;
}

function drawApps() {
  for (const [id, app] of apps) {
    if (app.isClosed) apps.delete(id);
    app.root.classList.toggle("mine", id === view.me);
  }
  const own = apps.get(view.me);
  document.body.classList.toggle("in-app", own?.isMinimised === false);
  find(".minimised").hidden = !own?.isMinimised;
  find(".minimised").textContent = own?.root.ariaLabel ?? "";
}

/** @param {Omit<User, "incoming"> & {news: number}} user */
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
  onceChosen?.();
  onceChosen = null;
}

find("main").append(...Object.values(panes).map((pane) => pane.root));
for (const { name } of Object.values(panes)) find(`[data-tab="${name}"]`).onclick = () => openTab(name);
find(".minimised").onclick = () => apps.get(view.me)?.minimise(false);
window.onresize = () => view && draw();
setInterval(tickRelativeTimes, 1000);
for (;;) await fetchView();
