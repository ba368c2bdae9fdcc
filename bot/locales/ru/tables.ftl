game-jungo = Джунго
game-geier = Коршун, прочь!
pitch-jungo = Избавьтесь от карт раньше всех. Менять их местами нельзя.
pitch-geier = Тайные ставки за призы. Равные ставки сгорают.
rules-basic = базовые
rules-box = полные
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
seat-away = (нет на месте, играет бот)
seat-timed-out = (время вышло, сходил бот)
seat-left = (вне игры, играет бот)
series-game = партия { $number }
duration-seconds = { $count } с
duration-minutes = { $count } мин
duration-hours = { $count } ч
page-more = Ещё ›
page-back = ‹ Назад

## Buttons

button-join = ➕ Играю
button-leave = 🚪 Выйти
button-add-computer = 🤖 Добавить бота
button-remove-computer = ➖ Убрать бота
button-start = ▶️ Начать
button-my-hand = 🃏 Мои карты
button-table-rules = 📖 Правила
button-rematch = 🔁 Реванш
button-new-table = Открыть новый стол
button-next-game = 🔔 Позвать меня на следующую игру
button-replace = 🤖 Подменить: { $name }
button-mute = 🔕 Не писать сюда
button-unmute = 🔔 Показывать карты здесь
button-back = 🙋 Я здесь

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
answer-rules-basic = Базовые правила: карта из колоды идёт в руку.
answer-rules-box = Полные правила: карту из колоды можно также сбросить или сразу сыграть.
answer-started = Карты розданы.
answer-opened = Стол открыт.
answer-rematch = Вы в игре. Новый стол — ниже.
answer-watching = Напишу вам один раз, когда здесь откроют стол.
watching-confirmed = 🔔 Напишу сюда один раз, когда в той группе откроют следующий стол.
next-game-open = В чате <b>{ $chat }</b> открыли стол, заходите! Игра: { $game }

## At the table

table-clock = ⏱ { $time } на ход
table-deadline = ⏱ Срок хода: { $time }
table-hash = 🔒 Хеш тасовки: <code>{ $hash }</code>
table-event-round = турнир, тур { $round }
table-hurried = ⌛ Время тура вышло. Партию доигрывают боты.
panel-left = Вы вышли из-за этого стола.
panel-muted = Больше не пишу сюда. Играйте кнопками в группе.
panel-away = 💤 <b>За вас играет бот.</b> Нажмите любую кнопку, чтобы вернуться.
panel-in-lobby = Вы за столом. Когда игра начнётся, карты придут сюда.
answer-left = Вы вышли из-за стола.
answer-back = С возвращением! Дальше играете вы.
answer-replaced = Пока { $name } не вернётся, ходить будет бот.
answer-muted = Больше не пишу сюда. Играйте в группе.
answer-panel = Ваши карты — ниже.
answer-stopped = Стол закрыт.

## The result

result-over = игра окончена
result-winner = { $count ->
    [1] 🏆 <b>Побеждает { $names }!</b>
   *[other] 🏆 <b>Первое место делят: { $names }</b>
}
result-series = Победы в серии: { $score }
result-seed =
    🔓 Ключ тасовки: <code>{ $seed }</code>
    Его SHA-256 — это хеш, показанный при раздаче: <code>{ $hash }</code>
result-forfeited = Партия закончилась техническим поражением.
result-stopped = Игру остановили, результата нет.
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
menu-no-tables = Здесь сейчас не играют. Начнём?
