# Why the coach suggests a Jungo move: plain text, at most 110 characters.

coach-reason-jungo-best-chance = По оценке, ни один другой ход не даёт больше шансов на победу.

## Playing

coach-reason-jungo-wins = Это ваши последние карты: вы сразу побеждаете.
coach-reason-jungo-one-play-left = Всё, что останется в руке, можно будет выложить за один ход.
coach-reason-jungo-blocks = У соперника всего { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }: этого мало, чтобы побить такую комбинацию.
coach-reason-jungo-joins = Карты сомкнутся, и рядом { $count ->
        [one] окажется { $count } карта
        [few] окажутся { $count } карты
       *[many] окажутся { $count } карт
    } достоинством { $value }.
coach-reason-jungo-fewer-plays = Чтобы выложить всю руку, понадобится уже не { $before }, а { $after ->
        [one] { $after } ход
        [few] { $after } хода
       *[many] { $after } ходов
    }.
coach-reason-jungo-wins-a-match = Побитое можно будет забрать, а в руке есть карта того же достоинства.
coach-reason-jungo-plays-drawn = Вытянутая карта сразу уходит на стол, и рука не растёт.

## Drawing

coach-reason-jungo-cannot-beat = Побить то, что лежит на столе, нечем.
coach-reason-jungo-no-useful-play = Руку можно выложить за { $plays ->
        [one] { $plays } ход
        [few] { $plays } хода
       *[many] { $plays } ходов
    }, и ни одна доступная сейчас комбинация этот путь не сократит.
coach-reason-jungo-holds-back = Сыграть можно, но, по оценке, эти карты выгоднее приберечь.

## Taking, discarding and placing

coach-reason-jungo-take-free = { $count ->
        [1] Карта подходит к вашим: если удачно её поставить
       *[other] Карты подходят к вашим: если удачно их поставить
    }, лишний ход не понадобится.
coach-reason-jungo-take-set = Если поставить их вместе, получится готовая комбинация из { $count ->
        [one] { $count } карты
       *[other] { $count } карт
    }.
coach-reason-jungo-no-match = В руке нет карт того же достоинства: на { $count ->
        [1] эту карту
       *[other] эти карты
    } ушёл бы лишний ход.
coach-reason-jungo-makes-run = Так рядом { $count ->
        [one] окажется { $count } карта
        [few] окажутся { $count } карты
       *[many] окажутся { $count } карт
    } достоинством { $value }.
coach-reason-jungo-splits-nothing = Здесь карта не разобьёт ни одну из ваших комбинаций.
