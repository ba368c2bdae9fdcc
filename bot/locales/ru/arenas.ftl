arena-title = Арена
command-arena = Открыть арену, для организаторов
arena-format = Партии по 3–5 игроков идут одна за другой, всего <b>{ $time }</b>. Можно прийти позже и брать перерывы.
arena-scoring = Очки за партию: первому { $win }, последнему 0, остальным — по местам, с равным шагом.
arena-clocks = ⏱ { $turn } на ход. Партии, не законченные к сроку, доиграют боты.
arena-open = Ещё можно присоединиться.
arena-closed = Идут последние партии.
arena-ends = 🏁 Арена закончится не позже { $time }.
arena-standing = На арене у вас <b>{ $place }-е</b> место из { $players }. Очки: <b>{ $points }</b>.
table-in-arena = арена
table-arena-standing = арена: { $place }-е место, очки: { $points }
table-arena-practice = арена: разминка без очков, пока заняты соперники
crosstable-first-places = Победы
crosstable-played = Партии
wizard-length = Сколько играем?
option-length = ⏳ Длительность: { $value }
option-length-question = { wizard-length }
button-arena-new = 🗓 Открыть арену
button-arena-break = ☕ Перерыв
button-arena-back = ▶️ Вернуться в игру

## A player between games

arena-playing = У вас идёт партия: /hand.
arena-waiting = Вы в очереди на следующую партию, она придёт сюда.
arena-break-next = ☕ После этой партии у вас перерыв.
arena-on-break = ☕ <b>У вас перерыв.</b> Пока не вернётесь, новых партий не будет.
arena-done = На новую партию времени не осталось. Итоги будут, когда доиграют остальные.
answer-arena-entered = Вы в игре. Партии будут приходить в личный чат.
answer-arena-break-next = После этой партии у вас перерыв.
answer-arena-on-break = У вас перерыв. Он длится не меньше минуты.
answer-arena-back = С возвращением!

## Refusals

refusal-arena-length = Арена длится от { $least } до { $most } мин. Например: /arena { GAME(1) } 90
refusal-arena-two-lengths = Я вижу две длительности, а нужна одна. Начало можно указать так: /arena { GAME(1) } через 10 минут на час
refusal-arena-word-unclear = Не понимаю «{ $word }». Попробуйте так: /arena { GAME(1) } 30 мин или /arena { GAME(0) } в пятницу в 20:00 на час. Просто /arena покажет кнопки.
refusal-arena-no-duels = На арене играют по 3–5 человек за столом. Для дуэлей есть /tournament.
refusal-arena-exists = Такая арена здесь уже открыта: /tournaments.
refusal-too-many-arenas = Арен в этом чате уже { $most }. Сначала отмените какую-нибудь: /tournaments.
refusal-arena-closed = Времени осталось мало, и новых партий на арене не будет.
refusal-arena-out = Вы выбыли с этой арены, и вернуться нельзя.
refusal-arena-already-entered = Вы уже в игре. Партии приходят в личный чат.
refusal-arena-not-entered = Вы не играете на этой арене. Чтобы вступить, нажмите «{ LABEL("button-join") }» под её сообщением в группе.
refusal-arena-no-hand = { answer-event-no-table }

## In place of a tournament's words

ask-arena-start = Начать арену сейчас? Присоединиться можно будет и потом.
event-check-in-open-in-arena = 🔔 <b>Пора отметиться!</b> Первые партии получат те, у кого стоит ✅, остальные смогут вступить позже. Кто записывается сейчас, отмечается сразу.
entrant-check-in-in-arena = 🔔 <b>Отметьтесь сейчас</b>, чтобы играть с первой партии.
ask-progress-in-arena = прошло { $done } мин из { $games }
event-games-played-in-arena = Играли { $played } мин из { $games }.
ask-ending-in-arena = { $outcome ->
    [medals] Сыгранные партии останутся в силе, остальные будут остановлены. Две трети времени прошло, поэтому медали вручаются.
    [results] Сыгранные партии останутся в силе, остальные будут остановлены. Прошло меньше двух третей времени, поэтому медалей и титула не будет.
   *[nothing] Ни одна партия не доиграна, поэтому итогов не будет.
}
ask-own-ending-in-arena = Вы сами участвуете, поэтому в идущей партии получите поражение и останетесь без медали, титула и очков в сезон.
ask-removal-in-arena = { $stage ->
    [started] Исключить игрока { $name }? Очки останутся в силе, а в идущей партии будет техническое поражение. Вернуть игрока будет нельзя, и группа узнает, кто это сделал.
   *[other] { ask-removal }
}
ask-own-removal-in-arena = Вы сами участвуете, поэтому в идущей партии с этим игроком получите техническое поражение и останетесь без медали, титула и очков в сезон.
ask-withdraw-in-arena = Сняться насовсем? Очки останутся за вами, в идущей партии будет поражение, и вернуться будет нельзя. Чтобы просто отдохнуть, нажмите «{ LABEL("button-arena-break") }».
bulletin-rivals-win-in-arena = Набранные очки остаются в силе.
bulletin-your-win-in-arena = За вашим столом у этого игрока техническое поражение.
bulletin-remover-plays-in-arena = { $by } тоже играет, поэтому не получит ни медали, ни титула.

## The same as a tournament's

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
