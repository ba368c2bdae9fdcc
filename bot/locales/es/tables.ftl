game-in-text = { $game }
rules-basic = básicas
level-random = aleatorio
level-easy = fácil
level-medium = medio
level-hard = difícil
computer-name =
    { $name ->
        [Owl] Búho
        [Fox] Zorro
        [Badger] Tejón
        [Lynx] Lince
        [Otter] Nutria
        [Raven] Cuervo
        [Beaver] Castor
        [Heron] Garza
        [Hedgehog] Erizo
        [Wolf] Lobo
        [Bison] Bisonte
        [Magpie] Urraca
        [Tiger] Tigre
        [Falcon] Halcón
        [Walrus] Morsa
        [Elk] Alce
        [Hare] Liebre
        [Crane] Grulla
        [Lemur] Lémur
        [Gecko] Geco
        [Robin] Petirrojo
        [Seal] Foca
        [Swan] Cisne
        [Toucan] Tucán
        [Zebra] Cebra
        [Mole] Topo
       *[other] { $name }
    }
seat-timed-out = ⌛ tiempo agotado
seat-left = 🚪 salió
seat-removed = 🚪 fuera
series-game = partida { $number }
duration-seconds = { $count } s
duration-minutes = { $count } min
duration-hours = { $count } h
page-back = ‹ Atrás
button-join = ➕ Unirme
button-leave = 🚪 Salir
button-add-computer = Añadir robot
button-remove-computer = Quitar uno
button-start = ▶️ Empezar
button-my-hand = 🃏 Mi mano
button-table-rules = 📖 Reglas
button-rematch = 🔁 Revancha
button-new-table = Abrir mesa nueva
button-next-game = 🔔 Avísame de la próxima
button-mute = 🔕 Silenciar: usar el tablero
button-unmute = 🔔 Ver mis cartas aquí
lobby-players = <b>Jugadores</b> ({ $count } de { $most })
lobby-invited = Para quedarse, hay que tocar «Unirme»: { $names }
lobby-needs-players = Espera a alguien o añade un robot.
lobby-ready = Toca «Empezar» cuando estén todos.
lobby-expired = Nadie inició esta partida, así que la mesa se cerró.
lobby-stopped = La mesa se cerró.
lobby-deserted = Se fueron todos, así que la mesa se cerró.
lobby-failed = Algo falló de nuestro lado y la mesa se cerró.
answer-joined = Ya estás dentro.
answer-computer-added = { $name } se sienta.
answer-computer-removed = Un robot deja la mesa.
answer-turn-time = Ahora un turno dura { $time }.
answer-level = Nuevo nivel de los robots: { $level }.
answer-started = Cartas repartidas.
answer-opened = La mesa está abierta.
answer-rematch = Estás en la revancha. Su sala está abajo.
answer-following = Te escribiré cuando se abra una mesa aquí, como mucho una vez cada { $hours } h. Cada mensaje trae un botón para desactivarlo.
following-confirmed = 🔔 Te escribiré aquí cuando se abra una mesa en ese grupo, como mucho una vez cada { $hours } h. Cada mensaje trae un botón para desactivarlo.
button-unfollow = 🔕 No avisar más
answer-unfollowed = Ya no te avisaré de las mesas de ese grupo. Para reactivarlo, toca 🔔 bajo un resultado allí.
next-game-open = Acaba de abrirse una mesa de { $game } en <b>{ $chat }</b>. Ve allí para entrar.
table-clock = ⏱ { $time } por turno
table-deadline = ⏱ Plazo para jugar: { $time }
table-hash =
    🔒 El orden de las cartas quedó fijado antes de la primera jugada. El archivo de la partida incluirá su semilla, cuyo SHA-256 es:
    <code>{ $hash }</code>
table-event-round = ronda { $round } del torneo
table-hurried = ⌛ Se acabó el tiempo. Los robots están terminando la partida.
panel-left = Dejaste esta mesa.
panel-muted = Silenciado. Juega en el tablero del grupo; no te enviaré tus cartas aquí.
panel-in-lobby = Ya tienes lugar. Tus cartas llegarán aquí cuando empiece la partida.
answer-left = Dejaste la mesa.
answer-muted = Silenciado. Jugarás en el tablero del grupo.
answer-panel = Tus cartas están abajo.
result-over = fin de la partida
result-winner =
    { $count ->
        [1] 🏆 <b>¡Gana { $names }!</b>
       *[other] 🏆 <b>Primer puesto compartido: { $names }</b>
    }
result-series = Victorias en esta serie: { $score }
result-forfeited = La partida terminó por abandono.
result-stopped = La partida se detuvo, sin resultado.
result-stopped-early = La partida se detuvo. Quien abandonó queda en el último puesto, y el resto empata.
result-no-winner = <b>No gana nadie.</b>
result-forfeit-left = 🏳 Último puesto por salir: { $names }
result-forfeit-absent = 🏳 Último puesto por agotar el tiempo: { $names }
result-unrated-friendly = No puntúa: fue una partida amistosa.
result-unrated-removed = No puntúa: la organización retiró a alguien.
result-unrated-rewound = La partida no puntúa: se recuperó de una copia anterior, así que alguien pudo conocer las cartas.
result-unrated-unshown = La partida no puntúa: no pude mostrarle su turno a alguien.
result-unrated-nobody-moved = La partida no puntúa: nadie hizo una jugada propia.
result-unrated-all-forfeited = La partida no puntúa: todas las personas abandonaron.
result-deserted = Se fueron todos, así que la partida terminó sin resultado.
result-failed = Algo falló de nuestro lado. La partida terminó y no puntúa.
menu-which-game = ¿A qué jugamos?
menu-which-to-leave = ¿De qué mesa quieres salir?
menu-which-to-stop = ¿Qué mesa hay que cerrar?
menu-other-topic = En este tema no hay ninguna partida. Volví a publicar el tablero en el suyo.
menu-my-games = <b>Tus partidas</b>
menu-in-lobby = Aún sin empezar
menu-waits-for-others = Esperando a los demás
menu-waits-for-you = 👉 <b>Te toca</b>, plazo: { $time }
menu-no-games = No tienes partidas en curso. ¿Empezamos una?
menu-only-inline = La mesa de este chat está en un mensaje que envió alguien, y no puedo volver a publicarlo. Búscalo más arriba o envíame /hand en privado.
menu-no-tables = Aquí no hay partidas en curso. ¿Empezamos una?
short-seconds = { $count }s
short-minutes = { $count }min
short-hours = { $count }h
button-another-table = Abrir otra mesa
button-leave-yes = 🏳 Sí, salir
button-leave-no = No, seguir
lobby-opener-starts = { $name } inicia la partida cuando estén todos.
answer-already-open = Ya hay una mesa abierta de este juego. Está abajo.
answer-staying = Sigues jugando.
answer-confirm = Confirma en el mensaje.
leave-question = { $name }, ¿sales de esta partida? No podrás volver a ella.
leave-forfeits = Salir es abandonar: quedas en el último puesto.
leave-ends = La partida termina sin resultado.
leave-done = { $name } salió de la partida.
leave-dropped = { $name } no salió.
result-rating = rating { $rating } (<b>{ $change }</b>)
result-forfeit-removed = 🏳 Último puesto, porque la organización retiró a: { $names }
result-unrated-alone = No puntúa: hacen falta dos personas.
