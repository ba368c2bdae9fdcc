event-title = Турнир
event-decimal-mark = ,
event-in = через { $time }
event-days = { $count ->
    [one] { $count } день
    [few] { $count } дня
   *[many] { $count } дней
}
event-your-time = по вашему времени: { $time }
event-is-halted = ⏸ Приостановлен после сбоя
event-under-way = ▶️ Идёт сейчас
event-format = Каждый сыграет с каждым, { $tables ->
    [duel] один на один
   *[group] по 3–5 игроков за столом
}.
event-outlook = При { $players ->
    [one] { $players } участнике
   *[other] { $players } участниках
} это { $rounds ->
    [one] { $rounds } тур
    [few] { $rounds } тура
   *[many] { $rounds } туров
}, примерно { $time }.
event-clocks = ⏱ { $turn } на ход, тур — до { $cap }
event-entrants = Участников: { $count }

## Buttons

button-event-check-in = ✅ Отметиться
button-event-start = ▶️ Начать
button-event-manage = ⚙️ Управление
button-event-new = 🗓 Назначить турнир
button-event-yes = Да
button-event-crosstable = 🖼 Таблица встреч
button-event-season = 📊 Сезон
button-event-tables = { $tables ->
    [duel] 1 на 1
    [group] по 3–5
   *[auto] авто
}
button-event-watch = 👁 Смотреть
button-event-resume = ▶️ Продолжить
button-event-close = 🏁 Завершить как есть
button-event-withdraw = 🏳 Сняться

## The wizard

wizard-move-hint = Один день переносит только этот турнир. Повтор, например «Раз в неделю», задаёт новое расписание.
wizard-weekday = В какой день?
wizard-hour = В котором часу? Часовой пояс: { $zone }.
wizard-minute = Во сколько именно? Часовой пояс: { $zone }.
wizard-or-type = Можно и написать: <code>/{ $kind ->
    [arena] arena
   *[event] tournament
}@{ $bot } { GAME(0) } по пятницам в 20:00</code>
wizard-in = Через { $time }
wizard-days-choice = { $choice ->
    [today] Сегодня
    [tomorrow] Завтра
    [weekday] Другой день
    [daily] Каждый день
    [several] По дням недели
    [fortnightly] Раз в 2 недели
    [monthly] Раз в месяц
   *[weekly] Раз в неделю
}
wizard-weekday-choice = { $choice ->
    [day0] Пн
    [day1] Вт
    [day2] Ср
    [day3] Чт
    [day4] Пт
    [day5] Сб
   *[day6] Вс
}

## In the group

event-scheduled = ✅ Турнир назначен.
event-moved = ✅ Турнир перенесён.
event-to-be-announced = За { $time } до начала объявлю здесь запись.
event-invite = Чтобы записаться, нажмите «Играю». За { $time } до начала нужно будет отметиться. Партии идут в личном чате со мной.
event-check-in-open = 🔔 <b>Пора отметиться!</b> Сыграют только те, у кого стоит ✅. Кто записывается сейчас, отмечается сразу.
event-starting = Раздаю карты первого тура. Они придут вам в личный чат со мной.
event-round-of = Тур { $round } из { $rounds }
event-playing = Партии идут в личных чатах со мной.
event-pause = Тур окончен. Скоро следующий.
event-bye = ☕ { $name } отдыхает
event-standings = <b>Таблица</b>
event-struck = вне зачёта
event-final = Итоги
event-next = 🗓 Следующий: { $time }
event-next-below = Следующий:
event-moved-from = 🔀 <b>Турнир перенесён.</b> Прежнее время: { $time }.
event-early-sign-up = Запись на каждый турнир открывается, как только закончится предыдущий.
event-field-full = Все места заняты. Кто запишется сейчас, попадёт в лист ожидания.
event-waiting-list = <b>Лист ожидания:</b> { $names }
event-walkover = без игры
event-halted = ⏸ <b>Игротека не работала больше часа, и турнир приостановлен.</b> Простите! Все доигранные партии сохранены. Организатор может продолжить турнир или завершить его. Иначе он завершится сам, { $results ->
    [yes] с нынешней таблицей
   *[no] без итогов
}: { $time }
event-also-missed = Из-за простоя { $count ->
    [one] не состоялся ещё { $count } турнир
    [few] не состоялись ещё { $count } турнира
   *[many] не состоялись ещё { $count } турниров
}.
event-decided-resume = ▶️ Турнир возобновлён.
event-decided-close = 🏁 Турнир завершён.
event-false-start = На досрочный старт никто не пришёл, поэтому время турнира остаётся прежним.
event-called-off = Никто не отметился, и турнир не состоялся.
event-missed = { $count ->
    [1] В назначенное время Игротека не работала, и турнир не состоялся. Простите!
    [one] Игротека долго не работала, и { $count } турнир не состоялся. Простите!
    [few] Игротека долго не работала, и { $count } турнира не состоялись. Простите!
   *[many] Игротека долго не работала, и { $count } турниров не состоялись. Простите!
}
event-failed = У нас что-то сломалось, и турнир закончился без итогов. Простите!
event-files-forbidden = В этой группе мне нельзя отправлять файлы. Нажмите кнопку, и файл придёт в личный чат.
events-title = 🏆 <b>Турниры и лиги</b>
events-none = Здесь пока ничего не назначено. Организатор может назначить <b>турнир</b>, который играют за один присест, <b>арену</b>, куда можно прийти в любой момент, или <b>лигу</b> на несколько дней.
events-none-of-yours = Вы пока не участвуете в турнирах. Они проходят в группах: организатор назначает их командой /tournament.
season-title = Сезон { $number }
season-events = Очки за { $count ->
    [one] { $count } турнир
    [few] { $count } турнира
   *[many] { $count } турниров
}
season-points = очки: { $points }
season-played = { $count ->
    [one] { $count } турнир
    [few] { $count } турнира
   *[many] { $count } турниров
}
crosstable-player = Участник
crosstable-points = Очки
crosstable-sonneborn-berger = Бергер
crosstable-forfeit = техническое поражение
crosstable-encounter = очков поровну: сначала решают личные встречи
crosstable-struck = вне зачёта: сыграно меньше половины партий

## In a player's DM

entrant-invited = Вы играли в прошлый раз. Сыграете снова?
entrant-not-entered = Вас нет в списке. Если передумаете, запишитесь в группе.
entrant-entered = Вы в списке. За { $time } до начала попрошу отметиться.
entrant-check-in = 🔔 <b>Отметьтесь сейчас</b>, иначе начнём без вас.
entrant-checked-in = ✅ Вы отметились. Карты придут сюда.
entrant-waiting = Ваш номер в листе ожидания: { $place }.
entrant-will-check-in = Напишу, если место освободится, а за { $time } до начала попрошу отметиться.
entrant-waiting-checked-in = ✅ Вы отметились. Места тех, кто не отметится, достанутся листу ожидания.
entrant-moved-up = 🎉 <b>Место освободилось, и теперь оно ваше.</b>
entrant-no-place = Место не освободилось, и турнир начался без вас. До следующего раза!
entrant-after-the-others = когда доиграют остальные
entrant-last-games = Вы сыграли все свои партии. Итоги будут, когда доиграют остальные.
entrant-resumed = 🔔 <b>Организатор возобновил турнир.</b> Недоигранные партии начинаются с новой раздачи. Часы ждут вашего возвращения ещё { $time }. Ваша партия: /hand.
entrant-result = Тур { $round }: { $outcome ->
    [won] победа.
    [lost] поражение.
    [draw] ничья.
    [forfeit] техническое поражение.
    [walkover] техническая победа, без игры.
    [void] партия сорвалась по нашей вине, засчитана ничья.
   *[bye] вы отдыхали.
}
entrant-result-place = Тур { $round }: { $place }-е место из { $players } за вашим столом.
event-standing = В турнире у вас <b>{ $place }-е</b> место из { $players }. Очки: <b>{ $points }</b>.
entrant-rivals = Против вас: { $names }
entrant-bye = В этом туре вы отдыхаете.
entrant-walkover = Играть не с кем: вам засчитана техническая победа.
entrant-withdrawn = 🏳 После двух технических поражений подряд вы выбываете из турнира. До следующего раза!
event-withdrew = 🏳 Вы больше не участвуете в этом турнире. До следующего раза!
entrant-late = Вы не отметились, и турнир начался без вас. До следующего раза!
entrant-recall = 🔔 <b>У нас был сбой, но турнир продолжается.</b> Простите! Часы ждут вашего возвращения ещё { $time }. Ваша партия: /hand.
entrant-recall-step = 🔔 <b>У нас сбилось время, но турнир продолжается.</b> На всякий случай часы ждут вашего хода ещё { $time }. Ваша партия: /hand.
entrant-suspended = Я больше не могу играть в этой группе, поэтому турнира не будет. Если меня вернут, там можно будет записаться заново.

## Answers to taps

answer-event-entered = Вы в списке. Я напомню, когда нужно будет отметиться.
answer-event-checked-in = Вы отметились. Карты придут в личный чат.
answer-event-open-dm = Партии идут в личном чате со мной. Нажмите там кнопку внизу экрана, и вы в списке.
answer-event-waiting = Все места заняты. Ваш номер в листе ожидания: { $place }. Напишу, если место освободится.
answer-sign-up-open = Запись открыта.
answer-event-left = Вас больше нет в списке.
answer-event-computer = { $name } теперь в списке.
answer-event-removed = { $name } больше не участвует.
answer-event-started = Турнир начинается.
answer-event-short-check-in = Никто ещё не записался, поэтому сначала объявлю короткий сбор.
answer-event-confirm = Подтвердите ниже.
answer-event-no-table = Сейчас у вас нет партии.
answer-chosen-already = Это уже выбрано.
answer-event-file = Отправляю файл.

## Refusals

refusal-admins-schedule = Назначить турнир может только администратор чата. Что уже назначено: /tournaments.
refusal-too-many-events = Турниров в этом чате уже { $most }. Сначала отмените какой-нибудь: /tournaments.
refusal-event-exists = Такой турнир уже назначен: /tournaments.
refusal-double-tap = Похоже на двойное нажатие, поэтому засчитано только первое. Если это не случайность, нажмите ещё раз.
refusal-draft-gone = Эти кнопки устарели. Посмотрите /tournaments или начните заново: /tournament.
refusal-event-over = Этот турнир уже прошёл или отменён. Что дальше: /tournaments.
refusal-event-other-chat = Этот турнир из другого чата.
refusal-event-not-open = Запись на этот турнир ещё не открыта.
refusal-event-started = Этот турнир уже начался.
refusal-event-stop = Здесь идёт турнир. Закончить его может организатор: /tournaments, затем ⚙️.
refusal-event-full = Мест больше нет: участников уже { $most }.
refusal-event-waiting-list-full = Мест больше нет, и лист ожидания тоже заполнен.
refusal-event-already-waiting = Вы уже в листе ожидания, ваш номер: { $place }.
refusal-event-not-halted = Этот турнир уже возобновлён.
refusal-event-already-entered = Вы уже в списке. Я напомню, когда нужно будет отметиться.
refusal-event-already-checked-in = Вы уже отметились.
refusal-event-not-entered = Вы не участвуете в этом турнире.
refusal-event-already-out = Этот игрок уже не участвует.
refusal-event-join-in-group = Вы не участвуете в этом турнире. Чтобы записаться, нажмите «{ LABEL("button-join") }» под объявлением в группе.
refusal-event-nobody-checked-in = Пока никто не отметился, начинать не с кем.
refusal-season-empty = Сезон начнётся, когда будет сыгран его первый турнир.
refusal-unknown-format = Не знаю формата «{ $tables }». Есть «дуэль» и «группы».
refusal-field-size = В этом формате участников должно быть от { $least } до { $most }.
refusal-two-games = В турнире одна игра, а названы две. Например: /tournament { GAME(0) } 20:00
refusal-two-formats = Выберите что-то одно: «дуэль» или «группы». Например: /tournament { GAME(1) } дуэль 20:00
refusal-phrase-too-long = Слишком длинно, предел — { $most ->
    [one] { $most } знак
    [few] { $most } знака
   *[many] { $most } знаков
}. Хватит нескольких слов: /tournament { GAME(0) } по пятницам в 20:00
refusal-word-unclear = Не понимаю «{ $word }». Попробуйте так: /tournament { GAME(0) } по пятницам в 20:00 или /tournament { GAME(1) } через 10 минут. Просто /tournament покажет кнопки.
refusal-time-missing = Во сколько начинаем? Укажите время: /tournament { GAME(0) } в пятницу в 20:00
refusal-weekday-missing = Как часто? Назовите день: /tournament { GAME(0) } по пятницам в 20:00 или /tournament { GAME(0) } каждый день в 20:00
refusal-time-impossible = Времени { $time } не бывает: в сутках часы идут с 00:00 до 23:59. Например: /tournament { GAME(0) } 20:00
refusal-date-impossible = Даты { $date } не бывает. Сначала день, потом месяц: /tournament { GAME(0) } 31.12 20:00
refusal-time-conflict = Здесь названы разные дни или разное время, а нужно что-то одно. Например: /tournament { GAME(0) } в пятницу в 20:00
refusal-time-past = Это время уже прошло: { $date }, { $time }. Выберите попозже: /tournament { GAME(0) } завтра в { $time }
refusal-time-skipped = В поясе { $zone } { $date } часы переводят вперёд, и { $time } не наступит. Выберите время на час позже.
refusal-time-too-far = Турнир можно назначить не дальше чем на { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[many] { $days } дней
} вперёд. Выберите день поближе: /tournament { GAME(0) } в пятницу в 20:00
refusal-zone-needed = Сначала нужен часовой пояс чата. Выберите его в /settings или напишите так: /tournament { GAME(1) } через 10 минут
refusal-zone-unknown = Не знаю часового пояса «{ $zone }». Выберите другой в /settings.
