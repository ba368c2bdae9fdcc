// The page's own words, in the language of the chosen user.

import { findAll } from "./dom.js";

const ENGLISH = {
  sandbox: "sandbox",
  youAre: "You are",
  admin: "admin",
  group: "Group",
  friends: "Friends",
  dm: "Private chat",
  dmOf: (/** @type {string} */ name) => `private chat · ${name}`,
  members: (/** @type {number} */ count) => `${count} members`,
  menu: "Menu",
  message: "Message",
  send: "Send",
  reply: "Reply",
  start: "Start",
  back: "Back",
  theme: "Dark theme",
  minimise: "Minimise",
  close: "Close",
  reallyClose: "Close the app?",
  photo: "Photo",
  kilobytes: "KB",
  groupHintTitle: "Open a table",
  groupHint: "Tap a command to begin. Then add computers, or switch user at the top and join as a friend.",
  friendsHintTitle: "A chat without the bot",
  friendsHint: "Type the bot's name to play here all the same. Links that you share land here too.",
  via: (/** @type {string} */ name) => `via @${name}`,
  dmHintTitle: "Your private chat with the bot",
  dmHint: "Your cards show up here, and you can play against computers. Tap Start.",
  joined: (/** @type {string} */ name) => `${name} joined the group`,
  left: (/** @type {string} */ name) => `${name} left the group`,
  changed: "The group was changed",
  unanswered: "The bot did not answer. Is it running?",
  offline: "No connection to the sandbox. Trying again…",
};

/** @type {typeof ENGLISH} */
const RUSSIAN = {
  sandbox: "песочница",
  youAre: "Вы —",
  admin: "админ",
  group: "Группа",
  friends: "Друзья",
  dm: "Личный чат",
  dmOf: (name) => `личный чат · ${name}`,
  members: (count) => {
    const form = new Intl.PluralRules("ru").select(count);
    return `${count} участник${{ one: "", few: "а" }[/** @type {string} */ (form)] ?? "ов"}`;
  },
  menu: "Меню",
  message: "Сообщение",
  send: "Отправить",
  reply: "Ответить",
  start: "Запустить",
  back: "Назад",
  theme: "Тёмная тема",
  minimise: "Свернуть",
  close: "Закрыть",
  reallyClose: "Закрыть приложение?",
  photo: "Фото",
  kilobytes: "КБ",
  groupHintTitle: "Откройте стол",
  groupHint: "Нажмите на команду. Потом добавьте компьютер или выберите вверху другого игрока и сядьте за стол.",
  friendsHintTitle: "Чат без бота",
  friendsHint: "Наберите имя бота, чтобы сыграть и здесь. Сюда же попадают ссылки, которыми вы делитесь.",
  via: (name) => `через @${name}`,
  dmHintTitle: "Ваш личный чат с ботом",
  dmHint: "Здесь видны ваши карты и можно сыграть с компьютером. Нажмите «Запустить».",
  joined: (name) => `${name} теперь в группе`,
  left: (name) => `${name} больше не в группе`,
  changed: "Группа изменена",
  unanswered: "Бот не ответил. Он запущен?",
  offline: "Нет связи с песочницей. Пробуем снова…",
};

export let words = ENGLISH;

/** @param {string | null} code */
export function setLanguage(code) {
  document.documentElement.lang = code?.startsWith("ru") ? "ru" : "en";
  words = document.documentElement.lang === "ru" ? RUSSIAN : ENGLISH;
  for (const node of findAll("[data-word]")) node.textContent = word(node.dataset.word);
  for (const node of findAll("[data-label]")) node.title = node.ariaLabel = word(node.dataset.label);
}

/** @param {string | undefined} name */
const word = (name) => String(words[/** @type {keyof typeof ENGLISH} */ (name)]);
