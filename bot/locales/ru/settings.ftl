settings-title-group = ⚙️ <b>Настройки чата</b>
settings-title-private = ⚙️ <b>Ваши настройки</b>
settings-language = 🌐 Язык: <b>{ $value }</b>
settings-zone = 🌍 Часовой пояс турниров: <b>{ $value }</b>
settings-no-zone = не выбран
settings-new-tables = Для новых столов (кроме реваншей):
settings-solo-tables = Для новых игр в этом чате (кроме реваншей):
settings-turn = ⏱ Время на ход: <b>{ $value }</b>
settings-rules = 📜 Правила { $game }: <b>{ $value }</b>
settings-level = 🤖 Уровень ботов: <b>{ $value }</b>
settings-openers = 🔑 Столы открывают: <b>{ $value }</b>
settings-openers-anyone = все
settings-openers-admins = админы
settings-panels = 🃏 Карты из игр в группах: <b>{ $value }</b>
settings-panels-on = присылать
settings-panels-off = не присылать
button-zone = 🌍 Часовой пояс ›
button-done = Готово
answer-saved = Сохранено.
answer-saved-for-new-tables = Сохранено для новых столов. У открытых столов и их реваншей настройки прежние.
refusal-admins-change-settings = Настройки чата меняют только администраторы. Чтобы выбрать язык для себя, отправьте мне /settings в личном чате.
settings-turn-private = ⏱ Время на ход в игре с друзьями: <b>{ $value }</b>
settings-level-newcomer = 🤖 Уровень ботов: <b>{ level-easy }</b>, а после { $count } { $count ->
    [one] партии
    [few] партий
   *[many] партий
} в каждую игру — <b>{ level-medium }</b>
