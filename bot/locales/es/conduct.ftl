seat-absent = 🏳 abandonó
seat-interfered = 🏳 abandonó
seat-obstructed = 🏳 abandonó
panel-warning =
    ⚠️ <b>Se te acabó el tiempo y un robot jugó por ti.</b> { $count ->
        [one] Si dejas pasar también el próximo turno, pierdes por abandono.
        [many] Si dejas pasar { $count } turnos más seguidos, pierdes por abandono.
       *[other] Si dejas pasar { $count } turnos más seguidos, pierdes por abandono.
    }
board-warning =
    ⚠️ { $name }: se acabó el tiempo y jugó un robot. { $count ->
        [one] Otro turno sin jugar, y la partida se pierde por abandono.
        [many] Con { $count } turnos seguidos más sin jugar, la partida se pierde por abandono.
       *[other] Con { $count } turnos seguidos más sin jugar, la partida se pierde por abandono.
    }
agenda-warning =
    ⚠️ { $count ->
        [one] si tampoco juegas este turno, pierdes por abandono
        [many] { $count } turnos más sin jugar y pierdes por abandono
       *[other] { $count } turnos más sin jugar y pierdes por abandono
    }
panel-absent =
    🏳 <b>Perdiste esta partida por abandono:</b> se te acabó el tiempo { $count ->
        [one] { $count } vez
        [many] { $count } veces seguidas
       *[other] { $count } veces seguidas
    }. Un robot ocupa tu lugar.
board-absent =
    🏳 { $name }: partida perdida por abandono, al agotarse el tiempo { $count ->
        [one] { $count } vez
        [many] { $count } veces seguidas
       *[other] { $count } veces seguidas
    }. En su lugar juega un robot.
panel-removed = La organización te retiró de esta mesa.
panel-interfered = 🏳 Perdiste esta partida por abandono, porque retiraste a un rival.
panel-result-follows = El resultado llegará aquí.
refusal-you-forfeited = Perdiste esta partida por abandono: se te acabó el tiempo demasiadas veces. Un robot ocupa tu lugar.
table-friendly = 🤝 no puntúa
table-day-off = 🏖 { $name } descansa hasta el { $time }, y su reloj espera.
table-slowed = 🐢 Esta partida se interrumpió, así que sigue a un día por jugada.
table-cut-off = ⏸ No puedo mostrar el tablero, así que la partida espera a { $names }. Para recibir las cartas, basta con enviarme /hand en privado. Si el { $time } sigue en espera, se termina.
table-muted-by = En ese caso pierde por abandono quien me silenció: { $names }
menu-your-move = 👉 <b>Te toca</b>
answer-menu = El menú está abajo.
leave-forfeits-rated = Salir es abandonar: quedas en el último puesto, y cuenta para tu rating.
leave-keeps-win = Los demás abandonaron, así que la partida termina y quedas por delante.
result-forfeit-obstructed = 🏳 Último puesto por silenciar al bot: { $names }
result-forfeit-interfered = 🏳 Último puesto por retirar a un rival: { $names }
result-draw = 🤝 <b>Empate.</b>
result-hurried = ⌛ Se acabó el tiempo, así que los robots terminaron la partida.
result-abandoned = La partida esperó demasiado una jugada y se cerró sin resultado.
result-stopped-by = Lo decidió { $name }.
stop-question = ¿Parar esta partida? No se podrá reanudar.
stop-cost = Termina sin resultado.
stop-cost-forfeits = El último puesto es para { $names }, por abandono, y el resto comparte el primero.
stop-stopped = La partida se detuvo.
stop-over = La partida terminó.
stop-dropped = La partida no se detuvo.
stop-offer = { $name } propone parar la partida. Falta el sí de: { $others }
stop-offer-unasked = No puedo escribir a { $names }. Para aceptar, basta con enviarme /stop en privado.
stop-offer-terms = La propuesta vale durante una ronda de jugadas, y los relojes siguen corriendo. Para irte sin acuerdo, envía /leave y quedarás en el último puesto.
stop-offer-agreed = La partida se detuvo de común acuerdo.
stop-offer-declined = { $asker }, { $name } no quiere parar la partida.
stop-offer-withdrawn = { $name } retiró la propuesta de parar la partida.
stop-offer-lapsed = Esta propuesta de parar la partida caducó.
button-stop-now = Sí, parar la partida
button-stop-agree = 🤝 Sí, parar
button-stop-withdraw = Retirar la propuesta
answer-stopped = La mesa está cerrada.
answer-not-stopped = La partida sigue.
answer-agreed = Aceptaste parar. Faltan los demás.
refusal-stop-lapsed = Esta propuesta de parar la partida ya no está en pie.
refusal-stop-awaits-others = Ya dijiste que quieres parar. Falta que acepten los demás.
refusal-stop-asked-already = Acabas de proponer parar. Puedes repetirlo tras una ronda de jugadas, o salir con /leave y quedar en el último puesto.
refusal-stop-players-or-admin = Solo puede parar la partida quien juega en esa mesa o un admin.
