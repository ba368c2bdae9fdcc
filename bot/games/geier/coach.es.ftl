coach-reason-geier-last-card = Es tu última carta.
coach-reason-geier-out-of-reach =
    Llevas { $lead } de ventaja, y en juego solo { $stake ->
        [one] queda { $stake }
        [many] quedan { $stake }
       *[other] quedan { $stake }
    }. Nadie te alcanza, apuestes lo que apuestes.
coach-reason-geier-sure-take = Ningún rival puede superar ni igualar tu { $card }, así que el bote es tuyo.
coach-reason-geier-sure-dodge = Tu rival no tiene nada por encima del { $card }, así que esta ronda no te puede tocar el buitre.
coach-reason-geier-top-vulture = Ningún rival supera ni iguala tu { $card }: el buitre solo te toca si se anulan todas sus apuestas.
coach-reason-geier-take-or-tie = Tu rival no puede superar tu { $card }: te llevas el bote, o un empate lo deja en la mesa.
coach-reason-geier-top-shared = Ningún rival tiene una carta más alta: el bote es tuyo, salvo que alguien más apueste el { $card }.
coach-reason-geier-empty-pot = Los premios de este bote suman 0, así que llevártelo no da ni quita nada.
coach-reason-geier-above-the-vulture =
    La apuesta más baja sin anular pierde { $points ->
        [one] { $points } punto
        [many] { $points } puntos
       *[other] { $points } puntos
    }, y tu { $card } supera { $beaten } de las { $theirs } cartas de { $rivals ->
        [1] tu rival
       *[other] tus rivales
    }.
coach-reason-geier-under-the-crowd = Tu { $top } podría anularse: { $holders } rivales también lo tienen. El { $card } aún supera { $beaten } de sus { $theirs } cartas.
coach-reason-geier-unique-high = A ningún rival le queda el { $card }, así que no puede anularse, y supera { $beaten } de sus { $theirs } cartas.
coach-reason-geier-worth-a-fight =
    { $bigger ->
        [0] No queda ningún premio mayor
        [1] Solo queda un premio mayor
       *[other] Solo quedan { $bigger } premios mayores
    } que este bote, y tu { $card } supera { $beaten } de las { $theirs } cartas de { $rivals ->
        [1] tu rival
       *[other] tus rivales
    }.
coach-reason-geier-high-with-spare =
    Tu { $card } supera { $beaten } de las { $theirs } cartas de { $rivals ->
        [1] tu rival
       *[other] tus rivales
    }, y guardas { $higher ->
        [1] una más alta
       *[other] { $higher } más altas
    } para premios mayores.
coach-reason-geier-best-try =
    Tu carta más alta es tu mejor opción para este bote: supera { $beaten } de las { $theirs } cartas de { $rivals ->
        [1] tu rival
       *[other] tus rivales
    }.
coach-reason-geier-highest-left = La mayoría de las cartas rivales son iguales o más altas, y el { $card } es lo máximo que puedes apostar.
coach-reason-geier-save-higher =
    Así guardas { $higher ->
        [1] tu carta más alta
       *[other] tus { $higher } cartas más altas
    }: { $bigger ->
        [1] queda un premio que importa
       *[other] quedan { $bigger } premios que importan
    } más que este bote.
coach-reason-geier-sneak = El { $their_top } lo tienen { $holders } rivales. Si las apuestas altas se anulan, tu { $card } puede llevarse el bote a bajo precio.
coach-reason-geier-bait = Ni tu { $top } te asegura este bote. Lo guardas, y quizá un rival gaste aquí una carta alta.
coach-reason-geier-give-way =
    Ni tu { $top } te asegura este bote. Guárdalo para { $later ->
        [one] el punto que queda
        [many] los { $later } puntos que quedan
       *[other] los { $later } puntos que quedan
    } en juego.
coach-reason-geier-risk-vulture =
    Te arriesgas a perder { $points ->
        [one] { $points } punto
        [many] { $points } puntos
       *[other] { $points } puntos
    }, pero guardas tu { $top } para lo que queda en juego: { $later }.
coach-reason-geier-keep-top =
    Así guardas tu { $top } para { $later ->
        [one] el punto que queda
        [many] los { $later } puntos que quedan
       *[other] los { $later } puntos que quedan
    } en juego después de este bote.
coach-nudge-geier-bid =
    { $way ->
        [more] Mira tus cartas más altas.
       *[less] Mira tus cartas más bajas.
    }
coach-reason-geier-save-high =
    Guarda tus cartas altas: { $bigger ->
        [one] queda { $bigger } premio que importa
        [many] quedan { $bigger } premios que importan
       *[other] quedan { $bigger } premios que importan
    } más que este bote.
coach-reason-geier-biggest-pot = No queda ningún premio mayor que este bote, así que merece una carta alta.
coach-reason-geier-unmatched = A ningún rival le queda el { $card }, así que tu apuesta no puede anularse.
coach-reason-geier-big-pot = Este bote es grande comparado con los premios que quedan, así que merece una carta alta.
coach-reason-geier-avoid-vulture =
    El buitre cuesta { $points ->
        [one] { $points } punto
        [many] { $points } puntos
       *[other] { $points } puntos
    }, y con una carta alta es menos probable que te toque.
coach-reason-geier-lowest = Suelta ahora tu carta más baja y guarda las fuertes para después.
coach-reason-geier-under-the-top = Varios rivales tienen también tu carta más alta, y podría anularse. Apostando menos la guardas.
coach-reason-geier-mix = Aquí hay varias apuestas casi igual de buenas. Ve variando, para que nadie te lea el juego.
coach-reason-geier-best-estimate = Según el entrenador, esta apuesta te deja la mayor probabilidad de ganar.
