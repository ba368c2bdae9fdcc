app-title = Ігротека
app-outside = Цей стіл відкривається в Telegram. Перейдіть у чат із ботом і натисніть кнопку біля поля повідомлення.
app-connecting = З’єднання…
app-broken = Не вдалося показати стіл. Можна грати далі в чаті.
app-reload = Спробувати знову
app-close = Закрити
app-my-games = Ваші партії
app-new-game = Нова гра
app-start-computers = Грати з ботами
app-start-daily = Роздача дня
app-game-state = { $state ->
    [turn] Ваш хід
    [lobby] Не почалася
   *[waiting] Чекаємо
}
app-option-level = Рівень ботів
app-option-ruleset = Правила
app-option-pace = Час на хід
app-menu = Меню
app-history = Останні ходи
app-hint = Порада
app-shuffle = Чесне тасування
app-shuffle-text = Порядок карт визначено до першого ходу. У файлі завершеної партії є зерно тасування, а ось його SHA-256:
app-watching = Ви стежите за грою
app-players = Гравці
app-you = Ви
app-level = бот, { $level ->
    [easy] новачок
    [hard] майстер
   *[medium] аматор
}
app-wins = { $count } { $count ->
    [one] перемога
    [few] перемоги
    [many] перемог
   *[other] перемог
}
app-seat-awaited = ходить
app-seat-out = поза грою
app-move-by = Час ходу: до { $time }
app-stop-offer = Є пропозиція зупинити гру
app-time-low = Ваш час спливає.
app-result-over = Кінець гри
app-result-draw = Нічия
app-result-you-win = Ви перемогли!
app-result-winner = { $count ->
    [1] Перемагає { $names }!
   *[other] Перше місце ділять: { $names }
}
app-place = Місце { $place }
app-rating = рейтинг { $rating }
app-show-table = До столу
app-show-result = До підсумків
app-next-game = Почалася ваша наступна партія.
