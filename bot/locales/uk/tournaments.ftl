event-title = Турнір
event-decimal-mark = ,
event-in = через { $time }
event-days = { $count } { $count ->
    [one] день
    [few] дні
    [many] днів
   *[other] днів
}
event-your-time = за вашим часом: { $time }
event-is-halted = ⏸ Призупинено після збою
event-under-way = ▶️ Уже триває
event-format = Кожен грає з кожним, { $tables ->
    [duel] сам на сам
   *[group] за столами на 3–5 гравців
}.
event-outlook = Якщо гравців { $players }: { $rounds } { $rounds ->
    [one] тур
    [few] тури
    [many] турів
   *[other] турів
}, приблизно { $time }.
event-clocks = ⏱ { $turn } на хід, щонайбільше { $cap } на тур
event-entrants = Гравців: { $count }
button-event-check-in = ✅ Я на місці
button-event-start = ▶️ Почати
button-event-manage = ⚙️ Керувати
button-event-new = 🗓 Призначити турнір
button-event-yes = Так
button-event-crosstable = 🖼 Таблиця ігор
button-event-season = 📊 Сезон
button-event-tables = { $tables ->
    [duel] 1 на 1
    [group] 3–5
   *[auto] авто
}
button-event-watch = 👁 Стежити
button-event-resume = ▶️ Відновити
button-event-close = 🏁 Завершити як є
button-event-withdraw = 🏳 Знятися
wizard-move-hint = Окремий день переносить лише цей турнір. Повторення, як-от «Щотижня», задає новий розклад.
wizard-weekday = Якого дня?
wizard-hour = О котрій годині (пояс: { $zone })?
wizard-minute = О котрій саме (пояс: { $zone })?
wizard-or-type = Можна й написати англійською: <code>/{ $kind ->
    [arena] arena
   *[event] tournament
}@{ $bot } { GAME(0) } every friday 20:00</code>
wizard-in = Через { $time }
wizard-days-choice = { $choice ->
    [today] Сьогодні
    [tomorrow] Завтра
    [weekday] Інший день
    [daily] Щодня
    [several] Кілька днів
    [fortnightly] Раз на 2 тижні
    [monthly] Щомісяця
   *[weekly] Щотижня
}
wizard-weekday-choice = { $choice ->
    [day0] Пн
    [day1] Вт
    [day2] Ср
    [day3] Чт
    [day4] Пт
    [day5] Сб
   *[day6] Нд
}
event-scheduled = ✅ Призначено.
event-moved = ✅ Час змінено.
event-to-be-announced = Я оголошу його тут за { $time } до початку, і тоді всі зможуть записатися.
event-invite = Щоб зіграти, натисніть «Граю». За { $time } до початку треба буде підтвердити участь, а партії йтимуть у вашому особистому чаті зі мною.
event-check-in-open = 🔔 <b>Час підтвердити участь.</b> Гратимуть лише ті, хто має ✅. Хто записується зараз, одразу підтверджує участь.
event-starting = Роздаю карти на перший тур. Вони надійдуть у ваш особистий чат зі мною.
event-round-of = Тур { $round } з { $rounds }
event-playing = Партії тривають у ваших особистих чатах зі мною.
event-pause = Тур закінчився. Незабаром почнеться наступний.
event-bye = ☕ { $name } у цьому турі відпочиває
event-standings = <b>Таблиця</b>
event-struck = поза заліком
event-final = Підсумки
event-next = 🗓 Наступний: { $time }
event-next-below = Наступний:
event-moved-from = 🔀 <b>Час змінено.</b> Було: { $time }.
event-early-sign-up = Запис на кожне змагання відкривається, щойно закінчиться попереднє.
event-field-full = Місць немає. Хто запишеться зараз, потрапить до списку очікування.
event-waiting-list = <b>Список очікування:</b> { $names }
event-walkover = без гри
event-halted = ⏸ <b>Я понад годину був не в мережі, тож турнір призупинено.</b> Вибачте! Усі завершені партії збережено. Організатор може відновити його або завершити. Якщо ніхто цього не зробить, я завершу його { $results ->
    [yes] за поточною таблицею
   *[no] без результату
}: { $time }
event-also-missed = { $count ->
    [1] Поки я був не в мережі, пропущено й наступний турнір.
   *[other] Поки я був не в мережі, після цього пропущено ще { $count } { $count ->
    [one] турнір
    [few] турніри
    [many] турнірів
   *[other] турнірів
}.
}
event-decided-resume = ▶️ Турнір відновлено.
event-decided-close = 🏁 Турнір завершено.
event-false-start = На достроковий початок ніхто не прийшов, тож турнір відбудеться в цей час.
event-called-off = Ніхто не підтвердив участі, тож турнір скасовано.
event-missed = { $count ->
    [1] Коли настав час починати, я був не в мережі, тож цей турнір пропущено. Вибачте!
   *[other] Я довго був не в мережі, тож пропущено { $count } { $count ->
    [one] турнір
    [few] турніри
    [many] турнірів
   *[other] турнірів
}. Вибачте!
}
event-failed = У нас стався збій, і турнір закінчився без результату. Вибачте!
event-files-forbidden = У цій групі мені не дозволено надсилати файли. Натисніть нижче, щоб отримати його в особистому чаті.
events-title = 🏆 <b>Турніри й ліги</b>
events-none = Тут іще нічого не заплановано. Організатор може призначити <b>турнір</b>, який грають за один раз, <b>арену</b>, куди можна зайти будь-коли, або <b>лігу</b>, що триває багато днів.
events-none-of-yours = Ви не записалися на жоден турнір. Їх проводять у групах: організатор призначає турнір командою /tournament.
season-title = Сезон { $number }
season-events = Очки за { $count } { $count ->
    [one] турнір
    [few] турніри
    [many] турнірів
   *[other] турнірів
}
season-points = очки: { $points }
season-played = зіграно: { $count }
crosstable-player = Гравець
crosstable-points = Очки
crosstable-sonneborn-berger = КБ
crosstable-forfeit = технічний результат
crosstable-encounter = очок порівну: вище за особистими зустрічами
crosstable-struck = поза заліком: зіграно менш як половину партій
entrant-invited = Минулого разу ви грали. Зіграєте знову?
entrant-not-entered = Вас немає у списку. Щоб усе ж зіграти, запишіться в групі.
entrant-entered = Ви у списку. За { $time } до початку я попрошу підтвердити участь.
entrant-check-in = 🔔 <b>Підтвердьте участь</b>, інакше почнемо без вас.
entrant-checked-in = ✅ Участь підтверджено. Карти надійдуть сюди.
entrant-waiting = Ви № { $place } у списку очікування.
entrant-will-check-in = Напишу, якщо звільниться місце, а за { $time } до початку попрошу підтвердити участь.
entrant-waiting-checked-in = ✅ Участь підтверджено. Місця тих, хто не підтвердить, дістануться гравцям зі списку очікування.
entrant-moved-up = 🎉 <b>Звільнилося місце, і воно ваше.</b>
entrant-no-place = Місце не звільнилося, тож почали без вас. До наступного разу!
entrant-after-the-others = щойно дограють за іншими столами
entrant-last-games = Ви зіграли всі свої партії. Результати будуть, коли дограють за іншими столами.
entrant-resumed = 🔔 <b>Організатор відновив турнір.</b> Незавершені партії роздаю заново. Годинники чекатимуть на вас щонайбільше { $time }. Вашу партію покаже /hand.
entrant-result = Тур { $round }: { $outcome ->
    [won] ви перемогли.
    [lost] ви програли.
    [draw] нічия.
    [forfeit] технічна поразка.
    [walkover] технічна перемога, без гри.
    [void] партія зірвалася через наш збій, зараховано нічию.
   *[bye] ви відпочивали.
}
entrant-result-place = Тур { $round }: місце { $place } з { $players } за вашим столом.
event-standing = У турнірі: місце <b>{ $place }</b> з { $players }. Очки: <b>{ $points }</b>.
entrant-rivals = Проти вас: { $names }
entrant-bye = У цьому турі ви відпочиваєте.
entrant-walkover = Вам зараховано технічну перемогу, грати не треба.
entrant-withdrawn = 🏳 Після двох технічних поразок поспіль вас знято з турніру. До наступного разу!
event-withdrew = 🏳 Ви вибули з цього турніру. До наступного разу!
entrant-late = Ви не підтвердили участі, тож почали без вас. До наступного разу!
entrant-recall = 🔔 <b>Я був не в мережі, а тепер турнір триває.</b> Вибачте! Годинники чекатимуть на вас щонайбільше { $time }. Вашу партію покаже /hand.
entrant-recall-step = 🔔 <b>Мій годинник збився, але турнір триває.</b> Про всяк випадок годинники чекатимуть на вас щонайбільше { $time }. Вашу партію покаже /hand.
entrant-suspended = Я більше не можу грати в групі, тож турнір скасовано. Якщо мене повернуть, ви зможете записатися там знову.
answer-event-entered = Ви у списку. Я нагадаю підтвердити участь.
answer-event-checked-in = Участь підтверджено. Карти надійдуть у наш особистий чат.
answer-event-open-dm = Партії йдуть у нашому особистому чаті. Натисніть там «Розпочати» — і ви у грі.
answer-event-waiting = Місць немає, ви № { $place } у списку очікування. Напишу, якщо звільниться місце.
answer-sign-up-open = Запис відкрито.
answer-event-left = Вас викреслено зі списку.
answer-event-computer = { $name } у списку.
answer-event-removed = { $name } вибуває.
answer-event-started = Турнір починається.
answer-event-short-check-in = Ще ніхто не записався, тож спершу буде короткий збір гравців.
answer-event-confirm = Підтвердьте нижче.
answer-event-no-table = Зараз у вас немає партії.
answer-chosen-already = Це вже вибрано.
answer-event-file = Надсилаю файл.
refusal-admins-schedule = Призначити турнір може лише адміністратор цього чату. Що заплановано, покаже /tournaments.
refusal-too-many-events = У цьому чаті вже { $most } { $most ->
    [one] турнір
    [few] турніри
    [many] турнірів
   *[other] турнірів
}. Спершу скасуйте якийсь: /tournaments.
refusal-event-exists = Такий турнір уже призначено: див. /tournaments.
refusal-double-tap = Схоже на подвійне натискання, тож я зарахував лише перше. Якщо так і задумано, натисніть ще раз.
refusal-draft-gone = Ці кнопки застаріли. Погляньте в /tournaments або почніть спочатку: /tournament.
refusal-event-over = Цей турнір закінчився, або його скасовано. Що далі, покаже /tournaments.
refusal-event-other-chat = Цей турнір з іншого чату.
refusal-event-not-open = Цей турнір іще не оголошено.
refusal-event-started = Цей турнір уже почався.
refusal-event-stop = Тут триває турнір. Організатор може його завершити: /tournaments, потім ⚙️.
refusal-event-full = У турнірі немає місць: їх усього { $most }.
refusal-event-waiting-list-full = Місць немає ні в турнірі, ні у списку очікування.
refusal-event-already-waiting = Ви вже № { $place } у списку очікування.
refusal-event-not-halted = Цей турнір уже відновлено.
refusal-event-already-entered = Ви вже у списку. Я нагадаю підтвердити участь.
refusal-event-already-checked-in = Ви вже підтвердили участь.
refusal-event-not-entered = Ви не граєте в цьому турнірі.
refusal-event-already-out = Цей гравець уже вибув.
refusal-event-join-in-group = Вас немає в цьому турнірі. Щоб записатися, натисніть «{ LABEL("button-join") }» під його оголошенням у групі.
refusal-event-nobody-checked-in = Ще ніхто не підтвердив участі, тож починати ні з ким.
refusal-season-empty = Сезон почнеться, коли буде зіграно його перший турнір.
refusal-unknown-format = Не знаю формату «{ $tables }». Є duel і group.
refusal-field-size = Для цього формату потрібно від { $least } до { $most } { $most ->
    [one] гравця
    [few] гравців
    [many] гравців
   *[other] гравців
}.
refusal-two-games = У турнірі одна гра, а я бачу дві. Наприклад: /tournament { GAME(0) } 20:00
refusal-two-formats = Виберіть щось одне: duel або group. Наприклад: /tournament { GAME(1) } duel 20:00
refusal-phrase-too-long = Тут понад { $most } { $most ->
    [one] символ
    [few] символи
    [many] символів
   *[other] символів
}. Вистачить кількох слів: /tournament { GAME(0) } every friday 20:00
refusal-word-unclear = Не розумію «{ $word }». Спробуйте /tournament { GAME(0) } every friday 20:00, /tournament { GAME(1) } in 10m або просто /tournament — будуть кнопки.
refusal-time-missing = Бракує часу початку. Наприклад: /tournament { GAME(0) } friday 20:00
refusal-weekday-missing = Як часто? Назвіть день: /tournament { GAME(0) } every friday 20:00 або /tournament { GAME(0) } every day 20:00
refusal-time-impossible = Часу { $time } не буває. Доба триває від 00:00 до 23:59: /tournament { GAME(0) } 20:00
refusal-date-impossible = Дати { $date } не буває. Спершу день, потім місяць: /tournament { GAME(0) } 31.12 20:00
refusal-time-conflict = Тут двічі вказано час або день, і по-різному. Залиште щось одне. Наприклад: /tournament { GAME(0) } friday 20:00
refusal-time-past = Цей час уже минув: { $date }, { $time }. Виберіть пізніший: /tournament { GAME(0) } tomorrow { $time }
refusal-time-skipped = { $date } у поясі { $zone } не буде часу { $time }: годинники переводять уперед. Виберіть на годину пізніше.
refusal-time-too-far = До цього понад { $days } { $days ->
    [one] день
    [few] дні
    [many] днів
   *[other] днів
}. Виберіть ближчий час: /tournament { GAME(0) } friday 20:00
refusal-zone-needed = Спершу мені потрібен часовий пояс цього чату. Виберіть його в /settings або вкажіть, через який час почати: /tournament { GAME(1) } in 10m
refusal-zone-unknown = Не знаю часового поясу «{ $zone }». Виберіть інший у /settings.
