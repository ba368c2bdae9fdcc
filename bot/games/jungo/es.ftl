game-jungo = Jungo
pitch-jungo = Vacía tu mano antes que nadie, sin poder reordenarla.
rules-box = de la caja
answer-rules-jungo-basic = Reglas básicas: la carta robada va a tu mano.
answer-rules-jungo-box = Reglas de la caja: la carta robada también se puede descartar o jugar al instante.
profile-jungo = 🐒 Jungo: vacía tu mano antes que nadie, sin poder reordenarla.
names-jungo = jungo, yungo
jungo-turn = turno { $turn }
jungo-cards =
    { $count ->
        [one] <b>{ $count } carta</b>
        [many] { $count } cartas
       *[other] { $count } cartas
    }
jungo-cards-left =
    { $count ->
        [0] sin cartas
        [one] queda 1 carta
        [many] quedan { $count } cartas
       *[other] quedan { $count } cartas
    }
jungo-one-card = el { $card }
jungo-known =
    tomó { $count ->
        [1] el { $cards }
       *[other] { $cards }
    }
jungo-deck = mazo { $count }
jungo-box-rules = reglas de la caja
jungo-on-table = 🎯 A superar: <b>{ $cards }</b>
jungo-empty-table = 🎯 Nada que superar: juega lo que quieras
jungo-duals-as = { $cards } como { $value }
jungo-thinking = { $name } está pensando…
jungo-log-play = { $name } juega <b>{ $cards }</b>
jungo-log-jungo = { $name } roba y canta Jungo: <b>{ $cards }</b>
jungo-log-draw = { $name } roba una carta
jungo-log-pass = { $name } pasa
jungo-log-take = toma { $cards }
jungo-log-discard = descarta { $cards }
jungo-board-turn = <b>{ $name }, te toca.</b> Mira tus cartas con «{ LABEL("jungo-peek") }». Luego toca un número para jugarlo, o toca «{ LABEL("jungo-draw") }».
jungo-board-beaten = <b>{ $name }:</b> superaste { $cards }. ¿Tomas o descartas?
jungo-board-drawn =
    <b>{ $name }:</b> { $rules ->
        [box] toma o descarta la carta robada. Si puede superar la mesa, toca su número para jugarla al instante: eso es cantar Jungo.
       *[basic] coloca la carta robada. «{ LABEL("jungo-take") }» la pone junto a sus iguales.
    }
jungo-board-taken = <b>{ $name }:</b> coloca las cartas que tomaste. «{ LABEL("jungo-take") }» las pone junto a sus iguales.
jungo-panel-turn = 👉 <b>Te toca.</b> Elige una carta para jugar todo su bloque, o roba.
jungo-panel-must-draw = 👉 <b>Te toca.</b> No tienes nada que supere la mesa, así que roba.
jungo-panel-picking-turn = 👉 Marca la primera y la última carta que quieras jugar, y toca «{ LABEL("jungo-play") }» o su valor.
jungo-panel-beaten = 👉 Superaste <b>{ $cards }</b>. ¿Tomas o descartas?
jungo-panel-drawn = 👉 Robaste el <b>{ $card }</b>. ¿Delante de qué carta va? Tócala, o toca ▾ para ir al final.
jungo-panel-may-call = ⚡ O toca <b>{ LABEL("jungo-law") }</b> para jugarla al instante, con cualquier bloque de su valor.
jungo-panel-picking-drawn = 👉 Si quieres, marca cartas para jugar con el <b>{ $card }</b> robado. Luego toca «{ LABEL("jungo-play") }» o su valor.
jungo-panel-taken =
    { $count ->
        [1] 👉 ¿Delante de qué carta va el <b>{ $card }</b>? Tócala, o toca ▾ para ir al final.
       *[other] 👉 Por colocar: <b>{ $cards }</b>. ¿Delante de qué carta va el <b>{ $card }</b>? Márcala, o marca ▾ para ir al final, y toca «{ LABEL("jungo-put-here") }».
    }
jungo-answer-hand = Tu mano: { $cards }
jungo-answer-plays = El { $value } juega { $cards }
jungo-answer-brackets = Los corchetes indican qué cartas juega cada número.
jungo-answer-won = ¡Era tu última carta!
jungo-answer-beaten = Superaste { $cards }. Ahora toca «{ LABEL("jungo-take") }» o «{ LABEL("jungo-discard") }».
jungo-answer-drawn =
    Robaste { $cards }. Ahora toca «{ LABEL("jungo-take") }»{ $rules ->
        [box] { " " }o «{ LABEL("jungo-discard") }».
       *[basic] .
    }
jungo-answer-may-call = Robaste { $cards }. Toca su número para cantar Jungo y jugarla ya con tu bloque de ese valor. O toca «{ LABEL("jungo-take") }» o «{ LABEL("jungo-discard") }».
jungo-answer-taken = Por colocar: { $cards }. Ahora toca «{ LABEL("jungo-take") }».
jungo-said-play = Jugaste { $cards }.
jungo-said-draw = Robaste { $cards }.
jungo-said-pass = No queda nada que robar, así que pasas.
jungo-said-take = Tomaste { $cards }.
jungo-said-discard = Descartaste { $cards }.
jungo-said-place = Pusiste { $cards } en tu mano.
jungo-said-placed-all = Las cartas están en tu mano.
jungo-said-marked = Marcaste: { $cards }
jungo-said-unmarked-turn = No hay nada marcado. Toca la primera y la última carta que quieras jugar.
jungo-said-unmarked-drawn = No hay nada marcado, así que con «{ LABEL("jungo-play") }» sale solo el { $card }.
jungo-said-back-turn = Cada carta vuelve a jugar todo su bloque.
jungo-said-back-drawn = Coloca el { $card } o descártalo.
jungo-said-placing = ¿Delante de qué carta va el { $card }? Tócala.
jungo-said-gap = Marcaste: { $cards }. Ahora toca «{ LABEL("jungo-put-here") }».
jungo-draw = Robar
jungo-take = Tomar
jungo-discard = Descartar
jungo-peek = 👀 Ver mano
jungo-place-beside = 📥 Junto a sus iguales
jungo-place-at-end = 📥 Al final
jungo-part-of-run = ✂️ Parte de un bloque
jungo-law = ⚡ Jungo!
jungo-by-hand = Colocar…
jungo-put-here = Va aquí
jungo-play = Jugar
jungo-as = como { $value }
refusal-no-such-place = Esa posición no existe en tu mano.
refusal-panel-behind = Tu pantalla va un paso atrás, así que no se jugó nada. Vuelve a tocar cuando se actualice.
refusal-choose-value = Las cartas marcadas se pueden jugar con cualquiera de sus dos valores. Elige uno cuando aparezca su botón.
refusal-no-such-value = No tienes ningún { $value }. Mira tus cartas con «{ LABEL("jungo-peek") }».
refusal-not-the-drawn-value = La carta que robaste no es un { $value }.
refusal-not-a-combination = Esas cartas no tienen el mismo valor.
refusal-too-weak = Eso no supera la mesa. Hacen falta más cartas, o la misma cantidad de un valor más alto.
refusal-must-play = No queda nada que robar y la mesa está vacía, así que tienes que jugar.
refusal-box-rules-only = Con las reglas básicas, la carta robada va a tu mano.
refusal-step-turn = Primero juega una combinación o roba.
refusal-step-beaten = Primero decide qué haces con las cartas superadas: «{ LABEL("jungo-take") }» o «{ LABEL("jungo-discard") }».
refusal-step-drawn = Primero decide qué haces con la carta robada.
refusal-step-taken = Primero coloca las cartas que tomaste.
rules-more-jungo = Reglas de la caja y en grupo ›
rules-page-jungo =
    Vacía tu mano antes que nadie. <b>Nunca puedes reordenarla.</b>

    En tu turno, juega o roba.

    <b>Juega</b> una carta, o varias vecinas del mismo valor, para superar la mesa. Más cartas siempre ganan: <code>2 2 2</code> supera a <code>7 7</code>. A igual cantidad, gana el valor más alto. Una carta doble como <code>5|6</code> vale 5 o 6.

    El hueco de tu mano se cierra. <b>Toma</b> las cartas superadas y ponlas donde quieras, o <b>descártalas</b>.

    <b>Roba</b> una carta, aunque puedas jugar, y ponla donde quieras.

    Si nadie supera tus cartas antes de tu turno, la mesa se vacía y sales tú.
rules-page-jungo-more =
    Las <b>reglas de la caja</b> 📜 se pueden elegir antes de repartir. La carta que acabas de robar también se puede descartar, o jugar al instante, sola o con un bloque de su valor, si así supera la mesa. Eso es cantar <b>¡Jungo!</b>

    <b>En un grupo</b> puedes jugar en el tablero:
    • <b>Ver mano</b> te muestra tus cartas solo a ti.
    • <b>Un número del 1 al 8</b> juega tu bloque más largo de ese valor.
    • <b>Robar</b> y <b>Tomar</b> ponen las cartas junto a sus iguales.

    Para elegir cartas y posiciones exactas, toca <b>Mi mano</b> y juega en nuestro chat privado.

    Cuando alguien se queda sin cartas, el resto se ordena de menos a más cartas.
rules-more-jungo-in-app = Reglas de la caja y esta mesa ›
rules-page-jungo-more-in-app =
    Las <b>reglas de la caja</b> 📜 se pueden elegir antes de repartir. La carta que acabas de robar también se puede descartar, o jugar al instante, sola o con un bloque de su valor, si así supera la mesa. Eso es cantar <b>¡Jungo!</b>

    <b>En esta mesa:</b>
    • Toca una carta para elegir su bloque. Con las opciones que hay sobre tu mano juegas solo una parte.
    • Para mover una carta nueva, arrástrala o toca su lugar.
    • Toca los descartes para ver las cartas gastadas y las conocidas.

    Cuando alguien se queda sin cartas, el resto se ordena de menos a más cartas.
lesson-jungo-1 = Los botones de abajo son tu mano: vacíala para ganar. No puedes reordenarla, así que el 7 separa tus treses. Una carta más alta supera al 2: juega el <b>7</b>.
lesson-jungo-1-hint = Se puede, pero tus treses seguirían separados. Juega el 7 que está entre ellos.
lesson-jungo-2 = El hueco se cerró, y tus treses ya son un bloque: se pueden jugar juntos. El 2 superado no combina con nada tuyo, así que toca <b>Descartar</b>.
lesson-jungo-2-hint = Puedes, pero un 2 suelto es una carta más que quitarte de encima. Descártalo.
lesson-jungo-3 = A igual cantidad de cartas necesitas un valor más alto, y 3 3 es menos que 8 8. Toca <b>Robar</b>: puedes hacerlo en cualquier turno.
lesson-jungo-3-hint = Aún no tienes nada que supere 8 8. Toca «{ LABEL("jungo-draw") }».
lesson-jungo-4 = ¡Una carta doble! Vale como 3 o como 4. Una carta nueva va donde tú quieras: ponla <b>junto a tus treses</b>.
lesson-jungo-4-hint = Puedes ponerla ahí, pero el 5 la separaría de tus treses. Elige un lugar junto a un 3.
lesson-jungo-5 = Nadie superó 8 8, así que la mesa se vació y Búho salió con 5 5. Siempre gana la jugada con más cartas, aunque sean más bajas: juega <b>los tres treses</b>.
lesson-jungo-5-hint = Puedes robar, pero no hace falta: tres cartas bajas superan a dos altas. Juega tus treses.
lesson-jungo-6 = Estas dos combinan con tu última carta, y un bloque largo es difícil de superar. Toca <b>Tomar</b>.
lesson-jungo-6-hint = Puedes, pero un 5 suelto es fácil de frenar, y 5 5 5 no. Tómalas.
lesson-jungo-7 = Búho no pudo superar tres cartas, así que sales tú. ¡Juega <b>5 5 5</b> y gana!
lesson-jungo-7-hint = No hace falta: juega 5 5 5 y tu mano queda vacía.
lesson-jungo-end =
    🏆 <b>Tu mano está vacía: ¡ganaste!</b>
    Ese es todo el juego: cierra huecos, forma bloques y quédate sin cartas antes que nadie. Una mano de verdad tiene 8 o 10 cartas.
move-play = jugar { $cards }
move-jungo = cantar Jungo con { $cards }
move-draw = robar una carta
move-take = tomar { $cards }
move-discard = descartar { $cards }
move-place = poner aquí el { $card }
situation-jungo = Tu mano: { $cards }
situation-jungo-table = A superar: { $cards }
review-at-jungo = Turno { $turn }
review-chart-jungo = turno
daily-score-jungo =
    { $count ->
        [0]
            { $turns } { $turns ->
                [one] turno
                [many] turnos
               *[other] turnos
            }
       *[other] { jungo-cards-left }
    }
