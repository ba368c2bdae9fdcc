game-geier = El Buitre
pitch-geier = Apuesta en secreto por los premios. Las apuestas iguales se anulan.
profile-geier = 🦅 El Buitre (Hol's der Geier): apuesta en secreto por los premios. Las apuestas iguales se anulan.
names-geier = buitre, el buitre, buitres
geier-round = ronda { $round } de { $rounds }
geier-pot-good = 🐭 <b>Bote { $pot }</b>{ $parts }: para <b>la más alta</b>
geier-pot-bad = 🦅 <b>Bote { $pot }</b>{ $parts }: para <b>la más baja</b>
geier-to-come = Quedan: { $prizes }
geier-score =
    <b>{ $points }</b> { $count ->
        [one] punto
        [many] puntos
       *[other] puntos
    }
geier-taken = Ronda { $round }: { $pot } para { $name }
geier-untaken = Ronda { $round }: todas se anulan, el { $pot } se queda
geier-last-untaken = Ronda { $round }: todas se anulan, nadie se lleva el { $pot }
geier-prompt = Toca una carta para apostarla en secreto.
geier-waiting-for =
    { $others ->
        [0] ⏳ Esperando a { $name }
       *[other] ⏳ Esperando a { $name } y { $others } más
    }
geier-your-bid = Apostaste el <b>{ $card }</b>, y aún puedes cambiarlo.
geier-bid-made = Apostaste el { $card }. En tu mano: { $left }
geier-last-bid-made = Apostaste el { $card }, tu última carta.
refusal-card-spent = Ya jugaste tu { $card }.
rules-page-geier =
    Cada cual tiene las cartas del 1 al 15 y juega cada una una sola vez. Gana quien tenga más puntos tras 15 rondas.

    En cada ronda se descubre un premio, y todos <b>apuestan una carta en secreto</b>.

    🐭 Los ratones, de +1 a +10, son para la apuesta <b>más alta</b>.
    🦅 Los buitres, de −1 a −5, para la <b>más baja</b>.

    <b>Las apuestas iguales se anulan.</b> Entre <s>15</s>, <s>15</s> y 2, el 2 se lleva los ratones.

    Si se anulan todas, el premio se queda y se le suma el siguiente. Un bote de cero o más es para la apuesta más alta, y uno negativo, para la más baja.
lesson-geier-1 = Todos tienen las mismas cartas y apuestan una en secreto. Los ratones 🐭 son puntos para la apuesta más alta, y +8 es mucho. Apuesta <b>12 o más</b>.
lesson-geier-1-hint = No está mal, pero los demás también quieren el +8 y no ganarías. Prueba con 12 o más.
lesson-geier-2 = Los ratones son tuyos, y esa carta ya está gastada. Ahora, un buitre 🦅: la apuesta más baja carga con sus puntos negativos. Esquívalo sin gastar mucho: apuesta <b>de 3 a 6</b>.
lesson-geier-2-hint = Si apuestas muy poco, el buitre es tuyo; si te pasas, malgastas una buena carta. Prueba con 3, 4, 5 o 6.
lesson-geier-3 = Búho hizo la apuesta más baja y cargó con el buitre. Ahora, el mejor premio. Un secreto, solo por esta vez: los dos rivales apostarán 15, y las apuestas iguales se anulan. ¡Apuesta <b>1 o 2</b>!
lesson-geier-3-hint = Sus 15 se anulan entre sí, así que gana hasta tu carta más baja. Guarda las mejores: apuesta 1 o 2.
lesson-geier-4 = ¡+10 casi gratis! ¿Y si se anulan todas las apuestas? Los dos rivales apostarán 7. Apuesta <b>7</b> tú también, y verás.
lesson-geier-4-hint = Bien visto: así te llevarías el premio. Pero por esta vez apuesta 7, para ver qué pasa cuando se anulan todas.
lesson-geier-5 = Nadie se llevó el +3, así que se quedó y se le sumó el siguiente premio. Una sola apuesta se lleva los dos: apuesta <b>10 o más</b>.
lesson-geier-5-hint = Ahora el bote vale +9, y con esa apuesta no te lo llevarías. Prueba con 10 o más.
lesson-geier-end =
    🏆 <b>¡Vas en cabeza con { $points } puntos!</b>
    Ese es todo el juego. Una partida de verdad dura 15 rondas, y nadie te cuenta su apuesta.
move-bid = apostar el { $card }
situation-geier = Bote { $pot }. Tus cartas: { $cards }
review-at-geier = Ronda { $turn }
review-chart-geier = ronda
geier-cards-left = Cartas restantes:
daily-score-geier =
    { $points } { $count ->
        [one] punto
        [many] puntos
       *[other] puntos
    }
