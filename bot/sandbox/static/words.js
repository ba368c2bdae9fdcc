// The page's own words, in the language of the chosen user.

const WORDS = {
  en: {
    sandbox: "sandbox",
    youAre: "You are",
    admin: "admin",
    group: "Group",
    friends: "Friends",
    dm: "Private chat",
    dmOf: (name) => `private chat · ${name}`,
    members: (count) => `${count} members`,
    menu: "Menu",
    message: "Message",
    send: "Send",
    reply: "Reply",
    start: "Start",
    photo: "Photo",
    kilobytes: "KB",
    groupHintTitle: "Open a table",
    groupHint: "Tap a command to begin. Then add computers, or switch user at the top and join as a friend.",
    friendsHintTitle: "A chat without the bot",
    friendsHint: "Type the bot's name to play here all the same. Links that you share land here too.",
    via: (name) => `via @${name}`,
    dmHintTitle: "Your private chat with the bot",
    dmHint: "Your cards show up here, and you can play against computers. Tap Start.",
    joined: (name) => `${name} joined the group`,
    left: (name) => `${name} left the group`,
    changed: "The group was changed",
    unanswered: "The bot did not answer. Is it running?",
    offline: "No connection to the sandbox. Trying again…",
  },
  ru: {
    sandbox: "песочница",
    youAre: "Вы —",
    admin: "админ",
    group: "Группа",
    friends: "Друзья",
    dm: "Личный чат",
    dmOf: (name) => `личный чат · ${name}`,
    members: (count) => {
      const ending = { one: "", few: "а" }[new Intl.PluralRules("ru").select(count)] ?? "ов";
      return `${count} участник${ending}`;
    },
    menu: "Меню",
    message: "Сообщение",
    send: "Отправить",
    reply: "Ответить",
    start: "Запустить",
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
  },
};

export let words = WORDS.en;

export function setLanguage(code) {
  document.documentElement.lang = code?.startsWith("ru") ? "ru" : "en";
  words = WORDS[document.documentElement.lang];
}
