archive-tpast = 🗂 <b>Прошедшие турниры и лиги</b>
archive-tseasons = 📊 <b>Сезоны</b>
archive-no-tpast = Здесь пока ничего не доиграно до итогов.
archive-no-tseasons = Пока ни одного. Сезон складывает результаты регулярного турнира или лиги.
archive-results = Результаты за { $date }
season-leaders = Впереди: { $names }
season-champions = 🏆 <b>{ $count ->
    [1] Чемпион
   *[other] Чемпионы
}:</b> { $names }
season-closed-on = Закрыт { $date }
season-confirm = Закрыть этот сезон? { $champion ->
    [yes] Лидер станет чемпионом
   *[no] Чемпиона в нём не будет
}, а новый сезон начнётся с нуля. Отменить это нельзя. Расписание сохранится, а идущее соревнование попадёт в новый сезон.
season-now-closed = 🏁 Сезон { $number } закрыт. Следующие результаты пойдут в сезон { $next }.
button-archive = 🗂 Прошлые итоги и сезоны
button-archive-seasons = 📊 Сезоны
button-season-close = 🏁 Закрыть сезон
answer-archive-event = Отправляю таблицу.
refusal-season-closed = Этот сезон уже закрыт.
