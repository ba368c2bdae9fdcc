refusal-name-too-long = Ese nombre tiene { $length } caracteres, y puedo mostrar { $most }. Acórtalo, por favor.
refusal-name-unclosed = Falta abrir o cerrar las comillas. El nombre va así: "Copa familiar".
refusal-two-names = Veo dos nombres entre comillas, y solo puede haber uno: "Copa familiar".
refusal-name-missing = Pon el nuevo nombre entre comillas, sin nada detrás: /{ $command } rename "Copa familiar"
refusal-name-not-text = El nombre tiene que ser texto. Responde otra vez a mi pregunta.
refusal-nothing-to-rename =
    { $command ->
        [arena] Aquí no hay ninguna arena prevista.
        [league] Aquí no hay ninguna liga abierta.
       *[tournament] Aquí no hay torneos ni ligas previstos.
    } Puedes poner nombre al crear: /{ $command } "Copa familiar"
rename-which = ¿A cuál le pongo el nuevo nombre?
rename-done = ✅ Nombre cambiado.
wizard-title =
    🏆 <b>{ $kind ->
        [arena] Nueva arena
        [league] Nueva liga
       *[event] Nuevo torneo
    }</b>
wizard-move =
    🗓 <b>{ $kind ->
        [arena] Nuevo horario de la arena
        [league] Nuevo inicio de la liga
       *[event] Nuevo horario del torneo
    }</b>
wizard-game =
    { $kind ->
        [arena] Una partida tras otra durante un tiempo fijo. Se puede entrar sobre la marcha y descansar.
        [league] Todos contra todos durante días o semanas, y cada cual juega cuando puede.
       *[event] Todos contra todos de una sentada, a una hora fija.
    } ¿Qué juego?
wizard-days =
    { $kind ->
        [league] ¿Cuándo empiezan las partidas? La inscripción sigue abierta hasta entonces.
       *[event] ¿Cuándo?
    }
wizard-pace = { option-pace-question } Si dudas, elige 24 h.
wizard-a-move = { $time } por jugada
refusal-wizard-moved-on = Ese botón es de una pregunta anterior. Mira otra vez.
refusal-nothing-ticked = Aún no has marcado ningún día.
wizard-now-at = Horario actual: { $time }.
wizard-reading = Eso se puede entender de varias formas. ¿Cuál quieres?
wizard-weekdays = ¿Qué días? Márcalos y luego toca «{ LABEL("wizard-done") }».
wizard-date = ¿En qué fecha?
wizard-first-date = ¿En qué fecha es la primera vez?
wizard-monthly = ¿Qué día de cada mes?
wizard-from = desde el { $date }
wizard-done = Listo
wizard-cancel = Cancelar
wizard-cancelled = Cancelado. No cambió nada.
refusal-date-past = El { $date } ya pasó. Elige un día posterior: /tournament { GAME(0) } tomorrow 20:00
refusal-time-mismatch = La hora { $time } no cae en la parte del día que indicaste. Usa el formato de 24 horas: /tournament { GAME(0) } 20:00
refusal-repeat-unclear = Un torneo mensual necesita un solo día y una hora de ese día: /tournament { GAME(0) } every first friday 20:00
repeat-at = 🔁 { $days } a las { $time }
repeat-or-last-day = { $repeat }, o el último día si el mes es más corto
repeat-daily =
    { $count ->
        [1] Todos los días
       *[other] Cada { $count } días
    }
repeat-weekly =
    { $count ->
        [1] Cada semana
       *[other] Cada { $count } semanas
    }
repeat-monthly =
    { $count ->
        [1] Cada mes
       *[other] Cada { $count } meses
    }
repeat-on = { $period }, { $days }
repeat-on-weekdays = { $period }, los { $days }
repeat-every-weekday = Todos los { $days }
repeat-working-days = De lunes a viernes
repeat-weekends = Todos los sábados y domingos
repeat-date = el día { $day }
repeat-last-day = el último día
repeat-nth-weekday =
    el { $nth ->
        [n1] primer
        [n2] segundo
        [n3] tercer
        [n4] cuarto
       *[last] último
    } { $day ->
        [day0] lunes
        [day1] martes
        [day2] miércoles
        [day3] jueves
        [day4] viernes
        [day5] sábado
       *[day6] domingo
    }
repeat-weekday =
    { $day ->
        [day0] lunes
        [day1] martes
        [day2] miércoles
        [day3] jueves
        [day4] viernes
        [day5] sábados
       *[day6] domingos
    }
