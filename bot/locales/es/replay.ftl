button-replay = 🎞 Replay
refusal-replay-players-only = Solo quienes jugaron esta partida pueden ver su replay.
refusal-review-gone = Este repaso caducó. Vuelve a abrir el replay para obtener otro.
app-replay = Replay
app-replay-view = Qué cartas mostrar
app-replay-open = Manos a la vista
app-replay-as-you = Como lo viste
app-replay-as = Como lo vio { $name }
app-replay-back = Un paso atrás
app-replay-on = Un paso adelante
app-replay-timeline = Línea de tiempo
app-replay-thinking = El entrenador está repasando tu partida…
app-replay-unreviewed = El entrenador aún no ha repasado esta partida.
app-replay-review = Repaso
app-replay-found =
    { $count ->
        [0] El entrenador no encontró errores en tus jugadas.
        [one] El entrenador marcó un error en el gráfico de tus probabilidades.
        [many] El entrenador marcó { $count } errores en el gráfico de tus probabilidades.
       *[other] El entrenador marcó { $count } errores en el gráfico de tus probabilidades.
    }
app-replay-how = Avanza paso a paso o desliza por la línea de abajo.
app-replay-played = Tú: { $move }
app-replay-better = Mejor: { $move }
app-replay-sound = Aquí jugaste bien.
app-replay-slip = Aquí tuviste un pequeño desliz.
app-replay-chance = Tu probabilidad de ganar: { $chance }%
app-replay-percent = { $chance }%
app-replay-next-mistake = Siguiente error
app-replay-try-all = Corrige tus errores
try-title = Error { $number } de { $count }
try-best = ¡Correcto! Tu probabilidad sube al { $chance }%, frente al { $played }% de la partida.
try-sound = Correcto, esa también es buena. El entrenador elegiría { $move }.
try-answer = El entrenador elegiría { $move }: { $chance }%, frente al { $played }% de la partida.
try-wrong = Eso te deja un { $chance }%, y puedes tener un { $best }%.
try-same = Como en la partida: { $chance }%. Puedes tener un { $best }%.
app-try = Reintentar
app-try-task = Aquí te equivocaste. Busca una jugada mejor.
app-try-answer = Ver la solución
app-try-done = Listo
app-try-rival = Rival { $number }
