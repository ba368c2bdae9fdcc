game-in-text = «{ $game }»
rules-basic = базовые
level-random = наугад
level-easy = новичок
level-medium = любитель
level-hard = мастер
computer-name = { $name ->
    [Owl] Сова
    [Fox] Лиса
    [Badger] Барсук
    [Lynx] Рысь
    [Otter] Выдра
    [Raven] Ворон
    [Beaver] Бобр
    [Heron] Цапля
    [Hedgehog] Ёж
    [Wolf] Волк
    [Bison] Зубр
    [Magpie] Сорока
    [Panda] Панда
    [Tiger] Тигр
    [Falcon] Сокол
    [Walrus] Морж
    [Elk] Лось
    [Hare] Заяц
    [Crane] Журавль
    [Lemur] Лемур
    [Gecko] Геккон
    [Koala] Коала
    [Llama] Лама
    [Orca] Косатка
    [Puma] Пума
    [Robin] Зарянка
    [Seal] Тюлень
    [Swan] Лебедь
    [Toucan] Тукан
    [Yak] Як
    [Zebra] Зебра
    [Mole] Крот
   *[other] { $name }
}
seat-timed-out = ⌛ сходил бот
seat-left = 🚪 вне игры
seat-removed = 🚪 снятие
series-game = партия { $number }
duration-seconds = { $count } с
duration-minutes = { $count } мин
duration-hours = { $count } ч
page-back = ‹ Назад

## Buttons

button-join = ➕ Играю
button-leave = 🚪 Выйти
button-add-computer = Добавить бота
button-remove-computer = Убрать бота
button-start = ▶️ Начать
button-my-hand = Мои карты
button-table-rules = 📖 Правила
button-rematch = 🔁 Реванш
button-new-table = Открыть новый стол
button-next-game = 🔔 Позвать на следующую игру
button-mute = 🔕 Играть только в группе
button-unmute = 🔔 Показывать карты здесь

## The lobby

lobby-players = <b>Игроки</b> ({ $count } из { $most })
lobby-invited = Чтобы остаться, нажмите «Играю»: { $names }
lobby-needs-players = Дождитесь друзей или добавьте бота.
lobby-ready = Все в сборе? Нажмите «Начать».
lobby-expired = Игру так и не начали, и стол закрылся.
lobby-stopped = Стол закрыт.
lobby-deserted = Все разошлись, и стол закрылся.
lobby-failed = У нас что-то сломалось, стол пришлось закрыть.
answer-joined = Вы за столом.
answer-computer-added = { $name } садится за стол.
answer-computer-removed = Одним ботом меньше.
answer-turn-time = Теперь на ход даётся { $time }.
answer-level = Уровень ботов: { $level }.
answer-started = Карты розданы.
answer-opened = Стол открыт.
answer-rematch = Вы в игре. Новый стол — ниже.
answer-following = Буду писать вам, когда здесь открывают стол, но не чаще раза в { $hours } ч. Отключить можно кнопкой в любом таком сообщении.
following-confirmed = 🔔 Буду писать сюда, когда в той группе открывают стол, но не чаще раза в { $hours } ч. Отключить можно кнопкой в любом таком сообщении.
button-unfollow = 🔕 Больше не звать
answer-unfollowed = Больше не буду звать вас в ту группу. Если передумаете, нажмите там 🔔 под итогами партии.
next-game-open = В чате <b>{ $chat }</b> открыли стол, заходите! Игра: { $game }

## At the table

table-clock = ⏱ { $time } на ход
table-deadline = ⏱ Срок хода: { $time }
table-hash =
    🔒 Карты перетасованы до первого хода. В записи партии будет ключ тасовки, а вот его SHA-256:
    <code>{ $hash }</code>
table-event-round = турнир, тур { $round }
table-hurried = ⌛ Время вышло. Партию доигрывают боты.
panel-left = Вы вышли из-за этого стола.
panel-muted = Больше не пишу сюда. Играйте кнопками в группе.
panel-in-lobby = Вы за столом. Когда игра начнётся, карты придут сюда.
answer-left = Вы вышли из-за стола.
answer-muted = Больше не пишу сюда. Играйте в группе.
answer-panel = Ваши карты — ниже.

## The result

result-over = игра окончена
result-winner = { $count ->
    [1] 🏆 <b>Побеждает { $names }!</b>
   *[other] 🏆 <b>Первое место делят: { $names }</b>
}
result-series = Победы в серии: { $score }
result-forfeited = Партия закончилась техническим поражением.
result-stopped = Игру остановили, результата нет.
result-stopped-early = Игру остановили. У кого техническое поражение, те на последнем месте, остальные наравне.
result-no-winner = <b>Победителя нет.</b>
result-forfeit-left = 🏳 Последнее место за выход из игры: { $names }
result-forfeit-absent = 🏳 Последнее место за просроченные ходы: { $names }
result-unrated-friendly = Без рейтинга: партия была товарищеской.
result-unrated-removed = Партия не идёт в рейтинг: организатор исключил игрока.
result-unrated-rewound = Партия не идёт в рейтинг: её восстановили из более ранней копии, и карты могли быть известны.
result-unrated-unshown = Партия не идёт в рейтинг: мне не удалось показать игроку его ход.
result-unrated-nobody-moved = Партия не идёт в рейтинг: никто не сделал ни одного хода сам.
result-unrated-all-forfeited = Партия не идёт в рейтинг: техническое поражение получили все люди за столом.
result-deserted = Все вышли, игра закончилась без результата.
result-failed = У нас что-то сломалось. Игра окончена и в рейтинг не идёт.

## Menus

menu-which-game = Во что сыграем?
menu-which-to-leave = Из-за какого стола выйти?
menu-which-to-stop = Какой стол закрыть?
menu-other-topic = В этой теме сейчас не играют. Стол я показал заново в его теме.
menu-my-games = <b>Ваши игры</b>
menu-in-lobby = Ещё не началась
menu-waits-for-others = Ждём других
menu-waits-for-you = 👉 <b>Ваш ход</b>, срок: { $time }
menu-no-games = Сейчас у вас нет игр. Начнём?
menu-only-inline = Стол здесь — в сообщении, которое отправил игрок, и повторить его я не могу. Найдите его выше или напишите мне /hand в личном чате.
menu-no-tables = Здесь сейчас не играют. Начнём?
short-seconds = { $count }с
short-minutes = { $count }м
short-hours = { $count }ч
button-another-table = Открыть ещё один стол
button-leave-yes = 🏳 Да, выйти
button-leave-no = Нет, играю дальше
lobby-opener-starts = Когда все соберутся, игру начнёт { $name }.
answer-already-open = Стол для этой игры уже открыт. Он ниже.
answer-staying = Вы играете дальше.
answer-confirm = Подтвердите в сообщении.
leave-question = { $name }, выйти из этой партии? Вернуться в неё будет нельзя.
leave-forfeits = Выход — это техническое поражение и последнее место.
leave-ends = Партия закончится без результата.
leave-done = { $name } выходит из партии.
leave-dropped = { $name } остаётся за столом.
result-rating = рейтинг { $rating } (<b>{ $change }</b>)
result-forfeit-removed = 🏳 Последнее место после исключения организатором: { $names }
result-unrated-alone = Без рейтинга: для него нужны двое людей.
