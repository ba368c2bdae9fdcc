## The page

app-title = Игротека
app-outside = Этот стол открывается в Telegram. Зайдите в чат с ботом и нажмите кнопку рядом с полем ввода.
app-connecting = Соединение…
app-broken = Не получилось показать стол. Играть можно и в чате.
app-reload = Попробовать снова
app-close = Закрыть

## The first screen

app-my-games = Ваши игры
app-new-game = Новая игра
app-start-computers = Играть с ботами
app-start-daily = Расклад дня
app-game-state = { $state ->
    [turn] Ваш ход
    [lobby] Не началась
   *[waiting] Ждём других
}

## The lobby

app-option-level = Уровень ботов
app-option-ruleset = Правила
app-option-pace = Время на ход

## At the table

app-menu = Меню
app-history = Последние ходы
app-hint = Подсказка
app-shuffle = Честная тасовка
app-shuffle-text = Карты перетасованы до первого хода. В записи законченной партии есть ключ тасовки, а вот его SHA-256:
app-watching = Вы зритель
app-players = Игроки
app-you = Вы
app-level = бот, { $level ->
    [easy] новичок
    [hard] мастер
   *[medium] любитель
}
app-wins = { $count ->
    [one] { $count } победа
    [few] { $count } победы
   *[many] { $count } побед
}
app-seat-awaited = ходит
app-seat-out = вне игры
app-move-by = Срок хода: { $time }
app-stop-offer = Есть предложение закончить
app-time-low = Ваше время истекает.

## The result

app-result-over = Игра окончена
app-result-draw = Ничья
app-result-you-win = Вы победили!
app-result-winner = { $count ->
    [1] Побеждает { $names }!
   *[other] Первое место делят: { $names }
}
app-place = { $place }-е место
app-rating = рейтинг { $rating }
app-show-table = К столу
app-show-result = Показать итоги
app-next-game = Началась ваша следующая партия.
