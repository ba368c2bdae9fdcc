league-title = Liga
command-league = Abrir una liga de varios días (organizadores)
table-in-league = liga
league-pace = Todos contra todos, con todas tus partidas abiertas a la vez y <b>{ $turn }</b> por jugada. Con hasta { $most } jugadores hay duelos; con más, mesas compartidas.
league-length = Termina con su última partida y puede durar hasta <b>{ $time }</b>. A eso se suman los días libres ({ $days } por persona) y el tiempo que yo esté sin conexión.
league-unfinished = Los robots terminan las partidas que sigan en juego entonces.
league-repeats = 🔁 Temporada: la inscripción para la próxima liga se abre cuando termina esta.
league-progress = Partidas jugadas: { $done } de { $games }
league-ends = 🏁 Termina a más tardar el { $time }.
league-warning = ⚠️ <b>Se acerca la fecha final: { $time }.</b>
league-digest = novedades del día
league-digest-more = … y { $count } más
league-called-off = No se inscribió nadie, así que la liga se canceló.
league-card-opened = Se abrió la inscripción para la liga.
league-moved-up = Quedó un lugar libre y pasaste de la lista de espera a la liga.
answer-league-entered = Te inscribiste en la liga. Sus partidas llegan a nuestro chat privado.
league-days =
    { $count ->
        [one] 🏖 { $count } día
        [many] 🏖 { $count } días
       *[other] 🏖 { $count } días
    }
league-days-off =
    { $count ->
        [0] Ya usaste todos tus días libres.
        [one] Te queda 1 día libre. Detiene tus relojes al instante y no tiene vuelta atrás.
        [many] Te quedan { $count } días libres. Detienen tus relojes al instante y no tienen vuelta atrás.
       *[other] Te quedan { $count } días libres. Detienen tus relojes al instante y no tienen vuelta atrás.
    }
league-off-until = 🏖 Tus días libres duran hasta el { $time }. Tus relojes esperan hasta entonces, aunque puedes seguir jugando.
league-night = 🌙 No te aviso de { $night } a { $morning } ({ $zone }).
league-no-zone = 🌙 Elige tu zona horaria y no te avisaré de noche.
league-zone-chosen = 🌙 Tu zona horaria ahora es { $zone }. Los avisos de la liga no te llegarán de noche.
agenda-waiting =
    { $count ->
        [0] ✅ Ninguna partida te espera.
        [one] 👉 <b>Te toca en 1 partida:</b>
        [many] 👉 <b>Te toca en { $count } partidas:</b>
       *[other] 👉 <b>Te toca en { $count } partidas:</b>
    }
agenda-others =
    { $count ->
        [one] En { $count } partida le toca a un rival.
        [many] En { $count } partidas le toca a un rival.
       *[other] En { $count } partidas le toca a un rival.
    }
agenda-by = plazo: { $time }
agenda-closed = No tienes partidas de liga en curso. En /games están los resultados de las terminadas.
button-next-league-game = ⏭ Siguiente
button-league-games = 🃏 Mis partidas
button-league-own = 🏖 Días libres y más
answer-league-started = La liga empezó.
answer-league-left = Saliste de la liga.
league-withdrew = { answer-league-left }
answer-league-already-open = Ya está abierta la inscripción para una liga así. Está abajo.
refusal-league-over = Esta liga terminó.
refusal-league-usage = Indica un solo juego y, si quieres, un nombre entre comillas: /league { GAME(1) } "Copa de invierno". La fecha y el ritmo se eligen con botones.
refusal-nobody-entered = Aún no se ha inscrito nadie.
refusal-league-not-entered = No juegas en esta liga.
refusal-league-no-computer = No hay ningún robot en esta liga.
refusal-league-already-off = Ya estás en tus días libres.
refusal-league-no-days-off = No te quedan tantos días libres.
refusal-no-other-game = No te espera ninguna otra partida de liga.
refusal-too-many-leagues = Este grupo ya tiene { $most } ligas. Espera a que termine alguna.
refusal-league-already-entered = Ya te inscribiste en esta liga.
refusal-league-join-in-group = Para inscribirte en esta liga, toca «{ LABEL("button-join") }» bajo su anuncio en el grupo.
refusal-league-stop = Aquí no hay ninguna mesa abierta. Quien organiza puede terminar una liga con «{ LABEL("button-event-manage") }», bajo su mensaje. Búscalo con /tournaments.
refusal-league-table = Una partida de liga no se puede parar. Puedes salir con /leave, y la pierdes por abandono.
answer-league-waiting = La liga está llena, así que tienes el número { $place } en la lista de espera. Juegas si queda un lugar libre antes del inicio.
