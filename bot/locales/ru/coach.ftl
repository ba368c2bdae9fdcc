## Hints: plain text. With a move and a reason they must fit a pop-up of 200 characters.

button-hint = 💡 Подсказка
hint-text = 💡 Совет: { $move }.
hint-coming = Тренер думает…
hint-coming-to-board = Тренер думает. Через пару секунд нажмите «Подсказка» ещё раз: ответ увидите только вы.
hint-failed = 💡 На этот раз тренер не смог подсказать. Извините!
refusal-no-hints = Подсказки есть только в игре с одними ботами и не в турнире.

## A move in words

move-bid = поставить { $card }
move-play = сыграть { $cards }
move-play-at = сыграть { $cards } (с { $position }-й карты)
move-jungo = объявить «Джунго!» и сыграть { $cards }
move-jungo-at = объявить «Джунго!» и сыграть { $cards } (с { $position }-й карты)
move-draw = тянуть карту
move-take = забрать { $cards }
move-discard = сбросить { $cards }
move-place-first = вставить { $card } в начало
move-place-last = вставить { $card } в конец
move-place-between = вставить { $card } между { $left } и { $right }
move-place-at = вставить { $card } между { $left } и { $right }, на { $position }-е место
situation-geier = На кону { $pot }. Ваши карты: { $cards }
situation-jungo = Ваши карты: { $cards }
situation-jungo-table = На столе: { $cards }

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
review-at-geier = Раунд { $turn }
review-at-jungo = Ход { $turn }
review-played = Ваш выбор: { $move } → { $chance }%
review-better = Лучше: <b>{ $move }</b> → { $chance }%
review-estimates = Шансы — это оценка, и в ней учтено только то, что вы могли видеть в тот момент.
review-only-last = Партия была долгой, поэтому разобраны только последние решения: { $count }.
review-chart = Ваши шансы на победу
review-chart-geier = раунд
review-chart-jungo = ход
review-caption = Оценка ваших шансов перед каждым решением. Пунктир — равные шансы.{ $marks ->
    [0] {""}
   *[other] {" "}Цифрами отмечены решения из разбора.
}
review-failed = Тренер не смог разобрать эту партию. Извините! Попробуйте нажать кнопку позже.
refusal-review-players-only = Тренер разбирает ваши собственные ходы, а вас за этим столом не было.
