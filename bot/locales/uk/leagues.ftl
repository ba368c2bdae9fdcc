league-title = Ліга
command-league = Відкрити багатоденну лігу, для організаторів
table-in-league = ліга
league-pace = Кожен грає з кожним, усі ваші партії йдуть одночасно, на хід — <b>{ $turn }</b>. Якщо гравців не більше ніж { $most }, грають дуелі, інакше — за спільними столами.
league-length = Ліга закінчиться з останньою партією і триватиме щонайбільше <b>{ $time }</b>. До цього додаються вихідні (по { $days } на гравця) і час, коли я не в мережі.
league-unfinished = Партії, що доти не закінчаться, дограють боти.
league-repeats = 🔁 Сезон: щойно ця ліга закінчиться, відкриється запис на наступну.
league-progress = Зіграно партій: { $done } з { $games }
league-ends = 🏁 Ліга закінчиться щонайпізніше: { $time }.
league-warning = ⚠️ <b>Кінець уже близько: { $time }.</b>
league-digest = новини дня
league-digest-more = … і ще { $count }
league-called-off = Ніхто не записався, тож лігу скасовано.
league-card-opened = Відкрито запис до ліги.
league-moved-up = Звільнилося місце, і ви перейшли зі списку очікування до ліги.
answer-league-entered = Ви записалися до ліги. Її партії надходитимуть у наш особистий чат.
league-days = 🏖 { $count } { $count ->
    [one] день
    [few] дні
    [many] днів
   *[other] днів
}
league-days-off = { $count ->
    [0] Ви використали всі свої вихідні.
    [1] У вас лишився 1 вихідний. Він одразу зупиняє ваші годинники, і повернути його не можна.
   *[other] У вас іще { $count } { $count ->
    [one] вихідний
    [few] вихідні
    [many] вихідних
   *[other] вихідних
}. Вони одразу зупиняють ваші годинники, і повернути їх не можна.
}
league-off-until = 🏖 Кінець ваших вихідних: { $time }. Доти ваші годинники стоять, але ходити можна.
league-night = 🌙 З { $night } до { $morning } ({ $zone }) я вас не турбую.
league-no-zone = 🌙 Виберіть свій часовий пояс, і я не турбуватиму вас уночі.
league-zone-chosen = 🌙 Ваш часовий пояс тепер — { $zone }. Уночі нагадувань від ліги не буде.
agenda-waiting = { $count ->
    [0] ✅ Жодна партія на вас не чекає.
   *[other] 👉 <b>Ваш хід у { $count } { $count ->
    [one] партії
    [few] партіях
    [many] партіях
   *[other] партіях
}:</b>
}
agenda-others = У { $count } { $count ->
    [one] партії
    [few] партіях
    [many] партіях
   *[other] партіях
} хід суперника.
agenda-by = термін: { $time }
agenda-closed = У вас немає поточних партій ліги. Результати завершених — у /games.
button-next-league-game = ⏭ Наступна
button-league-games = 🃏 Мої партії
button-league-own = 🏖 Вихідні та інше
answer-league-started = Ліга почалася.
answer-league-left = Ви вийшли з ліги.
league-withdrew = { answer-league-left }
answer-league-already-open = Запис до такої ліги вже відкрито. Вона нижче.
refusal-league-over = Ця ліга закінчилася.
refusal-league-usage = Вкажіть одну гру і, якщо хочете, назву в лапках: /league { GAME(1) } "Зимовий кубок". Дату й темп вибирають кнопками.
refusal-nobody-entered = Ще ніхто не записався.
refusal-league-not-entered = Ви не граєте в цій лізі.
refusal-league-no-computer = У цій лізі немає ботів.
refusal-league-already-off = У вас уже вихідні.
refusal-league-no-days-off = Стільки вихідних у вас не лишилося.
refusal-no-other-game = Інші партії ліги на вас не чекають.
refusal-too-many-leagues = У цій групі вже { $most } { $most ->
    [one] ліга
    [few] ліги
    [many] ліг
   *[other] ліг
}. Спершу якась має закінчитися.
refusal-league-already-entered = Ви вже записалися до цієї ліги.
refusal-league-join-in-group = Щоб записатися до цієї ліги, натисніть «{ LABEL("button-join") }» під її оголошенням у групі.
refusal-league-stop = Тут немає відкритих столів. Лігу організатор може завершити кнопкою «{ LABEL("button-event-manage") }» під її повідомленням. Його знайде /tournaments.
refusal-league-table = Партію ліги зупинити не можна. Можна вийти командою /leave, але це технічна поразка.
answer-league-waiting = У лізі немає місць, ви № { $place } у списку очікування. Зіграєте, якщо до початку звільниться місце.
