## Cards in words

# These stand after a verb, so they are in the accusative.
app-jungo-set = { $count ->
    [1] { app-jungo-one }
    [2] две { app-jungo-few }
    [3] три { app-jungo-few }
    [4] четыре { app-jungo-few }
    [5] пять { app-jungo-many }
    [6] шесть { app-jungo-many }
    [7] семь { app-jungo-many }
    [8] восемь { app-jungo-many }
    [9] девять { app-jungo-many }
   *[10] десять { app-jungo-many }
}
app-jungo-one = { $value ->
    [1] единицу
    [2] двойку
    [3] тройку
    [4] четвёрку
    [5] пятёрку
    [6] шестёрку
    [7] семёрку
   *[8] восьмёрку
}
app-jungo-few = { $value ->
    [1] единицы
    [2] двойки
    [3] тройки
    [4] четвёрки
    [5] пятёрки
    [6] шестёрки
    [7] семёрки
   *[8] восьмёрки
}
app-jungo-many = { $value ->
    [1] единиц
    [2] двоек
    [3] троек
    [4] четвёрок
    [5] пятёрок
    [6] шестёрок
    [7] семёрок
   *[8] восьмёрок
}
app-jungo-listed = { $count ->
    [1] карту { $cards }
   *[other] { $cards }
}
app-jungo-dual = { $low } или { $high }
app-jungo-count = { $count ->
    [one] { $count } карта
    [few] { $count } карты
   *[many] { $count } карт
}
# The name of a card of one's own must begin with its number.
app-jungo-card = { $card }, карта { $place } из { $count }{ $state ->
    [new] , новая
    [playable] , можно сыграть
   *[other] {""}
}

## The table

app-jungo-hand = Ваши карты
app-jungo-deck = Колода
app-jungo-discards = Сброс
app-jungo-pile = { $pile }: { app-jungo-count }
app-jungo-laid = { $own ->
    [yes] Вы
   *[no] { $name }
}: { $count ->
    [1] { $value ->
        [1] единица
        [2] двойка
        [3] тройка
        [4] четвёрка
        [5] пятёрка
        [6] шестёрка
        [7] семёрка
       *[8] восьмёрка
    }
   *[other] { app-jungo-set }
}
app-jungo-empty = Стол пуст
app-jungo-known = Известные карты: { $cards }
app-jungo-holds = { $name }: известные карты
app-jungo-last-card = { $name }: осталась одна карта!
app-jungo-left-with = { $count ->
    [0] без карт
   *[other] { app-jungo-count }
}
app-jungo-box-rules = полные правила
app-jungo-did-draw = тянет
app-jungo-did-pass = пасует
app-jungo-did-play = кладёт
app-jungo-did-jungo = Джунго!

## What is asked

app-jungo-thinking = { $name } думает…
app-jungo-ask-lead = Ваш ход: можно с любых карт
app-jungo-ask-beat = Ваш ход: побейте { app-jungo-set }
app-jungo-ask-draw = Побить { app-jungo-set } нечем
app-jungo-ask-beaten = Забрать побитое или сбросить?
app-jungo-ask-drawn = Вы вытянули «{ $card }». Куда её поставить?
app-jungo-ask-taken = Расставьте взятые карты
app-jungo-ask-jungo = Джунго! Можно сыграть «{ $card }»

## Buttons

app-jungo-draw = Тянуть
app-jungo-pass = Пас: тянуть нечего
app-jungo-choose = Выберите карты
app-jungo-play = Сыграть { app-jungo-set }
app-jungo-variant = Выбрать { app-jungo-set }
app-jungo-take = { $count ->
    [one] Забрать «{ $card }» сюда
    [few] Забрать { $count } карты сюда
   *[many] Забрать { $count } карт сюда
}
app-jungo-discard = Сбросить
app-jungo-left = Сдвинуть влево
app-jungo-right = Сдвинуть вправо

## What has happened

app-jungo-event-deal = Карты розданы.
app-jungo-event-shuffle = Сброс перемешан и стал новой колодой.
app-jungo-event-clear = Эти карты никто не побил, и стол пустеет.
app-jungo-event-draw = { $own ->
    [yes] Вы тянете
   *[no] { $name } тянет
} карту
app-jungo-event-pass = { $own ->
    [yes] Вы пасуете
   *[no] { $name } пасует
}
app-jungo-event-play = { $own ->
    [yes] Вы кладёте
   *[no] { $name } кладёт
} { app-jungo-set }
app-jungo-event-jungo = «Джунго!» { app-jungo-event-play }
app-jungo-event-take = { $own ->
    [yes] Вы забираете
   *[no] { $name } забирает
} { app-jungo-listed }
app-jungo-event-discard = { $own ->
    [yes] Вы сбрасываете
   *[no] { $name } сбрасывает
} { app-jungo-listed }
app-jungo-then-take = { $turn } и { $own ->
    [yes] забираете
   *[no] забирает
} { app-jungo-listed }
app-jungo-then-discard = { $turn } и { $own ->
    [yes] сбрасываете
   *[no] сбрасывает
} { app-jungo-listed }
app-jungo-chosen = Вы выбрали { app-jungo-set }
app-jungo-none-chosen = Карты не выбраны
app-jungo-moved = Место { $place } из { $count }
app-jungo-hinted = Подсказка: { $move }
