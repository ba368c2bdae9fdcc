command-daily = Расклад дня
command-daily-group = Расклад дня и лучшие в группе
button-daily = 📅 Расклад дня
button-daily-continue = { $game } · доиграть
button-daily-finish = { $icon } Доиграть вчерашний
button-daily-review = { $icon } Разбор
button-daily-export = { $icon } Запись
button-daily-share = 📣 Поделиться итогом

daily-title = Расклад дня, { $date }
daily-pitch = У всех одни и те же карты и одни и те же боты. В каждой игре одна попытка, без подсказок и рейтинга.
daily-open = Ещё не сыграно.
daily-running = Партия идёт.
daily-used = Попытка использована, в зачёт она не вошла.
daily-place = { $place ->
    [1] Победа
   *[other] { $place }-е место из { $seats }
}
daily-draw = Ничья
daily-rank = { $players ->
    [1] Больше никто не доиграл.
   *[other] Среди всех игроков: <b>№ { $rank }</b> из { $players }
}
daily-group-rank = { $group }: <b>№ { $rank }</b> из { $players }
daily-yesterday = <b>Вчера</b>
daily-yesterday-buttons = «Разбор» и «Запись» ниже — за вчера.
daily-streak = 🔥 Серия: <b>{ $count }</b> { $count ->
    [one] день
    [few] дня
   *[many] дней
}
daily-no-streak = Доиграйте расклад, и начнётся серия
daily-best = рекорд { $count }
daily-next = Следующий расклад: { $time }
daily-in-groups = Отправьте /daily в группу, чтобы сравнить итоги с друзьями.
daily-nobody = Здесь пока нет результатов.
daily-group-how = Нажмите на игру, чтобы сыграть в личном чате или добавить сюда свой результат.
daily-clock = 📅 расклад дня, зачёт до { $time }
daily-leave = Второй попытки в этом раскладе не будет. Партия закончится без результата.

daily-result-rank = { $players ->
    [1] Вы доиграли этот расклад раньше всех.
   *[other] На момент финиша вы <b>№ { $rank }</b> из { $players }.
}
daily-result-late = День закончился раньше партии, поэтому в зачёт она не идёт.
daily-result-unfinished = Вы не доиграли эту партию, поэтому в зачёт она не идёт.
daily-result-rewound = Эту партию восстановили из более ранней копии, поэтому в зачёт она не идёт.
daily-result-secret = 🔒 Разбор и запись с ключом тасовки открываются в конце дня: { $time }

refusal-daily-tried = Сегодняшняя попытка в этой игре уже использована. Новый расклад — в полночь по UTC.
refusal-daily-table = Расклад дня нельзя остановить или начать заново. Он вас подождёт. Можно выйти командой /leave, но попытка сгорит.
refusal-daily-secret = Этот расклад ещё играют другие. Разбор и запись откроются в полночь по UTC, до неё меньше { $hours } ч.
