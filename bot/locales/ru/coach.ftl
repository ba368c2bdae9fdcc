## Hints: plain text. With a move and a reason they must fit a pop-up of 200 characters.

button-hint = 💡 Совет
hint-text = 💡 Совет: { $move }.
hint-coming = Тренер думает…
hint-coming-to-board = Тренер думает. Через пару секунд нажмите «{ LABEL("button-hint") }» ещё раз: ответ увидите только вы.
hint-failed = 💡 На этот раз тренер не смог подсказать. Извините!
refusal-no-hints = Подсказки есть только в игре с одними ботами, кроме турниров и расклада дня.

## The review

button-review = 🎓 Разбор
review-coming = Тренер разбирает вашу партию…
review-coming-to-dm = Тренер разбирает вашу партию. Разбор придёт в личные сообщения.
review-title = 🎓 <b>Разбор партии</b> · { $game }
review-mistakes = { $count ->
    [1] Одно решение снизило ваши шансы на победу:
   *[other] Эти решения сильнее всего снизили ваши шансы на победу:
}
review-no-mistakes = Тренер не нашёл у вас ошибок. Отличная игра!
review-no-decisions = Разбирать нечего: в этой партии вам не пришлось выбирать ход.
review-played = Ваш выбор: { $move } → { $chance }%
review-better = Лучше: <b>{ $move }</b> → { $chance }%
review-estimates = Шансы — это оценка, и в ней учтено только то, что вы могли видеть в тот момент.
review-only-last = Партия была долгой, поэтому разобраны только последние решения: { $count }.
review-chart = Ваши шансы на победу
review-caption = Оценка ваших шансов перед каждым решением. Пунктир — равные шансы.{ $marks ->
    [0] {""}
   *[other] {" "}Цифрами отмечены решения из разбора.
}
review-failed = Тренер не смог разобрать эту партию. Извините! Попробуйте нажать кнопку позже.
refusal-review-players-only = Тренер разбирает ваши собственные ходы, а вас за этим столом не было.
