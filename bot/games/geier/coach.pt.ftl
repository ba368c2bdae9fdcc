coach-reason-geier-last-card = É a sua última carta.
coach-reason-geier-out-of-reach = Você lidera por { $lead }, com só { $stake } ainda em jogo. Ninguém alcança você, seja qual for a aposta.
coach-reason-geier-sure-take = Nenhum rival supera nem iguala o seu { $card }, então o pote é seu.
coach-reason-geier-sure-dodge = Seu rival não tem nada acima de { $card }, então o abutre não fica com você nesta rodada.
coach-reason-geier-top-vulture = Nenhum rival supera nem iguala o seu { $card }: o abutre só é seu se todas as apostas deles se anularem.
coach-reason-geier-take-or-tie = Seu rival não supera o seu { $card }: você leva o pote, ou um empate o deixa na mesa.
coach-reason-geier-top-shared = Nenhum rival tem carta maior: o pote é seu, a menos que mais alguém aposte { $card }.
coach-reason-geier-empty-pot = Os prêmios deste pote somam 0, então levá-lo não dá nem tira nada.
coach-reason-geier-above-the-vulture =
    A menor aposta não anulada perde { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
        [many] { $points } pontos
       *[other] { $points } pontos
    }, e o seu { $card } supera { $beaten } das { $theirs } cartas { $rivals ->
        [1] do rival
       *[other] dos rivais
    }.
coach-reason-geier-under-the-crowd = Seu { $top } pode ser anulado: { $holders } rivais também têm um. O { $card } ainda supera { $beaten } das { $theirs } cartas deles.
coach-reason-geier-unique-high = Nenhum rival tem mais o { $card }, então ele não pode ser anulado, e supera { $beaten } das { $theirs } cartas deles.
coach-reason-geier-worth-a-fight =
    { $bigger ->
        [0] Não resta prêmio maior
        [1] Só resta um prêmio maior
       *[other] Só restam { $bigger } prêmios maiores
    } que este pote, e o seu { $card } supera { $beaten } das { $theirs } cartas { $rivals ->
        [1] do rival
       *[other] dos rivais
    }.
coach-reason-geier-high-with-spare =
    Seu { $card } supera { $beaten } das { $theirs } cartas { $rivals ->
        [1] do rival
       *[other] dos rivais
    }, e você guarda { $higher ->
        [1] uma mais alta
       *[other] { $higher } mais altas
    } para prêmios maiores.
coach-reason-geier-best-try =
    Sua maior carta é a melhor chance neste pote: ela supera { $beaten } das { $theirs } cartas { $rivals ->
        [1] do rival
       *[other] dos rivais
    }.
coach-reason-geier-highest-left = A maioria das cartas rivais é igual ou maior, e o { $card } é o máximo que você pode apostar.
coach-reason-geier-save-higher =
    Assim você guarda { $higher ->
        [1] sua carta mais alta
       *[other] suas { $higher } cartas mais altas
    }: { $bigger ->
        [1] resta um prêmio que importa
       *[other] restam { $bigger } prêmios que importam
    } mais que este pote.
coach-reason-geier-sneak = O { $their_top } está na mão de { $holders } rivais. Se as apostas altas se anularem, seu { $card } pode levar o pote sem gastar muito.
coach-reason-geier-bait = Nem o seu { $top } garante este pote. Você o guarda, e um rival pode gastar uma carta alta aqui.
coach-reason-geier-give-way =
    Nem o seu { $top } garante este pote. Guarde-o para { $later ->
        [0] os { $later } pontos
        [one] o ponto
        [many] os { $later } pontos
       *[other] os { $later } pontos
    } ainda em jogo.
coach-reason-geier-risk-vulture =
    Você arrisca perder { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
        [many] { $points } pontos
       *[other] { $points } pontos
    }, mas guarda o seu { $top } para o que resta em jogo: { $later }.
coach-reason-geier-keep-top =
    Assim você guarda o seu { $top } para { $later ->
        [0] os { $later } pontos
        [one] o ponto
        [many] os { $later } pontos
       *[other] os { $later } pontos
    } ainda em jogo depois deste pote.
coach-nudge-geier-bid =
    { $way ->
        [more] Olhe suas cartas mais altas.
       *[less] Olhe suas cartas mais baixas.
    }
coach-reason-geier-save-high =
    Guarde as cartas altas: { $bigger ->
        [0] restam { $bigger } prêmios que importam
        [one] resta { $bigger } prêmio que importa
        [many] restam { $bigger } prêmios que importam
       *[other] restam { $bigger } prêmios que importam
    } mais que este pote.
coach-reason-geier-biggest-pot = Não resta prêmio maior que este pote, então ele vale uma carta alta.
coach-reason-geier-unmatched = Nenhum rival tem mais o { $card }, então sua aposta não pode ser anulada.
coach-reason-geier-big-pot = Este pote é grande perto dos prêmios que restam, então vale uma carta alta.
coach-reason-geier-avoid-vulture =
    O abutre custa { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
        [many] { $points } pontos
       *[other] { $points } pontos
    }, e com uma carta alta é menos provável ficar com ele.
coach-reason-geier-lowest = Gaste agora sua menor carta e guarde as mais fortes para depois.
coach-reason-geier-under-the-top = Vários rivais também têm a sua maior carta, e ela pode ser anulada. Uma aposta menor a poupa.
coach-reason-geier-mix = Aqui várias apostas são quase equivalentes. Varie, para ninguém ler o seu jogo.
coach-reason-geier-best-estimate = Pela estimativa do treinador, esta aposta dá a você a maior chance de vencer.
