button-replay = 🎞 Повтор
refusal-replay-players-only = Повтор можуть дивитися лише ті, хто грав у цій партії.
refusal-review-gone = Цей розбір застарів. Відкрийте повтор знову, щоб отримати новий.
app-replay = Повтор
app-replay-view = Чиї карти показати
app-replay-open = Усі карти видно
app-replay-as-you = Вашими очима
app-replay-as = Очима гравця { $name }
app-replay-back = Крок назад
app-replay-on = Крок уперед
app-replay-timeline = Перебіг партії
app-replay-thinking = Тренер розбирає вашу партію…
app-replay-unreviewed = Розбору цієї партії ще немає.
app-replay-review = Розбір
app-replay-found = { $count ->
    [0] Тренер не знайшов у ваших ходах помилок.
   *[other] Тренер позначив на графіку ваших шансів { $count } { $count ->
    [one] помилку
    [few] помилки
    [many] помилок
   *[other] помилок
}.
}
app-replay-how = Гортайте партію крок за кроком або ведіть пальцем по лінії внизу.
app-replay-played = Ви: { $move }
app-replay-better = Краще: { $move }
app-replay-sound = Тут ви зробили добрий хід.
app-replay-slip = Тут ви зіграли трохи неточно.
app-replay-chance = Шанси на перемогу: { $chance }%
app-replay-percent = { $chance }%
app-replay-next-mistake = Наступна помилка
app-replay-try-all = Виправити помилки
try-title = Помилка { $number } з { $count }
try-best = Правильно! Ваші шанси — { $chance }%, а в партії було { $played }%.
try-sound = Так, це теж добрий хід. Тренер радить { $move }.
try-answer = Тренер радить { $move }: { $chance }% проти { $played }% у партії.
try-wrong = Так у вас { $chance }%, а може бути { $best }%.
try-same = Як у партії: { $chance }%. А може бути { $best }%.
app-try = Переграти
app-try-task = Тут ви помилилися. Знайдіть кращий хід.
app-try-answer = Відповідь
app-try-done = Готово
app-try-rival = Суперник { $number }
