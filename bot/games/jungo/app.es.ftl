app-jungo-set =
    { $count ->
        [1] { app-jungo-one }
        [2] dos { app-jungo-few }
        [3] tres { app-jungo-few }
        [4] cuatro { app-jungo-few }
        [5] cinco { app-jungo-many }
        [6] seis { app-jungo-many }
        [7] siete { app-jungo-many }
        [8] ocho { app-jungo-many }
        [9] nueve { app-jungo-many }
       *[10] diez { app-jungo-many }
    }
app-jungo-one = un { $value }
app-jungo-few =
    { $value ->
        [1] unos
        [2] doses
        [3] treses
        [4] cuatros
        [5] cincos
        [6] seises
        [7] sietes
       *[8] ochos
    }
app-jungo-many = { app-jungo-few }
app-jungo-listed =
    { $count ->
        [1] el { $cards }
       *[other] { $cards }
    }
app-jungo-dual = { $low } o { $high }
app-jungo-count =
    { $count ->
        [one] { $count } carta
        [many] { $count } cartas
       *[other] { $count } cartas
    }
app-jungo-card =
    { $card }, carta { $place } de { $count }{ $state ->
        [new] , nueva
        [playable] , se puede jugar
       *[other] { "" }
    }
app-jungo-hand = Tu mano
app-jungo-deck = Mazo
app-jungo-discards = Descartes
app-jungo-pile = { $pile }: { app-jungo-count }
app-jungo-laid =
    { $own ->
        [yes] Tú
       *[no] { $name }
    }: { $count ->
        [1] un { $value }
       *[other] { app-jungo-set }
    }
app-jungo-empty = Mesa vacía
app-jungo-known = Cartas conocidas: { $cards }
app-jungo-holds = Se sabe que { $name } tiene
app-jungo-last-card = ¡A { $name } le queda una carta!
app-jungo-left-with =
    { $count ->
        [0] sin cartas
       *[other] { app-jungo-count }
    }
app-jungo-box-rules = reglas de la caja
app-jungo-did-draw = robó
app-jungo-did-pass = pasó
app-jungo-did-play = jugó
app-jungo-did-jungo = ¡Jungo!
app-jungo-thinking = { $name } está pensando…
app-jungo-ask-lead = Te toca: juega lo que quieras
app-jungo-ask-beat = Te toca: supera { app-jungo-set }
app-jungo-ask-draw = No puedes superar { app-jungo-set }
app-jungo-ask-beaten = ¿Tomas o descartas lo que superaste?
app-jungo-ask-drawn = Robaste el { $card }. ¿Dónde va?
app-jungo-ask-taken = Coloca las cartas que tomaste
app-jungo-ask-jungo = ¡Jungo! Puedes jugar el { $card }
app-jungo-draw = Robar
app-jungo-pass = Pasar sin robar
app-jungo-choose = Elige cartas
app-jungo-play = Jugar { app-jungo-set }
app-jungo-variant = Elegir { app-jungo-set }
app-jungo-take =
    { $count ->
        [1] Poner aquí el { $card }
       *[other] Poner aquí { $count } cartas
    }
app-jungo-discard = Descartar
app-jungo-left = Mover a la izquierda
app-jungo-right = Mover a la derecha
app-jungo-event-deal = Cartas repartidas.
app-jungo-event-shuffle = Los descartes se barajan y forman un mazo nuevo.
app-jungo-event-clear = Nadie superó esas cartas, así que la mesa se vacía.
app-jungo-event-draw =
    { $own ->
        [yes] Robas
       *[no] { $name } roba
    } una carta
app-jungo-event-pass =
    { $own ->
        [yes] Pasas
       *[no] { $name } pasa
    }
app-jungo-event-play =
    { $own ->
        [yes] Juegas
       *[no] { $name } juega
    } { app-jungo-set }
app-jungo-event-jungo = ¡Jungo! { app-jungo-event-play }
app-jungo-event-take =
    { $own ->
        [yes] Tomas
       *[no] { $name } toma
    } { app-jungo-listed }
app-jungo-event-discard =
    { $own ->
        [yes] Descartas
       *[no] { $name } descarta
    } { app-jungo-listed }
app-jungo-then-take =
    { $turn } y { $own ->
        [yes] tomas
       *[no] toma
    } { app-jungo-listed }
app-jungo-then-discard =
    { $turn } y { $own ->
        [yes] descartas
       *[no] descarta
    } { app-jungo-listed }
app-jungo-chosen = Elegiste { app-jungo-set }
app-jungo-none-chosen = Sin cartas elegidas
app-jungo-moved = Posición { $place } de { $count }
app-jungo-hinted = Pista: { $move }
