event-title = Torneo
event-decimal-mark = ,
event-in = en { $time }
event-days =
    { $count ->
        [one] { $count } día
        [many] { $count } días
       *[other] { $count } días
    }
event-your-time = tu hora: { $time }
event-is-halted = ⏸ En pausa tras una caída del servicio
event-under-way = ▶️ En curso
event-format =
    Todos contra todos, { $tables ->
        [duel] uno contra uno
       *[group] en mesas de 3 a 5
    }.
event-outlook =
    Con { $players } jugadores: { $rounds ->
        [one] { $rounds } ronda
        [many] { $rounds } rondas
       *[other] { $rounds } rondas
    }, alrededor de { $time }.
event-clocks = ⏱ { $turn } por turno, máximo { $cap } por ronda
event-entrants = Jugadores: { $count }
button-event-check-in = ✅ Confirmar
button-event-start = ▶️ Empezar ya
button-event-manage = ⚙️ Gestionar
button-event-new = 🗓 Programar un torneo
button-event-yes = Sí, adelante
button-event-crosstable = 🖼 Tabla cruzada
button-event-season = 📊 Temporada
button-event-tables =
    { $tables ->
        [duel] 1 vs 1
        [group] 3 a 5
       *[auto] auto
    }
button-event-watch = 👁 Mirar
button-event-resume = ▶️ Reanudar
button-event-close = 🏁 Cerrar como está
button-event-withdraw = 🏳 Retirarme
wizard-move-hint = Un día suelto mueve solo este torneo. Una repetición, como «Cada semana», fija un nuevo calendario.
wizard-weekday = ¿Qué día?
wizard-hour = ¿A qué hora (hora de { $zone })?
wizard-minute = ¿A qué hora exacta (hora de { $zone })?
wizard-or-type =
    También puedes escribirlo, en inglés: <code>/{ $kind ->
        [arena] arena
       *[event] tournament
    }@{ $bot } { GAME(0) } every friday 20:00</code>
wizard-in = En { $time }
wizard-days-choice =
    { $choice ->
        [today] Hoy
        [tomorrow] Mañana
        [weekday] Otro día
        [daily] Cada día
        [several] Varios días
        [fortnightly] Cada 2 semanas
        [monthly] Cada mes
       *[weekly] Cada semana
    }
wizard-weekday-choice =
    { $choice ->
        [day0] Lun
        [day1] Mar
        [day2] Mié
        [day3] Jue
        [day4] Vie
        [day5] Sáb
       *[day6] Dom
    }
event-scheduled = ✅ Programado.
event-moved = ✅ Horario cambiado.
event-to-be-announced = Publicaré el anuncio aquí { $time } antes del inicio, y entonces podrá inscribirse cualquiera.
event-invite = Toca «Unirme» para inscribirte. La asistencia se confirma desde { $time } antes del inicio, y las partidas son en tu chat privado conmigo.
event-check-in-open = 🔔 <b>Ya se puede confirmar asistencia.</b> Solo jugarán quienes tengan ✅. Si te inscribes ahora, tu asistencia queda confirmada.
event-starting = Se está repartiendo la primera ronda. Tus cartas llegarán a tu chat privado conmigo.
event-round-of = Ronda { $round } de { $rounds }
event-playing = Las partidas están en marcha, en los chats privados conmigo.
event-pause = La ronda terminó. La siguiente empieza en breve.
event-bye = ☕ { $name } descansa esta ronda
event-standings = <b>Clasificación</b>
event-struck = sin clasificar
event-final = Resultados finales
event-next = 🗓 Próxima edición: { $time }
event-next-below = Próxima edición:
event-moved-from = 🔀 <b>Cambió el horario.</b> Antes: { $time }.
event-early-sign-up = La inscripción para cada edición se abre en cuanto termina la anterior.
event-field-full = No quedan lugares. Si te inscribes ahora, entras en la lista de espera.
event-waiting-list = <b>Lista de espera:</b> { $names }
event-walkover = victoria sin jugar
event-halted =
    ⏸ <b>Estuve más de una hora sin conexión, así que el torneo está en pausa.</b> ¡Lo siento! Todas las partidas terminadas se conservan. La organización puede reanudarlo o cerrarlo. Si nadie lo hace, lo cerraré { $results ->
        [yes] con la clasificación actual
       *[no] sin resultado
    }: { $time }
event-also-missed =
    { $count ->
        [1] El torneo que seguía a este no se jugó mientras estuve sin conexión.
       *[other] Los { $count } torneos que seguían a este no se jugaron mientras estuve sin conexión.
    }
event-decided-resume = ▶️ El torneo se reanudó.
event-decided-close = 🏁 El torneo se cerró.
event-false-start = Nadie vino al inicio anticipado, así que el torneo mantiene este horario.
event-called-off = Nadie confirmó, así que el torneo se cancela.
event-missed =
    { $count ->
        [1] Estaba sin conexión a la hora de empezar, así que este torneo no se jugó. ¡Lo siento!
       *[other] Estuve mucho tiempo sin conexión, así que no se jugaron { $count } torneos. ¡Lo siento!
    }
event-failed = Algo falló de nuestro lado y este torneo terminó sin resultado. ¡Lo siento!
event-files-forbidden = Este grupo no me deja enviar archivos. Toca abajo para recibir este en nuestro chat privado.
events-title = 🏆 <b>Torneos y ligas</b>
events-none = Aquí aún no hay nada previsto. Quien organiza puede programar un <b>torneo</b>, que se juega de una sentada, una <b>arena</b>, en la que se entra sobre la marcha, o una <b>liga</b>, que dura varios días.
events-none-of-yours = No te has inscrito en ningún torneo. Se juegan en grupos: quien organiza los programa allí con /tournament.
season-title = Temporada { $number }
season-events =
    Puntos de { $count ->
        [one] { $count } torneo
        [many] { $count } torneos
       *[other] { $count } torneos
    }
season-points = puntos: { $points }
season-played = jugados: { $count }
crosstable-player = Jugador
crosstable-points = Puntos
crosstable-sonneborn-berger = SB
crosstable-forfeit = abandono
crosstable-encounter = empate a puntos: decide primero el enfrentamiento directo
crosstable-struck = no cuenta: jugó menos de la mitad de las partidas
entrant-invited = Jugaste la última vez. ¿Repites?
entrant-not-entered = No estás en la lista. Si al final quieres participar, inscríbete en el grupo.
entrant-entered = Estás en la lista. Te pediré que confirmes tu asistencia { $time } antes del inicio.
entrant-check-in = 🔔 <b>Confirma ya tu asistencia</b>, o empezará sin ti.
entrant-checked-in = ✅ Asistencia confirmada. Tus cartas llegarán aquí.
entrant-waiting = Tienes el número { $place } en la lista de espera.
entrant-will-check-in = Te escribiré si queda un lugar libre, y te pediré que confirmes { $time } antes del inicio.
entrant-waiting-checked-in = ✅ Asistencia confirmada. Los lugares de quienes no confirmen pasan a la lista de espera.
entrant-moved-up = 🎉 <b>Quedó un lugar libre, y es tuyo.</b>
entrant-no-place = No quedó ningún lugar libre, así que empezó sin ti. ¡Hasta la próxima!
entrant-after-the-others = cuando terminen las otras mesas
entrant-last-games = Ya jugaste todas tus partidas. Los resultados llegarán cuando terminen las otras mesas.
entrant-resumed = 🔔 <b>La organización reanudó el torneo.</b> Las partidas sin terminar se reparten de nuevo. Los relojes esperan hasta { $time } a que vuelvas. /hand muestra tu partida.
entrant-result =
    Ronda { $round }: { $outcome ->
        [won] ganaste.
        [lost] perdiste.
        [draw] empate.
        [forfeit] perdiste por abandono.
        [walkover] ganaste por abandono, sin jugar.
        [void] la partida falló de nuestro lado y cuenta como empate.
       *[bye] descansaste.
    }
entrant-result-place = Ronda { $round }: puesto { $place } de { $players } en tu mesa.
event-standing = En el torneo: puesto <b>{ $place }</b> de { $players }. Puntos: <b>{ $points }</b>.
entrant-rivals = Juegas contra: { $names }
entrant-bye = Esta ronda descansas.
entrant-walkover = Ganas por abandono, sin jugar.
entrant-withdrawn = 🏳 Tras dos abandonos seguidos, quedas fuera de este torneo. ¡Hasta la próxima!
event-withdrew = 🏳 Estás fuera de este torneo. ¡Hasta la próxima!
entrant-late = No confirmaste, así que empezó sin ti. ¡Hasta la próxima!
entrant-recall = 🔔 <b>Estuve sin conexión, y el torneo ya continúa.</b> ¡Lo siento! Los relojes esperan hasta { $time } a que vuelvas. /hand muestra tu partida.
entrant-recall-step = 🔔 <b>Mi reloj dio un salto, y el torneo continúa.</b> Por si acaso, los relojes te esperan hasta { $time }. /hand muestra tu partida.
entrant-suspended = Ya no puedo jugar en el grupo, así que este torneo se cancela. Si me dejan volver, podrás inscribirte allí de nuevo.
answer-event-entered = Estás en la lista. Te recordaré que confirmes tu asistencia.
answer-event-checked-in = Asistencia confirmada. Tus cartas llegarán a nuestro chat privado.
answer-event-open-dm = Las partidas son en nuestro chat privado. Toca Iniciar allí y estarás dentro.
answer-event-waiting = No quedan lugares, así que tienes el número { $place } en la lista de espera. Te escribiré si se libera uno.
answer-sign-up-open = La inscripción está abierta.
answer-event-left = Ya no estás en la lista.
answer-event-computer = { $name } está en la lista.
answer-event-removed = { $name } queda fuera.
answer-event-started = Empieza el torneo.
answer-event-short-check-in = Aún no se ha inscrito nadie, así que primero habrá un breve plazo para confirmar.
answer-event-confirm = Confirma abajo.
answer-event-no-table = Ahora no tienes ninguna partida.
answer-chosen-already = Eso ya está elegido.
answer-event-file = El archivo va en camino.
refusal-admins-schedule = Solo un admin de este chat puede programar un torneo. /tournaments muestra lo previsto.
refusal-too-many-events = Este chat ya tiene { $most } torneos. Cancela uno primero: /tournaments.
refusal-event-exists = Ese torneo ya está programado: mira /tournaments.
refusal-double-tap = Parecía un doble toque, así que solo conté el primero. Toca otra vez si era a propósito.
refusal-draft-gone = Estos botones ya no valen. Mira /tournaments o empieza de nuevo con /tournament.
refusal-event-over = Este torneo terminó o se canceló. /tournaments muestra lo que viene.
refusal-event-other-chat = Este torneo es de otro chat.
refusal-event-not-open = Este torneo aún no se ha anunciado.
refusal-event-started = Este torneo ya empezó.
refusal-event-stop = Aquí hay un torneo en curso. Quien organiza puede terminarlo: /tournaments y luego ⚙️.
refusal-event-full = El torneo está lleno: admite { $most } jugadores.
refusal-event-waiting-list-full = El torneo está lleno, y su lista de espera también.
refusal-event-already-waiting = Ya tienes el número { $place } en la lista de espera.
refusal-event-not-halted = Este torneo ya se reanudó.
refusal-event-already-entered = Ya estás en la lista. Te recordaré que confirmes tu asistencia.
refusal-event-already-checked-in = Ya confirmaste.
refusal-event-not-entered = No juegas en este torneo.
refusal-event-already-out = Esa persona ya está fuera.
refusal-event-join-in-group = No estás en este torneo. Para inscribirte, toca «{ LABEL("button-join") }» bajo su anuncio en el grupo.
refusal-event-nobody-checked-in = Nadie ha confirmado aún, así que no hay con quién empezar.
refusal-season-empty = La temporada empieza cuando se haya jugado su primer torneo.
refusal-unknown-format = No conozco el formato «{ $tables }». Puede ser duel o group.
refusal-field-size = Este formato admite de { $least } a { $most } jugadores.
refusal-two-games = Un torneo es de un solo juego, y veo dos. Por ejemplo: /tournament { GAME(0) } 20:00
refusal-two-formats = Elige duel o group, no los dos. Por ejemplo: /tournament { GAME(1) } duel 20:00
refusal-phrase-too-long = Son más de { $most } caracteres. Bastan unas palabras: /tournament { GAME(0) } every friday 20:00
refusal-word-unclear = No entiendo «{ $word }». Prueba en inglés: /tournament { GAME(0) } every friday 20:00, o /tournament { GAME(1) } in 10m. O solo /tournament, con botones.
refusal-time-missing = Falta la hora. Por ejemplo: /tournament { GAME(0) } friday 20:00
refusal-weekday-missing = ¿Cada cuándo? Indica el día, en inglés: /tournament { GAME(0) } every friday 20:00, o /tournament { GAME(0) } every day 20:00
refusal-time-impossible = La hora { $time } no existe. El día va de 00:00 a 23:59: /tournament { GAME(0) } 20:00
refusal-date-impossible = La fecha { $date } no existe. El día va antes del mes: /tournament { GAME(0) } 31.12 20:00
refusal-time-conflict = Ahí hay dos horas o días distintos, y necesito uno. Por ejemplo: /tournament { GAME(0) } friday 20:00
refusal-time-past = Ya pasaron las { $time } del { $date }. Elige una hora posterior: /tournament { GAME(0) } tomorrow { $time }
refusal-time-skipped = La hora { $time } del { $date } no existe en { $zone }: los relojes se adelantan y se la saltan. Elige una hora más tarde.
refusal-time-too-far = Para eso faltan más de { $days } días. Elige una fecha más cercana: /tournament { GAME(0) } friday 20:00
refusal-zone-needed = Primero necesito la zona horaria de este chat. Elígela en /settings, o indica dentro de cuánto: /tournament { GAME(1) } in 10m
refusal-zone-unknown = No conozco la zona horaria «{ $zone }». Elige otra en /settings.
