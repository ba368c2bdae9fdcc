## How a tournament or a league has ended

event-ended-early = Досрочное завершение
event-an-organiser = Организатор
event-skipped = { $name } отменяет один турнир: { $time }.
event-cancelled = { $name } отменяет этот турнир.
event-aborted = { event-cancelled }
league-cancelled = { $name } отменяет лигу.
event-banned = Я больше не могу играть в этой группе, поэтому игр не будет.
event-cut-by = { $reason ->
    [organiser] Так решил организатор: { $name }.
    [interrupted] Игротека не работала больше часа, и доигрывать не стали. Простите!
    [banned] Я больше не могу играть в этой группе.
    [deserted] Осталось слишком мало участников.
    [failed] У нас что-то сломалось. Простите!
   *[other] Так решил организатор.
}
event-no-result = Ни одна партия не доиграна, поэтому итогов нет.
event-games-played = Сыграно партий: { $played } из { $games }.
event-no-medals = Это меньше двух третей, поэтому медалей и титула нет.
event-passed-over = Без медали: { $names }. Её не получает тот, кто прервал соревнование или снял соперника.
event-no-show = Без медали: { $names }. Для неё нужно сделать хотя бы один ход.
entrant-no-win = Тур { $round }: без игры и без очка, так как вы исключили соперника.
season-ended-early = ⏹ Завершено досрочно: { $count }
league-standing = В лиге у вас <b>{ $place }-е</b> место из { $players }. Очки: <b>{ $points }</b>.

## The start

event-started-early = ▶️ Организатор начал турнир раньше назначенного времени.
league-started-early = ▶️ Организатор начал лигу раньше назначенного времени.
league-first-call = 🌙 Ночью я никого не беспокою. Тех, кому ничего не пришло, позову утром: { $time }. Чтобы сыграть сейчас, нажмите «{ LABEL("button-league-games") }».
entrant-late-early = Организатор начал турнир раньше времени, и вы не успели отметиться. До следующего раза!
event-check-in-call = 🔔 Зову отметиться: { $names }

## Bulletins

bulletin-moved =
    🔀 <b>Начало перенесено.</b> Прежнее время: { $time }.
    🗓 Теперь: { $start }
bulletin-pace = ⏱ <b>Темп изменён.</b> Теперь на ход даётся { $turn }, а было { $was }.
bulletin-no-place = Место не освободилось, и лига началась без вас.
bulletin-day-off = 🏖 { $name } отдыхает до { $time }. До тех пор часы этого игрока стоят, а часы соперников идут как обычно.
bulletin-no-room = ⚠️ У вас уже открыто столов: { $most }, и я не могу раздать все партии лиги. Доиграйте другие, иначе за нерозданные будет техническое поражение. Срок: { $time }.
bulletin-shut-out = 🏳 Для партии не нашлось свободного стола, и в ней у вас техническое поражение. Соперники: { $names }
bulletin-result = Партия окончена: { $result }
bulletin-forfeited = 🏳 Вы пропустили { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
} подряд и получили техническое поражение. Против вас: { $names }.
bulletin-out = { $how ->
    [withdrew] 🏳 { $name } снимается с соревнования.
    [removed] 🏳 { $by } исключает участника: { $name }.
    [dropped-out] 🏳 { $name } выбывает после двух технических поражений подряд.
    [left-group] 🏳 { $name } покидает группу и выбывает.
   *[gone] 🏳 { $name } больше не участвует.
}
bulletin-you-are-out = { $how ->
    [removed] { $by } исключает вас из
   *[left-group] Вы покинули группу и выбыли из
} { $kind ->
    [league] этой лиги.
   *[event] этого турнира.
}
bulletin-rivals-win = Сыгранные партии остаются в силе, а в остальных победа засчитана соперникам.
bulletin-your-win = В ваших недоигранных встречах победа засчитана вам.
bulletin-remover-plays = { $by } тоже играет, поэтому не получит ни этой победы, ни медали, ни титула.
bulletin-unreached = ⚠️ Не могу написать в личный чат: { $names }
