## In the app, KEY-in-app stands in for KEY. It has no commands and no messages, and less room.

lobby-guest-in-app = Вы за столом. Игру начнёт { $name }.
panel-warning-in-app = ⚠️ <b>Время вышло, за вас сходил бот.</b> { $count ->
    [1] Ещё один пропуск — и поражение.
    [one] Ещё { $count } пропуск подряд — и поражение.
    [few] Ещё { $count } пропуска подряд — и поражение.
   *[many] Ещё { $count } пропусков подряд — и поражение.
}
stop-offer-terms-in-app = Предложение действует один круг ходов, часы идут. Уйти без согласия можно кнопкой «{ LABEL("button-leave") }» в меню, заняв последнее место.
stop-offer-declined-in-app = Остановить партию не вышло: { $name } против.
refusal-stop-asked-already-in-app = Вы только что предлагали остановиться. Можно повторить через круг ходов или выйти, заняв последнее место.
refusal-join-in-group-in-app = Игра ещё не началась. Чтобы сыграть, займите место в чате.
refusal-stranger-waits-in-app = За быстрым столом вас ждёт соперник. Сначала доиграйте там или выйдите.
refusal-table-gone-in-app = Этого стола давно нет.
refusal-too-many-chat-tables-in-app = Открытых столов в чате уже { $most }. Сначала должна закончиться одна из партий.
answer-rematch-in-app = Вы играете реванш.

## Only the app says these.

entrant-opens-here = <b>{ $round }</b> { $after ->
    [pause] скоро начнётся
   *[tables] начнётся, когда доиграют остальные
}. Если вы в нём играете, партия откроется здесь.
