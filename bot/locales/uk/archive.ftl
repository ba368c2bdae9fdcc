archive-tpast = 🗂 <b>Минулі турніри й ліги</b>
archive-tseasons = 📊 <b>Сезони</b>
archive-no-tpast = Тут ще нічого не дограли до результату.
archive-no-tseasons = Поки немає. Сезон підсумовує результати турніру чи ліги, що повторюються.
archive-results = Результати за { $date }
season-leaders = Попереду: { $names }
season-champions = 🏆 <b>{ $count ->
    [1] Чемпіон
   *[other] Чемпіони
}:</b> { $names }
season-closed-on = Закрито { $date }
season-confirm = Закрити цей сезон? { $champion ->
    [yes] Лідер стане його чемпіоном
   *[no] Чемпіона в ньому не буде
}, а новий сезон почнеться з нуля. Скасувати це не можна. Розклад лишається, а змагання, що триває, піде в залік нового сезону.
season-now-closed = 🏁 Сезон { $number } закрито. Подальші результати йдуть у залік сезону { $next }.
button-archive = 🗂 Архів і сезони
button-archive-seasons = 📊 Сезони
button-season-close = 🏁 Закрити сезон
answer-archive-event = Зараз надішлю таблицю.
refusal-season-closed = Цей сезон уже закрито.
