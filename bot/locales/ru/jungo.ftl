jungo-turn = ход { $turn }
jungo-cards = { $count ->
    [1] <b>1 карта</b>
    [one] { $count } карта
    [few] { $count } карты
   *[many] { $count } карт
}
jungo-cards-left = { $count ->
    [0] карт не осталось
    [one] осталась { $count } карта
    [few] осталось { $count } карты
   *[many] осталось { $count } карт
}
jungo-known = среди них { $cards }
jungo-deck = В колоде: { $count }
jungo-on-table = На столе: <b>[{ $cards }]</b> · { $name }
jungo-empty-table = Стол пуст: можно ходить с чего угодно.
jungo-duals-as = { $cards } как { $value }
jungo-your-hand =
    Ваши карты:
    <b>{ $cards }</b>
jungo-thinking = { $name } думает…

jungo-log-play = { $name } кладёт <b>{ $cards }</b>
jungo-log-jungo = { $name } тянет карту — закон джунго: <b>{ $cards }</b>
jungo-log-draw = { $name } тянет карту
jungo-log-pass = { $name } пасует
jungo-log-take = забирает { $cards }
jungo-log-discard = сбрасывает { $cards }

## What the board asks

jungo-board-turn = <b>{ $name }, ваш ход.</b> Нажмите на число, чтобы сыграть самый длинный ряд таких карт, или вытяните карту.{ $beat ->
    [1] {" "}Побитые карты заберите или сбросьте.
   *[0] {""}
}
jungo-board-beaten = <b>{ $name },</b> забрать или сбросить побитые { $cards }?
jungo-board-drawn = <b>{ $name },</b> { $rules ->
    [box] новую карту можно забрать, сбросить или сыграть, нажав на её число.
   *[basic] нажмите «Забрать», и новая карта встанет к таким же.
}
jungo-board-taken = <b>{ $name },</b> нажмите «Забрать», и карты встанут к таким же.

## What the panel asks

jungo-panel-turn = 👉 <b>Ваш ход.</b> Сыграйте комбинацию или вытяните карту.
jungo-panel-must-draw = 👉 <b>Ваш ход.</b> Побить нечем — тяните карту.
jungo-panel-beaten = 👉 Вы побили <b>{ $cards }</b>. Забрать в руку или сбросить?
jungo-panel-drawn = 👉 Вы вытянули <b>{ $card }</b>. Куда вставить? Место отмечено знаком ▼.
jungo-panel-taken = 👉 Осталось вставить: <b>{ $cards }</b>. Куда пойдёт <b>{ $card }</b>? Место отмечено знаком ▼.

## Answers to taps

jungo-answer-hand = Ваши карты: { $cards }
jungo-answer-won = Это была ваша последняя карта!
jungo-answer-beaten = Вы побили { $cards }. Теперь нажмите «Забрать» или «Сбросить».
jungo-answer-drawn = { $rules ->
    [box] Вы вытянули { $cards }. Заберите, сбросьте или сыграйте эту карту.
   *[basic] Вы вытянули { $cards }.
}
jungo-answer-taken = Осталось вставить: { $cards }.

## Buttons

jungo-draw = 🌴 Тянуть
jungo-take = 📥 Забрать
jungo-discard = 🗑 Сбросить
jungo-peek = 👀 Подсмотреть
jungo-take-by-hand = Забрать и расставить вручную
jungo-place-beside = 📥 К таким же
jungo-place-at-end = 📥 В конец
jungo-part-of-run = Часть ряда ›
jungo-law = ⚡ Джунго! { $cards }
jungo-at = { $cards } ({ $position }-я карта)
