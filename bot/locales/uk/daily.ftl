command-daily = Роздача дня
command-daily-group = Роздача дня та найкращі результати
button-daily = 📅 Роздача дня
button-daily-continue = { $game } · дограти
button-daily-finish = { $icon } Дограти вчорашню
button-daily-review = { $icon } Розбір
button-daily-export = { $icon } Файл
button-daily-share = 📣 Поділитися
daily-title = Роздача дня, { $date }
daily-pitch = Однакові карти й однакові боти для всіх. По одній спробі в кожній грі, без порад і без рейтингу.
daily-open = Ще не зіграно.
daily-running = Триває.
daily-used = Спробу використано, місця в заліку немає.
daily-place = { $place ->
    [1] Перемога
   *[other] Місце { $place } з { $seats }
}
daily-draw = Нічия
daily-rank = { $players ->
    [1] Більше ніхто її не дограв.
   *[other] Серед усіх гравців: <b>№ { $rank }</b> з { $players }
}
daily-group-rank = { $group }: <b>№ { $rank }</b> з { $players }
daily-yesterday = <b>Учора</b>
daily-yesterday-buttons = «Розбір» і «Файл» нижче — за вчора.
daily-streak = 🔥 Серія: <b>{ $count }</b> { $count ->
    [one] день
    [few] дні
    [many] днів
   *[other] днів
}
daily-no-streak = Дограйте роздачу, щоб почати серію
daily-best = рекорд — { $count }
daily-next = Наступна роздача: { $time }
daily-in-groups = Надішліть /daily у групі, щоб помірятися з друзями.
daily-nobody = Тут іще немає результатів.
daily-group-how = Натисніть на гру, щоб зіграти в особистому чаті або додати сюди свій результат.
daily-clock = 📅 роздача дня, кінець заліку: { $time }
daily-leave = Це ваша єдина спроба в цій роздачі дня. Вона закінчиться без результату.
daily-result-rank = { $players ->
    [1] Ви дограли цю роздачу раніше за всіх.
   *[other] На момент фінішу ви були <b>№ { $rank }</b> з { $players }.
}
daily-result-late = День скінчився раніше, ніж ви дограли, тож партія не йде в залік.
daily-result-unfinished = Ви не дограли цю партію, тож вона не йде в залік.
daily-result-rewound = Партію відновлено з давнішої копії, тож вона не йде в залік.
daily-result-secret = 🔒 Розбір і файл партії із зерном тасування відкриються наприкінці дня: { $time }
refusal-daily-tried = Сьогоднішню спробу в цій грі ви вже використали. Нова роздача — опівночі за UTC.
refusal-daily-table = Роздачу дня не можна зупинити чи почати спочатку. Вона на вас зачекає. Або надішліть /leave — і втратите спробу.
refusal-daily-secret = Інші ще грають цю роздачу. Розбір і файл партії відкриються опівночі за UTC, менш ніж за { $hours } год.
