events-legend = Toca ⚙️ para gestionar una competición, o 📣 para traer aquí su mensaje.
events-way-out = ¿De cuál quieres salir?
button-league-new = 🗓 Abrir liga
button-event-options = 🎛 Opciones
button-event-open = 📣 Abrir inscripción ya
button-event-time = 🗓 Reprogramar
button-event-skip = ⏭ Suspender esta fecha
button-event-remove = ➖ Retirar a un jugador
button-event-abort = ⏹ Terminar antes
button-event-cancel =
    { $repeats ->
        [yes] 🗑 Cancelar la serie
       *[no] 🗑 Cancelar el torneo
    }
button-league-start = { button-event-start }
button-league-cancel = 🗑 Cancelar la liga
button-league-end = ⏹ Terminar antes
button-name = ✏️ Poner nombre
button-rename = ✏️ Renombrar
name-question = ↩️ <b>Responde a este mensaje</b> con el nombre, de hasta { $most } caracteres. Un mensaje que no sea una respuesta no cuenta.
removal-whom = ¿A quién retiro?
league-start-moved = ✅ El inicio cambió.
options-which = ¿Qué quieres cambiar?
option-turn = ⏱ Tiempo por turno: { $value }
option-turn-question = ¿Cuánto tiempo hay para cada turno? Las rondas se alargan en proporción.
option-tables = 👥 Mesas: { $value }
option-tables-question = ¿Cuántos juegan en cada mesa? Con «auto» elijo yo, según el juego y el número de jugadores.
option-level = 🤖 Robots nuevos: { $value }
option-level-question = ¿Con qué nivel deben jugar los robots que se añadan desde ahora?
option-sign-up = 📣 Inscripción: { $value }
option-sign-up-question = ¿Cuándo se abre la inscripción para las próximas fechas? «Anticipada» significa en cuanto termina la anterior.
sign-up-usual = { $time } antes
sign-up-early = anticipada
option-pace = ⏱ Tiempo por jugada: { $value }
option-pace-question = ¿Cuánto tiempo hay para cada jugada?
option-repeats = 🔁 Se juega: { $value }
option-repeats-question = ¿Se juega una vez o por temporada? En una temporada, la inscripción para la próxima liga se abre cuando termina esta, y sus puntos se suman.
league-repeat-once = una vez
league-repeat-season = por temporada
button-event-no = No
ask-progress = { league-progress }, sin contar abandonos
ask-event-start =
    ¿Empezar el torneo ahora? { $phase ->
        [check-in] Solo jugarán quienes hayan confirmado.
       *[other] Juegan todos los de la lista, y nadie más podrá entrar.
    }
ask-start-empty = ¿Empezar el torneo ahora? No se ha inscrito nadie, así que primero busco jugadores durante { $time }. Si no viene nadie, mantiene su horario.
ask-computers-fill = Los robots ocupan los lugares vacíos.
ask-date-used-up = Si empieza ahora, ya no se jugará en la fecha prevista: { $time }.
ask-next = Próxima edición: { $time }.
ask-event-open =
    ¿Anunciarlo y abrir la inscripción ahora? No hay vuelta atrás.{ $repeats ->
        [yes] { " " }La inscripción para cada fecha posterior se abrirá en cuanto termine la anterior, hasta que lo cambies en «{ LABEL("button-event-options") }».
       *[no] { "" }
    }
ask-event-resume = ¿Reanudar el torneo ahora? Las partidas sin terminar se reparten de nuevo. Aviso a los jugadores en privado, y los relojes los esperan hasta { $time }.
ask-event-skip = ¿Suspender el torneo del { $time }? No se jugará.
ask-event-end = ¿Terminar el torneo ahora? No se puede deshacer.
ask-event-cancel =
    { $repeats ->
        [yes] ¿Cancelar este torneo y todas sus próximas fechas? Los resultados anteriores y los demás torneos del grupo se mantienen.
       *[no] ¿Cancelar este torneo? No se puede deshacer.
    }
ask-list-dropped = Su lista de jugadores se borra, y yo les aviso.
ask-ending =
    { $outcome ->
        [medals] Las partidas terminadas valen y las demás no se juegan. Ya se jugaron dos tercios, así que hay medallas.
        [results] Las partidas terminadas valen y las demás no se juegan. Se jugaron menos de dos tercios, así que no hay medallas ni título.
       *[nothing] No ha terminado ninguna partida, así que no habrá resultado.
    }
ask-own-ending = Como participas, pierdes por abandono tus partidas pendientes y no recibes medalla, título ni puntos de temporada.
ask-league-start = ¿Empezar la liga ahora y no el { $time }? Comienzan todas sus partidas, y nadie más podrá inscribirse.
ask-league-cancel = ¿Cancelar esta liga? No se puede deshacer.
ask-league-end = ¿Terminar la liga ahora? No se puede deshacer.
ask-league-last = No habrá otra liga después.
ask-removal =
    { $stage ->
        [started] ¿Retirar a { $name }? Sus partidas terminadas valen, y las demás las ganan sus rivales. No podrá volver, y el grupo sabrá quién lo decidió.
        [full] ¿Quitar a { $name } de la lista? Su lugar pasa a quien encabeza la lista de espera, y aviso a ambas personas.
       *[open] ¿Quitar a { $name } de la lista? Le aviso, y puede volver a inscribirse hasta el inicio.
    }
ask-own-removal = Como participas, pierdes por abandono la partida que estés jugando con esa persona. No sumas ninguna victoria contra ella ni recibes medalla, título o puntos de temporada.
ask-withdraw = ¿Retirarte del todo? Pierdes por abandono todas tus partidas sin terminar y no podrás volver. Las que ya jugaste valen.
ask-leave-list =
    ¿Quitar tu nombre de la lista? { $followed ->
        [yes] Tu lugar pasa a la siguiente persona en espera. Si vuelves a inscribirte, irás al final de la lista de espera.
       *[no] Puedes volver a inscribirte hasta el inicio.
    }
ask-days-off =
    { $count ->
        [one] ¿Tomarte { $count } día libre
        [many] ¿Tomarte { $count } días libres
       *[other] ¿Tomarte { $count } días libres
    } desde ahora? Tus relojes se detienen, aviso a tus rivales y la liga puede alargarse otro tanto. No hay vuelta atrás, y te { $left ->
        [one] quedará { $left }
        [many] quedarán { $left }
       *[other] quedarán { $left }
    }.
answer-below = Enseguida aparece abajo.
answer-page = Un momento…
answer-back = Volviendo.
answer-closed = Cerrado.
answer-choose = Elige en el mensaje.
answer-confirm-in-private = Alguien ocuparía tu lugar, así que confírmalo en nuestro chat privado.
answer-asked-again = Algo cambió desde que pregunté, así que no hice nada. Vuelve a leer la pregunta.
answer-name = Responde al mensaje con el nombre.
answer-not-a-day = Toca el número de un día.
answer-days-off = Empezaron tus días libres.
answer-event-ended =
    { $action ->
        [skip] Esa fecha queda suspendida.
        [cancel] El torneo queda cancelado.
       *[abort] El torneo terminó.
    }
answer-league-ended =
    { $action ->
        [cancel] La liga queda cancelada.
       *[end] La liga terminó.
    }
refusal-sign-up-open = La inscripción ya está abierta.
refusal-league-started = Esta liga ya empezó.
refusal-league-start-past = Esa hora ya pasó. Elige una posterior.
