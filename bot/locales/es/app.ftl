app-title = Igroteka
app-outside = Esta mesa se abre dentro de Telegram. Ve a tu chat con el bot y toca el botón que está junto al campo de mensaje.
app-connecting = Conectando…
app-broken = No se pudo mostrar la mesa. Puedes seguir jugando en el chat.
app-reload = Reintentar
app-close = Cerrar
app-my-games = Tus partidas
app-new-game = Nueva partida
app-start-computers = Jugar con robots
app-start-daily = Reto diario
app-game-state =
    { $state ->
        [turn] Te toca
        [lobby] Sin empezar
       *[waiting] En espera
    }
app-option-level = Nivel de los robots
app-option-ruleset = Reglas
app-option-pace = Tiempo por turno
app-menu = Menú
app-history = Últimos turnos
app-hint = Pista
app-shuffle = Reparto limpio
app-shuffle-text = El orden de las cartas quedó fijado antes de la primera jugada. El archivo de la partida terminada incluye su semilla, cuyo SHA-256 es:
app-watching = Estás mirando
app-players = Jugadores
app-you = Tú
app-level =
    robot, { $level ->
        [easy] fácil
        [hard] difícil
       *[medium] medio
    }
app-wins =
    { $count ->
        [one] { $count } victoria
        [many] { $count } victorias
       *[other] { $count } victorias
    }
app-seat-awaited = le toca
app-seat-out = abandonó
app-move-by = Plazo: { $time }
app-stop-offer = Proponen parar la partida
app-time-low = Se te acaba el tiempo.
app-result-over = Fin de la partida
app-result-draw = Empate
app-result-you-win = ¡Ganaste!
app-result-winner =
    { $count ->
        [1] ¡Gana { $names }!
       *[other] Ganan { $names }
    }
app-place = Puesto { $place }
app-rating = rating { $rating }
app-show-table = Ver la mesa
app-show-result = Ver el resultado
app-next-game = Ya empezó tu siguiente partida.
