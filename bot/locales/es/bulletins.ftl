event-ended-early = Terminó antes de tiempo
event-an-organiser = Alguien de la organización
event-skipped = { $name } suspendió el torneo del { $time }.
event-cancelled = { $name } canceló este torneo.
event-aborted = { event-cancelled }
league-cancelled = { $name } canceló la liga.
event-banned = Ya no puedo jugar en el grupo, así que esto se cancela.
event-cut-by =
    { $reason ->
        [organiser] { $name } le puso fin.
        [interrupted] Se cerró porque estuve más de una hora sin conexión. ¡Lo siento!
        [banned] Ya no puedo jugar en el grupo.
        [deserted] Quedaban muy pocos jugadores.
        [failed] Algo falló de nuestro lado. ¡Lo siento!
       *[other] La organización le puso fin.
    }
event-no-result = No terminó ninguna partida, así que no hay resultado.
event-games-played = Partidas jugadas: { $played } de { $games }.
event-no-medals = Son menos de dos tercios, así que no hay medallas ni título.
event-passed-over = Sin medalla para { $names }: no la recibe quien pone fin a una competición o retira a un rival.
event-no-show = Sin medalla para { $names }: hace falta al menos una jugada.
entrant-no-win = Ronda { $round }: sin partida y sin punto, porque retiraste a tu rival.
season-ended-early = ⏹ Con final anticipado: { $count }
league-standing = En la liga: puesto <b>{ $place }</b> de { $players }. Puntos: <b>{ $points }</b>.
event-started-early = ▶️ La organización inició el torneo antes de la hora.
league-started-early = ▶️ La organización inició la liga antes de la hora.
league-first-call = 🌙 De noche no aviso a nadie. A quienes no hayan recibido nada les avisaré el { $time }. Para jugar ya, toca «{ LABEL("button-league-games") }».
entrant-late-early = La organización adelantó el inicio, y aún no habías confirmado. ¡Hasta la próxima!
event-check-in-call = 🔔 Hora de confirmar asistencia: { $names }
bulletin-moved =
    🔀 <b>Cambió el horario.</b> Antes: { $time }.
    🗓 Ahora: { $start }
bulletin-pace = ⏱ <b>Cambió el ritmo:</b> { $turn } por jugada, en lugar de { $was }.
bulletin-no-place = No quedó ningún lugar libre, así que la liga empezó sin ti.
bulletin-day-off = 🏖 { $name } descansa hasta el { $time }. Sus relojes esperan hasta entonces, y los demás corren como siempre.
bulletin-no-room = ⚠️ Estás en { $most } mesas, así que no puedo repartir todas tus partidas de liga. Termina alguna otra: la partida de liga que siga sin poder empezar el { $time } se pierde por abandono.
bulletin-shut-out = 🏳 Estabas en demasiadas mesas para empezar tu partida contra { $names }, y la perdiste por abandono.
bulletin-result = Terminó una partida: { $result }
bulletin-forfeited =
    🏳 Perdiste por abandono tu partida contra { $names }, al dejar pasar { $count ->
        [one] { $count } turno
        [many] { $count } turnos seguidos
       *[other] { $count } turnos seguidos
    }.
bulletin-out =
    { $how ->
        [withdrew] 🏳 { $name } se retiró.
        [removed] 🏳 { $by } retiró a { $name }.
        [dropped-out] 🏳 { $name } queda fuera tras dos abandonos seguidos.
        [left-group] 🏳 { $name } salió del grupo, así que queda fuera.
       *[gone] 🏳 { $name } ya no juega.
    }
bulletin-you-are-out =
    { $how ->
        [removed] { $by } te retiró
       *[left-group] Saliste del grupo, así que quedas fuera
    } { $kind ->
        [league] de esta liga.
       *[event] de este torneo.
    }
bulletin-rivals-win = Las partidas terminadas valen, y las pendientes las ganan sus rivales.
bulletin-your-win = Lo que te quedaba por jugar contra esa persona cuenta como victoria tuya.
bulletin-remover-plays = { $by } también juega, así que no suma ninguna victoria por esto ni recibe medalla o título.
bulletin-unreached = ⚠️ No puedo avisar en privado a: { $names }
