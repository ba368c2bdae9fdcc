language-name = Русский
-Many = { GAMES() ->
    [2] Две
   *[other] Разные
}
-many = { GAMES() ->
    [2] две
   *[other] разные
}
welcome-title = 👋 <b>Добро пожаловать в «Игротеку»!</b> Здесь играют в карты с друзьями, незнакомцами и ботами.
welcome-prompt = Выберите игру или научитесь за минуту 🎓. Расклад дня, группы и всё остальное: /help
button-add-to-group = 👥 Добавить в группу
button-settings = ⚙️ Настройки
hello-title = 👋 <b>Привет! У меня есть { -many } быстрые карточные игры.</b> Не хватит игроков — за стол сядут боты.
hello-prompt = Выберите игру, чтобы открыть стол, или научитесь за минуту 🎓. Все команды: { $help }
puzzled = Я понимаю только кнопки и команды, вот их список: /help. Сыграем?

help-title = <b>Что я умею</b>
help-private = Чтобы играть с друзьями, откройте стол здесь и позовите их, наберите { $bot } в любом чате или добавьте меня в группу, где можно устраивать и турниры. Кнопка «{ LABEL("button-find") }» сведёт вас с незнакомцем.
help-group = Играйте кнопками под столом или нажмите «Мои карты», и они придут в личный чат.

## Telegram's menus and the bot's profile, as plain text

command-play = Выбрать игру
command-game = Сыграть в { $game }
command-hand = Мои партии и карты
command-hand-group = Показать стол ещё раз
command-leave = Выйти из-за стола
command-stop = Закрыть стол
command-rules = Правила и обучение
command-stats = Мои результаты и рейтинг
command-top = Лучшие игроки
command-tournament = Назначить турнир (для админов)
command-tournaments = Мои турниры
command-tournaments-group = Ближайшие турниры
command-settings = Язык и другие настройки
command-settings-group = Настройки чата (для админов)
command-forgetme = Удалить моё имя и результаты
command-help = Все команды
command-start = В начало

profile-short = { $games } — быстрые карточные игры с друзьями в группе или против ботов.
profile-description =
    { -Many } быстрые карточные игры для друзей и семьи.

    { $pitches }

    Научитесь за минуту и сыграйте с ботами прямо здесь или добавьте меня в группу — для партий и турниров с друзьями.
