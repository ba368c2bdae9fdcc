# Why the coach suggests a bid: plain text, at most 120 characters.
# `engine/opponents/geier/reasons.py` says when each is given, and what its values are.

## Certainties

coach-reason-geier-last-card = Это ваша последняя карта.
coach-reason-geier-out-of-reach = Ваш отрыв — { $lead }, а разыграть осталось всего { $stake ->
        [one] { $stake } очко
        [few] { $stake } очка
       *[many] { $stake } очков
    }. Вас не догнать при любой ставке.
coach-reason-geier-sure-take = Карту { $card } никто не может ни перебить, ни повторить — всё, что на кону, ваше.
coach-reason-geier-sure-dodge = У соперника нет карт старше { $card }, так что в этом раунде коршун вам не достанется.
coach-reason-geier-top-vulture = Карта { $card } старше всех чужих: коршун достанется вам, только если сгорят все остальные ставки.
coach-reason-geier-take-or-tie = Сопернику нечем перебить карту { $card }: либо приз ваш, либо он останется на кону.
coach-reason-geier-top-shared = Карт старше ни у кого нет: приз ваш, если только кто-нибудь тоже не поставит { $card }.
coach-reason-geier-empty-pot = Призы на кону в сумме дают 0: кто их заберёт, ничего не получит и не потеряет.

## Bidding high

coach-reason-geier-above-the-vulture = Младшая несгоревшая ставка будет стоить { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }, а ваша карта { $card } перебивает { $beaten } из { $theirs ->
        [one] { $theirs } карты
       *[other] { $theirs } карт
    } { $rivals ->
        [1] соперника
       *[other] соперников
    }.
coach-reason-geier-under-the-crowd = Карта { $top } может сгореть: она есть ещё у { $holders } соперников. А { $card } всё равно перебивает { $beaten } из { $theirs ->
        [one] { $theirs } их карты
       *[other] { $theirs } их карт
    }.
coach-reason-geier-unique-high = Карты { $card } больше ни у кого нет, так что она не сгорит. И она перебивает { $beaten } из { $theirs ->
        [one] { $theirs } карты
       *[other] { $theirs } карт
    } соперников.
coach-reason-geier-worth-a-fight = { $bigger ->
        [0] Призов крупнее уже не будет
        [1] Крупнее остался всего один приз
       *[other] Призов крупнее осталось всего { $bigger }
    }, а ваша карта { $card } перебивает { $beaten } из { $theirs ->
        [one] { $theirs } карты
       *[other] { $theirs } карт
    } { $rivals ->
        [1] соперника
       *[other] соперников
    }.
coach-reason-geier-high-with-spare = Карта { $card } перебивает { $beaten } из { $theirs ->
        [one] { $theirs } карты
       *[other] { $theirs } карт
    } { $rivals ->
        [1] соперника
       *[other] соперников
    }, а на призы крупнее у вас останется ещё { $higher ->
        [one] { $higher } карта
        [few] { $higher } карты
       *[many] { $higher } карт
    } посильнее.
coach-reason-geier-best-try = Ваша старшая карта — лучший шанс на этот приз: она перебивает { $beaten } из { $theirs ->
        [one] { $theirs } карты
       *[other] { $theirs } карт
    } { $rivals ->
        [1] соперника
       *[other] соперников
    }.
coach-reason-geier-highest-left = Большинство чужих карт вам не перебить, а { $card } — самая старшая из ваших.

## Bidding low

coach-reason-geier-save-higher = Так вы сбережёте { $higher ->
        [one] { $higher } карту
        [few] { $higher } карты
       *[many] { $higher } карт
    } постарше: впереди ещё { $bigger ->
        [one] { $bigger } приз
        [few] { $bigger } приза
       *[many] { $bigger } призов
    } поважнее.
coach-reason-geier-sneak = Карта { $their_top } есть у { $holders } соперников. Если старшие ставки сгорят, приз может достаться вам всего за { $card }.
coach-reason-geier-bait = Даже карта { $top } может не взять этот приз. Вы её сохраните, а соперник может потратить здесь сильную карту.
coach-reason-geier-give-way = Даже карта { $top } может не взять этот приз. Приберегите её: впереди ещё { $later ->
        [one] { $later } очко
        [few] { $later } очка
       *[many] { $later } очков
    }.
coach-reason-geier-risk-vulture = Вы рискуете потерять { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }, зато сохраните карту { $top }: впереди ещё { $later ->
        [one] { $later } очко
        [few] { $later } очка
       *[many] { $later } очков
    }.
coach-reason-geier-keep-top = Так вы сохраните карту { $top } на следующие призы: впереди ещё { $later ->
        [one] { $later } очко
        [few] { $later } очка
       *[many] { $later } очков
    }.

## After a wrong try

coach-nudge-geier-bid = { $way ->
    [more] Присмотритесь к картам постарше.
   *[less] Присмотритесь к картам помладше.
}

## Only in stored hints and reviews: the coach does not give these

coach-reason-geier-save-high =
    { $bigger ->
        [one] Поберегите старшие карты: впереди ещё { $bigger } приз поважнее.
        [few] Поберегите старшие карты: впереди ещё { $bigger } приза поважнее.
       *[many] Поберегите старшие карты: впереди ещё { $bigger } призов поважнее.
    }
coach-reason-geier-biggest-pot = Призов крупнее уже не будет, так что сильной карты не жалко.
coach-reason-geier-unmatched = Карты { $card } ни у кого больше нет, так что ваша ставка не сгорит.
coach-reason-geier-big-pot = По сравнению с оставшимися призами на кону немало, так что сильной карты не жалко.
coach-reason-geier-avoid-vulture =
    { $points ->
        [one] Коршун отнимет { $points } очко, а с сильной картой от него проще уйти.
        [few] Коршун отнимет { $points } очка, а с сильной картой от него проще уйти.
       *[many] Коршун отнимет { $points } очков, а с сильной картой от него проще уйти.
    }
coach-reason-geier-lowest = Сбросьте сейчас младшую карту, а те, что сильнее, оставьте на потом.
coach-reason-geier-under-the-top = Ваша старшая карта есть и у нескольких соперников — она может сгореть. Лучше её приберечь.
coach-reason-geier-mix = Здесь несколько ставок почти равноценны. Чередуйте их, чтобы вас не разгадали.
coach-reason-geier-best-estimate = По оценке тренера, с этой ставкой шансы на победу выше всего.
