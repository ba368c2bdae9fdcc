settings-title-group = ⚙️ <b>Налаштування цього чату</b>
settings-title-private = ⚙️ <b>Ваші налаштування</b>
settings-language = 🌐 Мова: <b>{ $value }</b>
settings-zone = 🌍 Часовий пояс для турнірів: <b>{ $value }</b>
settings-no-zone = не вибрано
settings-new-tables = Початкові умови для нових столів, окрім реваншів:
settings-solo-tables = Початкові умови для нових партій, які ви тут відкриваєте, окрім реваншів:
settings-turn = ⏱ Час на хід: <b>{ $value }</b>
settings-rules = 📜 { $game }: <b>{ $value }</b>
settings-level = 🤖 Боти: <b>{ $value }</b>
settings-openers = 🔑 Хто відкриває столи: <b>{ $value }</b>
settings-openers-anyone = усі
settings-openers-admins = лише адміни
settings-panels = 🃏 Ваші карти в групових партіях: <b>{ $value }</b>
settings-panels-on = у цей чат
settings-panels-off = лише в групі
button-zone = 🌍 Часовий пояс ›
button-done = Готово
answer-saved = Збережено.
answer-saved-for-new-tables = Збережено для нових столів. Умови відкритих столів та їхніх реваншів не зміняться.
refusal-admins-change-settings = Налаштування цього чату змінюють лише адміністратори. Щоб вибрати мову для себе, надішліть мені /settings в особистий чат.
settings-turn-private = ⏱ Час на хід у грі з друзями: <b>{ $value }</b>
settings-level-newcomer = 🤖 Боти: <b>{ level-easy }</b>, доки не зіграєте в гру { $count } { $count ->
    [one] раз
    [few] рази
    [many] разів
   *[other] разів
}, далі — <b>{ level-medium }</b>
