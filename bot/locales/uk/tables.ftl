game-in-text = «{ $game }»
rules-basic = базова гра
level-random = навмання
level-easy = новачок
level-medium = аматор
level-hard = майстер
computer-name = { $name ->
    [Owl] Сова
    [Fox] Лис
    [Badger] Борсук
    [Lynx] Рись
    [Otter] Видра
    [Raven] Крук
    [Beaver] Бобер
    [Heron] Чапля
    [Hedgehog] Їжак
    [Wolf] Вовк
    [Bison] Зубр
    [Magpie] Сорока
    [Panda] Панда
    [Tiger] Тигр
    [Falcon] Сокіл
    [Walrus] Морж
    [Elk] Лось
    [Hare] Заєць
    [Crane] Журавель
    [Lemur] Лемур
    [Gecko] Гекон
    [Koala] Коала
    [Llama] Лама
    [Orca] Косатка
    [Puma] Пума
    [Robin] Вільшанка
    [Seal] Тюлень
    [Swan] Лебідь
    [Toucan] Тукан
    [Yak] Буйвіл
    [Zebra] Зебра
    [Mole] Кріт
   *[other] { $name }
}
seat-timed-out = ⌛ час вичерпано
seat-left = 🚪 поза грою
seat-removed = 🚪 знято
series-game = партія { $number }
duration-seconds = { $count } с
duration-minutes = { $count } хв
duration-hours = { $count } год
page-back = ‹ Назад
button-join = ➕ Граю
button-leave = 🚪 Вийти
button-add-computer = Додати бота
button-remove-computer = Прибрати бота
button-start = ▶️ Почати
button-my-hand = 🃏 Мої карти
button-table-rules = 📖 Правила
button-rematch = 🔁 Реванш
button-new-table = Новий стіл
button-next-game = 🔔 Сповістити про нову гру
button-mute = 🔕 Грати лише в групі
button-unmute = 🔔 Показувати карти тут
lobby-players = <b>Гравці</b> ({ $count } з { $most })
lobby-invited = Натисніть «Граю», щоб лишитися: { $names }
lobby-needs-players = Зачекайте на друга або додайте бота.
lobby-ready = Натисніть «Почати», коли всі зберуться.
lobby-expired = Партію ніхто не почав, тож стіл закрито.
lobby-stopped = Стіл закрито.
lobby-deserted = Усі розійшлися, тож стіл закрито.
lobby-failed = У нас стався збій, і стіл закрито.
answer-joined = Ви у грі.
answer-computer-added = { $name } сідає за стіл.
answer-computer-removed = Бот устає з-за столу.
answer-turn-time = Тепер на хід — { $time }.
answer-level = Рівень ботів тепер — { $level }.
answer-started = Карти роздано.
answer-opened = Стіл відкрито.
answer-rematch = Ви берете участь у реванші. Його стіл нижче.
answer-following = Напишу вам, коли тут відкриють стіл, не частіше ніж раз на { $hours } год. У кожному повідомленні є кнопка, щоб відмовитися.
following-confirmed = 🔔 Напишу вам сюди, коли в тій групі відкриють стіл, не частіше ніж раз на { $hours } год. У кожному повідомленні є кнопка, щоб відмовитися.
button-unfollow = 🔕 Не сповіщати
answer-unfollowed = Більше не повідомлятиму про столи тієї групи. Щоб увімкнути знову, натисніть там 🔔 під результатом.
next-game-open = У чаті <b>{ $chat }</b> щойно відкрили стіл для гри { $game }. Заходьте, щоб долучитися.
table-clock = ⏱ { $time } на хід
table-deadline = ⏱ Термін ходу: { $time }
table-hash =
    🔒 Порядок карт визначено до першого ходу. У файлі партії буде зерно тасування, а ось його SHA-256:
    <code>{ $hash }</code>
table-event-round = турнір, тур { $round }
table-hurried = ⌛ Час вичерпано. Партію дограють боти.
panel-left = Ви вийшли з-за цього столу.
panel-muted = Вимкнено. Грайте на полі в групі, сюди я ваших карт не надсилатиму.
panel-in-lobby = Ви за столом. Карти надійдуть сюди, коли почнеться партія.
answer-left = Ви вийшли з-за столу.
answer-muted = Вимкнено. Ви гратимете на полі в групі.
answer-panel = Ваші карти нижче.
result-over = кінець гри
result-winner = { $count ->
    [1] 🏆 <b>Перемагає { $names }!</b>
   *[other] 🏆 <b>Перше місце ділять: { $names }</b>
}
result-series = Перемоги в цій серії: { $score }
result-forfeited = Партія закінчилася технічною поразкою.
result-stopped = Партію зупинено без результату.
result-stopped-early = Партію зупинено. Хто зазнав технічної поразки, посідає останнє місце, решта — нарівні.
result-no-winner = <b>Переможця немає.</b>
result-forfeit-left = 🏳 Останнє місце за вихід із гри: { $names }
result-forfeit-absent = 🏳 Останнє місце через прострочення часу: { $names }
result-unrated-friendly = Без рейтингу: партія була товариська.
result-unrated-removed = Без рейтингу: організатор зняв гравця.
result-unrated-rewound = Партія не йде в рейтинг: її відновлено з давнішої копії, тож карти могли бути відомі.
result-unrated-unshown = Партія не йде в рейтинг: я не зміг показати гравцеві його хід.
result-unrated-nobody-moved = Партія не йде в рейтинг: ніхто не зробив жодного ходу сам.
result-unrated-all-forfeited = Партія не йде в рейтинг: усі люди зазнали технічної поразки.
result-deserted = Усі розійшлися, тож партія закінчилася без результату.
result-failed = У нас стався збій. Партія закінчилася й не йде в рейтинг.
menu-which-game = У що зіграємо?
menu-which-to-leave = З-за якого столу хочете вийти?
menu-which-to-stop = Який стіл закрити?
menu-other-topic = У цій гілці ніхто не грає. Я знову надіслав ігрове поле в його власну гілку.
menu-my-games = <b>Ваші партії</b>
menu-in-lobby = Ще не почалася
menu-waits-for-others = Чекаємо на інших
menu-waits-for-you = 👉 <b>Ваш хід</b>, термін: { $time }
menu-no-games = У вас немає поточних партій. Почнемо?
menu-only-inline = Стіл тут — у повідомленні, яке надіслав гравець, і повторити його я не можу. Прогорніть до нього або надішліть мені /hand в особистий чат.
menu-no-tables = Тут зараз ніхто не грає. Почнемо?
short-seconds = { $count }с
short-minutes = { $count }хв
short-hours = { $count }год
button-another-table = Відкрити ще один стіл
button-leave-yes = 🏳 Так, вийти
button-leave-no = Ні, граю далі
lobby-opener-starts = { $name } почне партію, коли всі зберуться.
answer-already-open = Стіл для цієї гри вже відкрито. Він нижче.
answer-staying = Граєте далі.
answer-confirm = Підтвердьте в повідомленні.
leave-question = { $name }, вийти з цієї партії? Повернутися буде неможливо.
leave-forfeits = Вихід — це технічна поразка: ви посядете останнє місце.
leave-ends = Партія закінчиться без результату.
leave-done = { $name } виходить із партії.
leave-dropped = { $name }: вихід із партії не підтверджено.
result-rating = рейтинг { $rating } (<b>{ $change }</b>)
result-forfeit-removed = 🏳 Останнє місце через зняття організатором: { $names }
result-unrated-alone = Без рейтингу: для нього потрібно двоє людей.
