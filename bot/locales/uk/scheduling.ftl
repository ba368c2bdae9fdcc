refusal-name-too-long = У цій назві { $length } { $length ->
    [one] символ
    [few] символи
    [many] символів
   *[other] символів
}, а я можу показати { $most }. Скоротіть її, будь ласка.
refusal-name-unclosed = Бракує лапок. Вони мають бути з обох боків назви: "Кубок родини".
refusal-two-names = Бачу дві назви в лапках, а потрібна одна: "Кубок родини".
refusal-name-missing = Візьміть нову назву в лапки й нічого не пишіть після неї: /{ $command } rename "Кубок родини"
refusal-name-not-text = Назва має бути текстом. Дайте відповідь на моє запитання ще раз.
refusal-nothing-to-rename = { $command ->
    [arena] Тут не заплановано жодної арени.
    [league] Тут не відкрито жодної ліги.
   *[tournament] Тут не заплановано ні турнірів, ні ліг.
} Новому змаганню можна одразу дати назву: /{ $command } "Кубок родини"
rename-which = Що перейменувати?
rename-done = ✅ Назву змінено.
wizard-title = 🏆 <b>{ $kind ->
    [arena] Нова арена
    [league] Нова ліга
   *[event] Новий турнір
}</b>
wizard-move = 🗓 <b>{ $kind ->
    [arena] Новий час арени
    [league] Новий початок ліги
   *[event] Новий час турніру
}</b>
wizard-game = { $kind ->
    [arena] Партії йдуть одна за одною, доки не спливе час. Можна долучатися пізніше й робити перерви.
    [league] Кожен грає з кожним протягом днів чи тижнів і ходить, коли зручно.
   *[event] Кожен грає з кожним за один раз, у призначений час.
} У що граємо?
wizard-days = { $kind ->
    [league] Коли почнуться партії? Доти триватиме запис.
   *[event] Коли?
}
wizard-pace = { option-pace-question } Якщо вагаєтеся, беріть 24 год.
wizard-a-move = { $time } на хід
refusal-wizard-moved-on = Ця кнопка — від попереднього запитання. Погляньте ще раз.
refusal-nothing-ticked = Ще не позначено жодного дня.
wizard-now-at = Зараз призначено: { $time }.
wizard-reading = Це можна зрозуміти по-різному. Що ви маєте на увазі?
wizard-weekdays = У які дні? Позначте їх і натисніть «{ LABEL("wizard-done") }».
wizard-date = Якого числа?
wizard-first-date = Якого числа вперше?
wizard-monthly = У який день кожного місяця?
wizard-from = з { $date }
wizard-done = Готово
wizard-cancel = Скасувати
wizard-cancelled = Скасовано. Нічого не змінилося.
refusal-date-past = Цей день уже минув: { $date }. Виберіть пізніший: /tournament { GAME(0) } tomorrow 20:00
refusal-time-mismatch = { $time } не припадає на названу пору доби. Напишіть у 24-годинному форматі: /tournament { GAME(0) } 20:00
refusal-repeat-unclear = Для щомісячного турніру потрібен один день і час того самого дня: /tournament { GAME(0) } every first friday 20:00
repeat-at = 🔁 { $days }, { $time }
repeat-or-last-day = { $repeat }, а в коротшому місяці — останнього дня
repeat-daily = { $count ->
    [1] Щодня
   *[other] Раз на { $count } { $count ->
    [one] день
    [few] дні
    [many] днів
   *[other] днів
}
}
repeat-weekly = { $count ->
    [1] Щотижня
   *[other] Раз на { $count } { $count ->
    [one] тиждень
    [few] тижні
    [many] тижнів
   *[other] тижнів
}
}
repeat-monthly = { $count ->
    [1] Щомісяця
   *[other] Раз на { $count } { $count ->
    [one] місяць
    [few] місяці
    [many] місяців
   *[other] місяців
}
}
repeat-on = { $period }, { $days }
repeat-on-weekdays = { $period }: { $days }
repeat-every-weekday = Щотижня: { $days }
repeat-working-days = З понеділка до п’ятниці
repeat-weekends = Щосуботи й щонеділі
repeat-date = { $day }-го числа
repeat-last-day = останнього дня
repeat-nth-weekday = { $day ->
    [day0] { $nth ->
    [n1] першого
    [n2] другого
    [n3] третього
    [n4] четвертого
   *[last] останнього
} понеділка
    [day1] { $nth ->
    [n1] першого
    [n2] другого
    [n3] третього
    [n4] четвертого
   *[last] останнього
} вівторка
    [day2] { $nth ->
    [n1] першої
    [n2] другої
    [n3] третьої
    [n4] четвертої
   *[last] останньої
} середи
    [day3] { $nth ->
    [n1] першого
    [n2] другого
    [n3] третього
    [n4] четвертого
   *[last] останнього
} четверга
    [day4] { $nth ->
    [n1] першої
    [n2] другої
    [n3] третьої
    [n4] четвертої
   *[last] останньої
} п’ятниці
    [day5] { $nth ->
    [n1] першої
    [n2] другої
    [n3] третьої
    [n4] четвертої
   *[last] останньої
} суботи
   *[day6] { $nth ->
    [n1] першої
    [n2] другої
    [n3] третьої
    [n4] четвертої
   *[last] останньої
} неділі
}
repeat-weekday = { $day ->
    [day0] понеділок
    [day1] вівторок
    [day2] середа
    [day3] четвер
    [day4] п’ятниця
    [day5] субота
   *[day6] неділя
}
