arena-title = Arena
command-arena = Abrir una arena de entrada libre (organizadores)
arena-format = Una partida tras otra, en mesas de 3 a 5, durante <b>{ $time }</b>. Puedes entrar tarde y tomarte descansos.
arena-scoring = El primer puesto suma { $win } y el último, 0; los demás puntúan en proporción a su puesto.
arena-clocks = ⏱ { $turn } por turno. Los robots terminan las partidas que sigan en juego al final.
arena-open = Todavía puede entrar cualquiera.
arena-closed = Se están jugando las últimas partidas.
arena-ends = 🏁 Fin de la arena, a más tardar: { $time }.
arena-standing = En la arena: puesto <b>{ $place }</b> de { $players }. Puntos: <b>{ $points }</b>.
table-in-arena = arena
table-arena-standing = arena: puesto { $place }, puntos: { $points }
table-arena-practice = arena: práctica sin puntos, hasta que haya rivales libres
crosstable-first-places = Victorias
crosstable-played = Partidas
wizard-length = ¿Cuánto durará?
option-length = ⏳ Duración: { $value }
option-length-question = { wizard-length }
button-arena-new = 🗓 Abrir arena
button-arena-break = ☕ Descansar
button-arena-back = ▶️ Volver a jugar
arena-playing = Tienes una partida en curso. Mírala con /hand.
arena-waiting = Estás en la cola para tu siguiente partida, que llegará aquí.
arena-break-next = ☕ Tu descanso empieza después de esta partida.
arena-on-break = ☕ <b>Estás descansando</b> y no tendrás partidas hasta que vuelvas.
arena-done = Ya no da tiempo para otra partida. Los resultados llegarán cuando terminen las últimas.
answer-arena-entered = Ya estás dentro. Tus partidas llegarán a nuestro chat privado.
answer-arena-break-next = Tu descanso empieza después de esta partida.
answer-arena-on-break = Estás descansando. El descanso dura al menos un minuto.
answer-arena-back = ¡Qué bien que volviste!
refusal-arena-length = Una arena dura de { $least } a { $most } minutos. Por ejemplo: /arena { GAME(1) } 90
refusal-arena-two-lengths = Veo dos duraciones y necesito una. Para indicar también el inicio: /arena { GAME(1) } in 10m for 1h
refusal-arena-word-unclear = No entiendo «{ $word }». Prueba en inglés: /arena { GAME(1) } 30m, o /arena { GAME(0) } friday 20:00 for 1h. O solo /arena, para usar botones.
refusal-arena-no-duels = Una arena se juega en mesas de 3 a 5. Para duelos, usa /tournament.
refusal-arena-exists = Aquí ya hay una arena así abierta. Búscala con /tournaments.
refusal-too-many-arenas = Este chat ya tiene { $most } arenas. Cancela una primero: /tournaments.
refusal-arena-closed = Queda muy poco tiempo, así que la arena ya no reparte más partidas.
refusal-arena-out = Estás fuera de esta arena y no puedes volver.
refusal-arena-already-entered = Ya estás dentro. Tus partidas llegan a nuestro chat privado.
refusal-arena-not-entered = No juegas en esta arena. Para entrar, toca «{ LABEL("button-join") }» bajo su mensaje en el grupo.
refusal-arena-no-hand = { answer-event-no-table }
ask-arena-start = ¿Empezar la arena ahora? Después se podrá seguir entrando.
event-check-in-open-in-arena = 🔔 <b>Ya se puede confirmar asistencia.</b> Quienes tengan ✅ juegan las primeras partidas, y el resto puede entrar después. Si te inscribes ahora, tu asistencia queda confirmada.
entrant-check-in-in-arena = 🔔 <b>Confirma ya tu asistencia</b> para jugar una de las primeras partidas.
ask-progress-in-arena = Minutos jugados: { $done } de { $games }
event-games-played-in-arena = Tiempo jugado: { $played } de { $games } min.
ask-ending-in-arena =
    { $outcome ->
        [medals] Las partidas terminadas valen y las demás se detienen. Ya pasaron dos tercios del tiempo, así que hay medallas.
        [results] Las partidas terminadas valen y las demás se detienen. Pasaron menos de dos tercios del tiempo, así que no hay medallas ni título.
       *[nothing] No ha terminado ninguna partida, así que no habrá resultado.
    }
ask-own-ending-in-arena = Como participas, pierdes por abandono la partida que tengas en curso y no recibes medalla, título ni puntos de temporada.
ask-removal-in-arena =
    { $stage ->
        [started] ¿Retirar a { $name }? Conserva sus puntos y pierde por abandono la partida que tenga en curso. No podrá volver, y el grupo sabrá quién lo decidió.
       *[other] { ask-removal }
    }
ask-own-removal-in-arena = Como participas, pierdes por abandono la partida que estés jugando con esa persona y no recibes medalla, título ni puntos de temporada.
ask-withdraw-in-arena = ¿Retirarte del todo? Conservas tus puntos, pierdes por abandono la partida que tengas en curso y no podrás volver. Para parar solo un rato, toca «{ LABEL("button-arena-break") }».
bulletin-rivals-win-in-arena = Los puntos que ganó se mantienen.
bulletin-your-win-in-arena = Pierde por abandono la partida de tu mesa.
bulletin-remover-plays-in-arena = { $by } también juega, así que no recibe medalla ni título.
arena-withdrew = { event-withdrew }
arena-called-off = { event-called-off }
arena-missed = { event-missed }
arena-skipped = { event-skipped }
arena-cancelled = { event-cancelled }
arena-aborted = { event-cancelled }
arena-failed = { event-failed }
answer-arena-waiting = { answer-event-waiting }
answer-arena-left = { answer-event-left }
button-arena-start = { button-event-start }
button-arena-open = { button-event-open }
button-arena-skip = { button-event-skip }
button-arena-abort = { button-event-abort }
button-arena-cancel = { button-event-cancel }
refusal-arena-over = { refusal-event-over }
refusal-arena-started = { refusal-event-started }
refusal-arena-join-in-group = { refusal-event-join-in-group }
refusal-arena-table = { refusal-event-table }
