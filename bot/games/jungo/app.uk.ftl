app-jungo-set = { $count ->
    [1] { app-jungo-one }
    [2] дві { app-jungo-few }
    [3] три { app-jungo-few }
    [4] чотири { app-jungo-few }
    [5] п’ять { app-jungo-many }
    [6] шість { app-jungo-many }
    [7] сім { app-jungo-many }
    [8] вісім { app-jungo-many }
    [9] дев’ять { app-jungo-many }
   *[10] десять { app-jungo-many }
}
app-jungo-one = { $value ->
    [1] одиницю
    [2] двійку
    [3] трійку
    [4] четвірку
    [5] п’ятірку
    [6] шістку
    [7] сімку
   *[8] вісімку
}
app-jungo-few = { $value ->
    [1] одиниці
    [2] двійки
    [3] трійки
    [4] четвірки
    [5] п’ятірки
    [6] шістки
    [7] сімки
   *[8] вісімки
}
app-jungo-many = { $value ->
    [1] одиниць
    [2] двійок
    [3] трійок
    [4] четвірок
    [5] п’ятірок
    [6] шісток
    [7] сімок
   *[8] вісімок
}
app-jungo-listed = { $count ->
    [1] карту { $cards }
   *[other] { $cards }
}
app-jungo-dual = { $low } чи { $high }
app-jungo-count = { $count } { $count ->
    [one] карта
    [few] карти
    [many] карт
   *[other] карт
}
app-jungo-card = { $card }, карта { $place } з { $count }{ $state ->
    [new] , нова
    [playable] , можна зіграти
   *[other] {""}
}
app-jungo-hand = Ваші карти
app-jungo-deck = Колода
app-jungo-discards = Відбій
app-jungo-pile = { $pile }: { app-jungo-count }
app-jungo-laid = { $own ->
    [yes] Ви
   *[no] { $name }
}: { $count ->
    [1] одна карта { $value }
   *[other] { app-jungo-set }
}
app-jungo-empty = Стіл порожній
app-jungo-known = Відомі карти: { $cards }
app-jungo-holds = { $name } точно має
app-jungo-last-card = { $name } має лише одну карту!
app-jungo-left-with = { $count ->
    [0] без карт
   *[other] { app-jungo-count }
}
app-jungo-box-rules = повна гра
app-jungo-did-draw = тягне
app-jungo-did-pass = пасує
app-jungo-did-play = кладе
app-jungo-did-jungo = Джунго!
app-jungo-thinking = { $name } думає…
app-jungo-ask-lead = Ваш хід: грайте що завгодно
app-jungo-ask-beat = Ваш хід: побийте { app-jungo-set }
app-jungo-ask-draw = Нічим побити { app-jungo-set }
app-jungo-ask-beaten = Забрати побите чи скинути?
app-jungo-ask-drawn = Ви витягли { $card }. Куди її?
app-jungo-ask-taken = Розкладіть узяті карти
app-jungo-ask-jungo = Джунго! Можна зіграти { $card }
app-jungo-draw = Тягти
app-jungo-pass = Пас: тягти нічого
app-jungo-choose = Виберіть карти
app-jungo-play = Зіграти { app-jungo-set }
app-jungo-variant = Вибрати { app-jungo-set }
app-jungo-take = { $count ->
    [1] Узяти { $card } сюди
   *[other] Узяти { $count } { $count ->
    [one] карту
    [few] карти
    [many] карт
   *[other] карт
} сюди
}
app-jungo-discard = Скинути
app-jungo-left = Ліворуч
app-jungo-right = Праворуч
app-jungo-event-deal = Карти роздано.
app-jungo-event-shuffle = Відбій перетасовано в нову колоду.
app-jungo-event-clear = Ці карти ніхто не побив, і вони йдуть у відбій.
app-jungo-event-draw = { $own ->
    [yes] Ви тягнете
   *[no] { $name } тягне
} карту
app-jungo-event-pass = { $own ->
    [yes] Ви пасуєте
   *[no] { $name } пасує
}
app-jungo-event-play = { $own ->
    [yes] Ви кладете
   *[no] { $name } кладе
} { app-jungo-set }
app-jungo-event-jungo = Джунго! { app-jungo-event-play }
app-jungo-event-take = { $own ->
    [yes] Ви забираєте
   *[no] { $name } забирає
} { app-jungo-listed }
app-jungo-event-discard = { $own ->
    [yes] Ви скидаєте
   *[no] { $name } скидає
} { app-jungo-listed }
app-jungo-then-take = { $turn } і { $own ->
    [yes] забираєте
   *[no] забирає
} { app-jungo-listed }
app-jungo-then-discard = { $turn } і { $own ->
    [yes] скидаєте
   *[no] скидає
} { app-jungo-listed }
app-jungo-chosen = Вибрано { app-jungo-set }
app-jungo-none-chosen = Карт не вибрано
app-jungo-moved = Місце { $place } з { $count }
app-jungo-hinted = Порада: { $move }
