button-replay = 🎞 Повтор
refusal-replay-players-only = Повтор этой партии могут открыть только её участники.
refusal-review-gone = Этот разбор устарел. Откройте повтор ещё раз, и тренер сделает новый.

## The replay

app-replay = Повтор
app-replay-view = Чьи карты показать
app-replay-open = Все карты открыты
app-replay-as-you = Вашими глазами
app-replay-as = Глазами игрока { $name }
app-replay-back = Шаг назад
app-replay-on = Шаг вперёд
app-replay-timeline = Ход партии
app-replay-thinking = Тренер разбирает вашу партию…
app-replay-unreviewed = Разбора этой партии пока нет.
app-replay-review = Разбор
app-replay-found = { $count ->
    [0] Тренер не нашёл у вас ошибок.
    [one] Тренер отметил на графике ваших шансов { $count } ошибку.
    [few] Тренер отметил на графике ваших шансов { $count } ошибки.
   *[many] Тренер отметил на графике ваших шансов { $count } ошибок.
}
app-replay-how = Листайте ходы стрелками или по шкале внизу.
app-replay-played = Вы: { $move }
app-replay-better = Лучше: { $move }
app-replay-sound = Здесь вы сыграли верно.
app-replay-slip = Здесь вы допустили неточность.
app-replay-chance = Ваши шансы на победу: { $chance }%
app-replay-percent = { $chance }%
app-replay-next-mistake = Следующая ошибка
app-replay-try-all = Работа над ошибками

## Trying a mistake again

try-title = Ошибка { $number } из { $count }
try-best = Верно! Шансы — { $chance }%, а в партии было { $played }%.
try-sound = Верно, так тоже можно! Выбор тренера: { $move }.
try-answer = Тренер советует: { $move }. Шансы — { $chance }%, а в партии было { $played }%.
try-wrong = Так шансы — { $chance }%, а можно получить { $best }%.
try-same = Как в партии: { $chance }%, а можно получить { $best }%.
app-try = Переиграть
app-try-task = Здесь вы ошиблись. Найдите ход получше.
app-try-answer = Показать ответ
app-try-done = Готово
app-try-rival = Соперник { $number }
