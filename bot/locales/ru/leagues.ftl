league-title = Лига
command-league = Открыть лигу на несколько дней, для организаторов
table-in-league = лига
league-pace = Каждый играет с каждым, все партии идут одновременно, на ход даётся <b>{ $turn }</b>. Если участников не больше { $most }, партии идут один на один, иначе — за общими столами.
league-length = Лига кончается с последней партией и может занять <b>{ $time }</b>. Выходные ({ $days } на игрока) и мои простои продлевают этот срок.
league-unfinished = Партии, не доигранные к сроку, доиграют боты.
league-repeats = 🔁 Сезон: когда эта лига закончится, откроется запись на следующую.
league-progress = сыграно партий: { $done } из { $games }
league-ends = 🏁 Крайний срок: { $time }.
league-warning = ⚠️ <b>Близится крайний срок: { $time }.</b>
league-digest = новости дня
league-digest-more = … и ещё { $count }
league-called-off = Никто не записался, и лига не состоялась.
league-card-opened = Запись в лигу открыта.
league-moved-up = Освободилось место, и вы перешли из листа ожидания в лигу.
answer-league-entered = Вы записались в лигу. Партии придут в наш личный чат.
league-days = { $count ->
    [one] { $count } день
    [few] { $count } дня
   *[many] { $count } дней
}
league-days-off = { $count ->
    [0] Вы истратили все выходные.
    [one] У вас остался { $count } выходной. Он сразу остановит ваши часы, и отменить его нельзя.
    [few] У вас осталось { $count } выходных. Они сразу остановят ваши часы, и отменить их нельзя.
   *[many] У вас осталось { $count } выходных. Они сразу остановят ваши часы, и отменить их нельзя.
}
league-off-until = 🏖 Ваши выходные — до { $time }. До тех пор ваши часы стоят, но ходить можно.
league-night = 🌙 С { $night } до { $morning } ({ $zone }) я вас не беспокою.
league-no-zone = 🌙 Выберите часовой пояс, и я не стану беспокоить вас ночью.
league-zone-chosen = 🌙 Выбран часовой пояс: { $zone }. Ночью напоминаний о лиге не будет.
agenda-waiting = { $count ->
    [0] ✅ Вашего хода никто не ждёт.
    [one] 👉 <b>Ваш ход в { $count } партии:</b>
    [few] 👉 <b>Ваш ход в { $count } партиях:</b>
   *[many] 👉 <b>Ваш ход в { $count } партиях:</b>
}
agenda-others = { $count ->
    [one] В { $count } партии ход за соперником.
    [few] В { $count } партиях ход за соперниками.
   *[many] В { $count } партиях ход за соперниками.
}
agenda-by = срок: { $time }
agenda-closed = Сейчас у вас нет партий в лигах. Результаты сыгранных — в /games.
button-next-league-game = ⏭ Дальше
button-league-games = 🃏 Мои партии
button-league-own = 🏖 Выходные и прочее
answer-league-started = Лига началась.
answer-league-left = Вы вышли из лиги.
league-withdrew = { answer-league-left }
answer-league-already-open = Запись в такую лигу уже открыта. Она ниже.
refusal-league-over = Эта лига закончилась.
refusal-league-usage = Укажите одну игру и, если нужно, название в кавычках: /league { GAME(1) } «Зимний кубок». Дата и темп выбираются кнопками.
refusal-nobody-entered = Пока никто не записался.
refusal-league-not-entered = Вы не играете в этой лиге.
refusal-league-no-computer = В этой лиге нет ботов.
refusal-league-already-off = У вас уже идут выходные.
refusal-league-no-days-off = Столько выходных у вас не осталось.
refusal-no-other-game = В других партиях лиги вашего хода не ждут.
refusal-too-many-leagues = В этой группе уже { $most } лиги. Дождитесь, когда одна закончится.
refusal-league-already-entered = Вы уже записаны в эту лигу.
refusal-league-join-in-group = Чтобы записаться в эту лигу, нажмите «{ LABEL("button-join") }» под объявлением в группе.
refusal-league-stop = Открытых столов здесь нет. Лигу может закрыть организатор кнопкой «{ LABEL("button-event-manage") }» под её сообщением. Найти его поможет /tournaments.
refusal-league-table = Партию лиги нельзя остановить. Из неё можно выйти командой /leave, но это техническое поражение.
answer-league-waiting = Мест нет, и вы в листе ожидания под номером { $place }. Вы сыграете, если место освободится до начала.
