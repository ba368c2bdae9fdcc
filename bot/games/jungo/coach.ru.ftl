# Why the coach suggests a Jungo move: plain text, at most 120 characters.
# `engine/opponents/jungo/reasons.py` says when each is given, and what its values are.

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
coach-reason-jungo-wins-a-run = Побитое можно будет забрать, и тогда рядом { $count ->
        [one] окажется { $count } карта
        [few] окажутся { $count } карты
       *[many] окажутся { $count } карт
    } достоинством { $value }.
coach-reason-jungo-no-partner = { $count ->
        [1] Эту карту
       *[other] Эти карты
    } в руке не с чем соединить. До пустой руки останется не { $before }, а { $after ->
        [one] { $after } ход
        [few] { $after } хода
       *[many] { $after } ходов
    }.
coach-reason-jungo-fewer-plays = Чтобы выложить всю руку, понадобится уже не { $before }, а { $after ->
        [one] { $after } ход
        [few] { $after } хода
       *[many] { $after } ходов
    }.
coach-reason-jungo-plays-drawn = Вытянутая карта сразу уходит на стол, и рука не растёт.
coach-reason-jungo-sheds = В руке останется { $left ->
        [one] { $left } карта
        [few] { $left } карты
       *[many] { $left } карт
    }, а соперникам придётся бить { $count ->
        [1] одиночную карту
       *[other] комбинацию из { $count } карт
    } достоинством { $value }.

## Drawing

coach-reason-jungo-cannot-beat = Побить то, что лежит на столе, нечем.
coach-reason-jungo-saves-strongest = Пришлось бы { $count ->
        [1] отдать вашу старшую карту
       *[other] тронуть вашу сильнейшую комбинацию — из { $count } карт
    } достоинством { $value }. Лучше её приберечь.
coach-reason-jungo-no-useful-play = Руку можно выложить за { $plays ->
        [one] { $plays } ход
        [few] { $plays } хода
       *[many] { $plays } ходов
    }, и ни одна доступная сейчас комбинация этот путь не сократит.
coach-reason-jungo-likely-match = Скорее всего, придёт карта в пару к вашим: среди тех, что вы не видели, таких { $matching } из { $unseen }.
coach-reason-jungo-waits = Если выждать, на потом останется ваша { $count ->
        [1] старшая карта
       *[other] сильнейшая комбинация — из { $count } карт
    } достоинством { $value }.

## Taking and discarding

coach-reason-jungo-take-run = Вместе с вашими { $taken ->
        [1] она даст
       *[other] они дадут
    } { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    } достоинством { $value } подряд, и лишний ход не понадобится.
coach-reason-jungo-take-set = Если поставить их вместе, получится готовая комбинация из { $count ->
        [one] { $count } карты
       *[other] { $count } карт
    }.
coach-reason-jungo-take-to-collect = С неё можно начать комбинацию: среди карт, которых вы не видели, к ней { $matching ->
        [one] подходит { $matching }
       *[other] подходят { $matching }
    }.
coach-reason-jungo-take-single = У вас будет карта достоинством { $value }: она бьёт любую одиночную карту младше.
coach-reason-jungo-no-match = В руке нет карт того же достоинства: на { $count ->
        [1] эту карту
       *[other] эти карты
    } ушёл бы лишний ход.
coach-reason-jungo-poor-match = Пара в руке есть, но, куда ни поставь { $count ->
        [1] эту карту, на неё
       *[other] эти карты, на них
    } уйдёт лишний ход.
coach-reason-jungo-stays-short = Рука не вырастет: выложить останется { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    }, а не { $grown }.

## Placing

coach-reason-jungo-makes-run = Так рядом { $count ->
        [one] окажется { $count } карта
        [few] окажутся { $count } карты
       *[many] окажутся { $count } карт
    } достоинством { $value }.
coach-reason-jungo-joins-later = Она сомкнётся с парной картой, когда вы сыграете то, что между ними. Лишний ход не понадобится.
coach-reason-jungo-closes-again = Когда вы её сыграете, { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    } достоинством { $value } по бокам от неё снова сомкнутся.
coach-reason-jungo-starts-set = Здесь она ничего не разобьёт, а с остальными забранными даст комбинацию из { $count ->
        [one] { $count } карты
       *[other] { $count } карт
    }.
coach-reason-jungo-splits-nothing = Здесь карта не разобьёт ни одну из ваших комбинаций.
coach-reason-jungo-stands-alone = Пары к ней в руке нет, так что на неё уйдёт отдельный ход. Здесь она ничего не разобьёт.

## After a wrong try

coach-nudge-jungo-play = { $way ->
    [more] Правее есть ход получше.
    [less] Левее есть ход получше.
    [same] Почти: попробуйте больше карт, меньше или другое достоинство.
   *[other] Поищите, что можно сыграть.
}
coach-nudge-jungo-jungo = Посмотрите, что можно сыграть с вытянутой картой.
coach-nudge-jungo-draw = А стоит ли сейчас выкладывать карты?
coach-nudge-jungo-take = Подумайте, чем побитые карты могут стать у вас в руке.
coach-nudge-jungo-discard = Посчитайте, за сколько ходов вы выйдете с новыми картами и без них.
coach-nudge-jungo-place = { $way ->
    [more] Правее есть место получше.
    [less] Левее есть место получше.
   *[other] Эту карту стоит оставить себе.
}

## Only in stored hints and reviews: the coach does not give these

coach-reason-jungo-best-chance = По оценке, ни один другой ход не даёт больше шансов на победу.
coach-reason-jungo-wins-a-match = Побитое можно будет забрать, а в руке есть карта того же достоинства.
coach-reason-jungo-holds-back = Сыграть можно, но, по оценке, эти карты выгоднее приберечь.
coach-reason-jungo-take-free = { $count ->
        [1] Карта подходит к вашим: если удачно её поставить
       *[other] Карты подходят к вашим: если удачно их поставить
    }, лишний ход не понадобится.
