## Names

refusal-name-too-long = Название слишком длинное: знаков в нём { $length }, а можно не больше { $most }.
refusal-name-unclosed = Не хватает кавычки. Название пишется между двумя: «Кубок семьи».
refusal-two-names = Я вижу два названия в кавычках, а нужно одно: «Кубок семьи».
refusal-name-missing = Напишите новое название в кавычках, и больше ничего: /{ $command } переименовать «Кубок семьи»
refusal-name-not-text = Название нужно написать текстом. Ответьте на мой вопрос ещё раз.
refusal-nothing-to-rename = { $command ->
    [arena] Здесь пока нет арен. Новой
    [league] Здесь пока нет лиг. Новой
   *[tournament] Здесь пока нет ни турниров, ни лиг. Новому турниру
} можно сразу дать название: /{ $command } «Кубок семьи»
rename-which = Что переименовать?
rename-done = ✅ Название изменено.

## The wizard

wizard-title = 🏆 <b>{ $kind ->
    [arena] Новая арена
    [league] Новая лига
   *[event] Новый турнир
}</b>
wizard-move = 🗓 <b>{ $kind ->
    [arena] Перенос арены
    [league] Перенос лиги
   *[event] Перенос турнира
}</b>
wizard-game = { $kind ->
    [arena] Партии идут одна за другой, пока не выйдет время. Можно опоздать и взять перерыв.
    [league] Каждый играет с каждым несколько дней или недель и ходит, когда удобно.
   *[event] Каждый играет с каждым за один присест, в назначенное время.
} Во что играем?
wizard-days = { $kind ->
    [league] Когда начнутся партии? До тех пор будет идти запись.
   *[event] Когда?
}
wizard-pace = { option-pace-question } Обычно берут 24 ч.
wizard-a-move = { $time } на ход
refusal-wizard-moved-on = Эта кнопка от прошлого вопроса. Взгляните ещё раз.
refusal-nothing-ticked = Пока не отмечен ни один день.
wizard-now-at = Сейчас назначено: { $time }.
wizard-reading = Это можно понять по-разному. Что вы имели в виду?
wizard-weekdays = По каким дням? Отметьте их и нажмите «{ LABEL("wizard-done") }».
wizard-date = Какого числа?
wizard-first-date = Какого числа первый турнир?
wizard-monthly = В какой день месяца повторять?
wizard-from = с { $date }
wizard-done = Готово
wizard-cancel = Отмена
wizard-cancelled = Отменено. Ничего не изменилось.
refusal-date-past = Этот день уже прошёл: { $date }. Выберите попозже: /tournament { GAME(0) } завтра в 20:00
refusal-time-mismatch = { $time } не подходит к названному времени суток. Напишите в 24-часовом формате: /tournament { GAME(0) } 20:00
refusal-repeat-unclear = Для ежемесячного турнира нужен один день и время в этот же день: /tournament { GAME(0) } каждую первую пятницу в 20:00

## Repeats

repeat-at = 🔁 { $days } в { $time }
repeat-or-last-day = { $repeat }, а если месяц короче — в его последний день
repeat-daily = { $count ->
    [1] Каждый день
    [one] Раз в { $count } день
    [few] Раз в { $count } дня
   *[many] Раз в { $count } дней
}
repeat-weekly = { $count ->
    [1] Раз в неделю
    [one] Раз в { $count } неделю
    [few] Раз в { $count } недели
   *[many] Раз в { $count } недель
}
repeat-monthly = { $count ->
    [1] Раз в месяц
    [one] Раз в { $count } месяц
    [few] Раз в { $count } месяца
   *[many] Раз в { $count } месяцев
}
repeat-on = { $period }, { $days }
repeat-on-weekdays = { $period } по { $days }
repeat-every-weekday = По { $days }
repeat-working-days = По будням
repeat-weekends = По выходным
repeat-date = { $day }-го числа
repeat-last-day = в последний день
repeat-nth-weekday = { $nth ->
    [n1] { $day ->
        [day2] в первую
        [day4] в первую
        [day5] в первую
        [day6] в первое
       *[other] в первый
    }
    [n2] { $day ->
        [day2] во вторую
        [day4] во вторую
        [day5] во вторую
        [day6] во второе
       *[other] во второй
    }
    [n3] { $day ->
        [day2] в третью
        [day4] в третью
        [day5] в третью
        [day6] в третье
       *[other] в третий
    }
    [n4] { $day ->
        [day2] в четвёртую
        [day4] в четвёртую
        [day5] в четвёртую
        [day6] в четвёртое
       *[other] в четвёртый
    }
   *[last] { $day ->
        [day2] в последнюю
        [day4] в последнюю
        [day5] в последнюю
        [day6] в последнее
       *[other] в последний
    }
} { $day ->
    [day0] понедельник
    [day1] вторник
    [day2] среду
    [day3] четверг
    [day4] пятницу
    [day5] субботу
   *[day6] воскресенье
}
repeat-weekday = { $day ->
    [day0] понедельникам
    [day1] вторникам
    [day2] средам
    [day3] четвергам
    [day4] пятницам
    [day5] субботам
   *[day6] воскресеньям
}
