event-ended-early = Завершено достроково
event-an-organiser = Організатор
event-skipped = { $name } скасовує турнір, призначений на цей час: { $time }.
event-cancelled = { $name } скасовує цей турнір.
event-aborted = { event-cancelled }
league-cancelled = { $name } скасовує лігу.
event-banned = Я більше не можу грати в групі, тож змагання скасовано.
event-cut-by = { $reason ->
    [organiser] { $name } завершує змагання.
    [interrupted] Змагання закрито, бо я понад годину був не в мережі. Вибачте!
    [banned] Я більше не можу грати в групі.
    [deserted] Лишилося замало гравців.
    [failed] У нас стався збій. Вибачте!
   *[other] Змагання завершив організатор.
}
event-no-result = Жодної партії не завершено, тож результату немає.
event-games-played = Зіграно партій: { $played } з { $games }.
event-no-medals = Це менше ніж дві третини, тож ні медалей, ні титулу немає.
event-passed-over = Без медалі: { $names }. Її не дають тому, хто завершує змагання чи знімає суперника.
event-no-show = Без медалі: { $names }. Для неї треба зробити хоча б один хід.
entrant-no-win = Тур { $round }: ні партії, ні очка, бо ви зняли свого суперника.
season-ended-early = ⏹ Завершено достроково: { $count }
league-standing = У лізі: місце <b>{ $place }</b> з { $players }. Очки: <b>{ $points }</b>.
event-started-early = ▶️ Організатор почав турнір раніше.
league-started-early = ▶️ Організатор почав лігу раніше.
league-first-call = 🌙 Уночі я нікого не турбую. Тих, кому ще не писав, покличу пізніше: { $time }. Щоб грати вже зараз, натисніть «{ LABEL("button-league-games") }».
entrant-late-early = Організатор почав раніше, ще до того, як ви підтвердили участь. До наступного разу!
event-check-in-call = 🔔 Підтвердьте участь: { $names }
bulletin-moved =
    🔀 <b>Час змінено.</b> Було: { $time }.
    🗓 Тепер: { $start }
bulletin-pace = ⏱ <b>Темп змінено:</b> { $turn } на хід, а було { $was }.
bulletin-no-place = Місце не звільнилося, тож ліга почалася без вас.
bulletin-day-off = 🏖 { $name } бере вихідні. Повернення: { $time }. Доти годинники цього гравця стоять, а решта йдуть як завжди.
bulletin-no-room = ⚠️ Ви сидите за { $most } { $most ->
    [one] столом
    [few] столами
    [many] столами
   *[other] столами
}, тож я не можу роздати всі ваші партії ліги. Дограйте якісь інші: за партію, якій не знайдеться місця, буде технічна поразка. Термін: { $time }.
bulletin-shut-out = 🏳 У вас не знайшлося місця для партії, тож зараховано технічну поразку. Суперники: { $names }.
bulletin-result = Партія закінчилася: { $result }
bulletin-forfeited = 🏳 Ви пропустили { $count } { $count ->
    [one] хід
    [few] ходи
    [many] ходів
   *[other] ходів
} поспіль і зазнали технічної поразки. Суперники: { $names }.
bulletin-out = { $how ->
    [withdrew] 🏳 { $name } знімається зі змагання.
    [removed] 🏳 { $by } знімає зі змагання гравця: { $name }.
    [dropped-out] 🏳 { $name } вибуває після двох технічних поразок поспіль.
    [left-group] 🏳 { $name } виходить із групи, а отже вибуває.
   *[gone] 🏳 { $name } більше не грає.
}
bulletin-you-are-out = { $how ->
    [removed] { $by } знімає вас із
   *[left-group] Ви вийшли з групи, а отже вибули з
} { $kind ->
    [league] цієї ліги.
   *[event] цього турніру.
}
bulletin-rivals-win = Завершені партії зараховано, а в незіграних перемагають суперники.
bulletin-your-win = Усе, що вам лишалося зіграти з цим гравцем, зараховано як вашу перемогу.
bulletin-remover-plays = { $by } теж грає, тож не отримає ні перемоги за це, ні медалі, ні титулу.
bulletin-unreached = ⚠️ Не можу написати особисто цим гравцям: { $names }
