arena-title = Арена
command-arena = Відкрити арену, для організаторів
arena-format = Партії за столами на 3–5 гравців ідуть одна за одною. Тривалість — <b>{ $time }</b>. Можна долучитися пізніше й робити перерви.
arena-scoring = Очки: за перше місце — { $win }, за останнє — 0, за решту — рівномірно між ними.
arena-clocks = ⏱ { $turn } на хід. Партії, що не встигнуть закінчитися, дограють боти.
arena-open = Долучитися ще можна.
arena-closed = Тривають останні партії.
arena-ends = 🏁 Арена закінчиться щонайпізніше: { $time }.
arena-standing = На арені: місце <b>{ $place }</b> з { $players }. Очки: <b>{ $points }</b>.
table-in-arena = арена
table-arena-standing = арена: місце { $place }, очки: { $points }
table-arena-practice = арена: розминка без очок, доки не звільняться суперники
crosstable-first-places = Перемоги
crosstable-played = Партії
wizard-length = Скільки граємо?
option-length = ⏳ Тривалість: { $value }
option-length-question = { wizard-length }
button-arena-new = 🗓 Відкрити арену
button-arena-break = ☕ Перерва
button-arena-back = ▶️ Знову до гри
arena-playing = У вас триває партія. Її покаже /hand.
arena-waiting = Ви в черзі на наступну партію, вона з’явиться тут.
arena-break-next = ☕ Ваша перерва почнеться після цієї партії.
arena-on-break = ☕ <b>У вас перерва</b>: партій не буде, доки не повернетеся.
arena-done = На ще одну партію часу замало. Результати будуть, коли закінчаться останні.
answer-arena-entered = Ви у грі. Партії надходитимуть у наш особистий чат.
answer-arena-break-next = Ваша перерва почнеться після цієї партії.
answer-arena-on-break = У вас перерва. Вона триває щонайменше хвилину.
answer-arena-back = З поверненням!
refusal-arena-length = Арена триває від { $least } до { $most } хв. Наприклад: /arena { GAME(1) } 90
refusal-arena-two-lengths = Бачу дві тривалості, а потрібна одна. Початок можна вказати так: /arena { GAME(1) } in 10m for 1h
refusal-arena-word-unclear = Не розумію «{ $word }». Спробуйте /arena { GAME(1) } 30m, /arena { GAME(0) } friday 20:00 for 1h або просто /arena — будуть кнопки.
refusal-arena-no-duels = На арені грають за столами на 3–5 гравців. Для дуелей є /tournament.
refusal-arena-exists = Таку арену тут уже відкрито. Шукайте її в /tournaments.
refusal-too-many-arenas = У цьому чаті вже { $most } { $most ->
    [one] арена
    [few] арени
    [many] арен
   *[other] арен
}. Спершу скасуйте якусь: /tournaments.
refusal-arena-closed = Часу лишилося замало, тож нових партій на арені не буде.
refusal-arena-out = Ви вибули з цієї арени й повернутися не можете.
refusal-arena-already-entered = Ви вже у грі. Партії надходять у наш особистий чат.
refusal-arena-not-entered = Ви не граєте на цій арені. Щоб долучитися, натисніть «{ LABEL("button-join") }» під її повідомленням у групі.
refusal-arena-no-hand = { answer-event-no-table }
ask-arena-start = Почати арену зараз? Долучитися можна буде й потім.
event-check-in-open-in-arena = 🔔 <b>Час підтвердити участь.</b> Перші партії дістануться тим, хто має ✅, решта може долучитися згодом. Хто записується зараз, одразу підтверджує участь.
entrant-check-in-in-arena = 🔔 <b>Підтвердьте участь</b>, щоб потрапити в одну з перших партій.
ask-progress-in-arena = Зіграно { $done } з { $games } хв
event-games-played-in-arena = Час гри: { $played } з { $games } хв.
ask-ending-in-arena = { $outcome ->
    [medals] Завершені партії буде зараховано, решту — зупинено. Дві третини часу минуло, тож медалі будуть.
    [results] Завершені партії буде зараховано, решту — зупинено. Минуло менше ніж дві третини часу, тож ні медалей, ні титулу не буде.
   *[nothing] Жодної партії не завершено, тож результату не буде.
}
ask-own-ending-in-arena = Ви теж тут граєте, тож у поточній партії, якщо вона є, зазнаєте технічної поразки й лишитеся без медалі, титулу та очок сезону.
ask-removal-in-arena = { $stage ->
    [started] { $name }: зняти з арени? Очки лишаться, а в поточній партії буде технічна поразка. Повернутися не вийде, і група дізнається, хто це зробив.
   *[other] { ask-removal }
}
ask-own-removal-in-arena = Ви теж тут граєте, тож у спільній партії, якщо вона триває, зазнаєте технічної поразки й лишитеся без медалі, титулу та очок сезону.
ask-withdraw-in-arena = Знятися остаточно? Очки лишаться, у поточній партії буде технічна поразка, а повернутися не вийде. Щоб трохи перепочити, натисніть натомість «{ LABEL("button-arena-break") }».
bulletin-rivals-win-in-arena = Здобуті очки зберігаються.
bulletin-your-win-in-arena = У партії за вашим столом цьому гравцеві зараховано технічну поразку.
bulletin-remover-plays-in-arena = { $by } теж грає, тож не отримає ні медалі, ні титулу.
arena-withdrew = { event-withdrew }
arena-called-off = { event-called-off }
arena-missed = { event-missed }
arena-skipped = { event-skipped }
arena-cancelled = { event-cancelled }
arena-aborted = { event-cancelled }
arena-failed = { event-failed }
answer-arena-waiting = { answer-event-waiting }
answer-arena-left = { answer-event-left }
button-arena-start = { button-event-start }
button-arena-open = { button-event-open }
button-arena-skip = { button-event-skip }
button-arena-abort = { button-event-abort }
button-arena-cancel = { button-event-cancel }
refusal-arena-over = { refusal-event-over }
refusal-arena-started = { refusal-event-started }
refusal-arena-join-in-group = { refusal-event-join-in-group }
refusal-arena-table = { refusal-event-table }
