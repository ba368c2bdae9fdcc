refusal-unknown-button = Не знаю такої кнопки. Можливо, вона зі старого повідомлення.
refusal-unknown-link = Це посилання нікуди не веде. Спробуйте /play.
refusal-malformed-move = У цій грі немає такого ходу.
refusal-stale = Ця кнопка застаріла: партія пішла далі. Нічого не змінилося.
refusal-stale-round = Той раунд закінчився раніше, тож натискання не зараховано. Зробіть ставку на новий банк.
refusal-table-gone = Цього столу давно немає. Відкрийте новий: /play.
refusal-other-chat = Цей стіл з іншого чату.
refusal-game-over = Ця партія закінчилася.
refusal-not-over = Ця партія ще не закінчилася.
refusal-not-started = Партія ще не почалася.
refusal-already-started = Партія вже почалася.
refusal-not-seated = Ви не граєте за цим столом.
refusal-join-in-group = Ви ще не за цим столом. Сядьте за нього там, де його побачили, і карти надійдуть сюди.
refusal-join-first = Спершу натисніть «{ LABEL("button-join") }»: змінювати щось за столом можуть лише гравці.
refusal-already-seated = Ви вже за цим столом.
refusal-you-left = Ви вийшли з-за цього столу, замість вас грає бот.
refusal-table-full = За столом немає місць.
refusal-no-computer = За цим столом немає ботів.
refusal-too-few-players = Потрібно щонайменше двоє. Зачекайте на друга або додайте бота.
refusal-not-your-turn = Зараз не ваш хід.
refusal-hurried = Час вичерпано, партію дограють боти.
refusal-no-board = Ця партія йде лише тут, тож вимкнути ці повідомлення не можна.
refusal-no-rematch = Для цієї партії реваншу немає.
refusal-rematch-started = Реванш уже почався.
refusal-no-table-here = Тут немає відкритих столів.
refusal-no-table-of-yours = Ви тут не сидите за жодним столом.
refusal-event-table = Турнірну партію зупинити не можна. З неї можна вийти, але це технічна поразка.
refusal-opener-or-admin = Це може лише той, хто відкрив стіл, або адміністратор.
refusal-admins-only = Це може лише адміністратор цього чату.
refusal-admins-open-tables = У цьому чаті столи відкривають лише адміністратори.
refusal-admin-unknown = Telegram не повідомив, чи ви адміністратор. Спробуйте ще раз.
refusal-anonymous = Ви пишете анонімно, тож я не знаю, хто ви. Надішліть мені це в особистий чат.
refusal-groups-only = Це працює в групі. Додайте мене до групи й спробуйте там.
refusal-too-many-chat-tables = У цьому чаті вже відкрито { $most } { $most ->
    [one] стіл
    [few] столи
    [many] столів
   *[other] столів
}. Дограйте за якимось або закрийте його: /stop.
refusal-too-many-own-tables = Ви вже за { $most } { $most ->
    [one] столом
    [few] столами
    [many] столами
   *[other] столами
}. Спершу дограйте за якимось або вийдіть.
refusal-too-fast = Я не встигаю. Зачекайте кілька секунд і спробуйте знову.
refusal-failed = У нас стався збій, нічого не змінилося. Спробуйте ще раз.
refusal-same-bid = Це і є ваша ставка. Щоб змінити її, натисніть іншу карту.
refusal-no-such-card = У вас немає такої карти.
refusal-bid-counted = Цю ставку зараховано з першого разу, і той раунд закінчився.
refusal-move-counted = Цей хід зроблено ще з першого натискання.
refusal-opener-starts = Починає той, хто відкрив стіл, або адміністратор. Якщо господар столу мовчатиме, через { $time } зможете й ви.
refusal-nobody-seated = За столом має бути хоча б одна людина.
refusal-another-opened = Уже відкрито інший стіл.
refusal-question-not-yours = Це запитання до іншого гравця.
refusal-left-that-group = Ви вийшли з тієї групи, тож грати там не можете.
refusal-admins-open-in-group = У тій групі столи відкривають лише адміністратори й лише в самій групі.
