stats-none = Aún no hay partidas terminadas. ¿Jugamos una?
stats-record = Partidas: { $played }, victorias: { $won } ({ $share }%)
stats-rating =
    Rating <b>{ $rating }</b> tras { $count ->
        [one] { $count } partida
        [many] { $count } partidas
       *[other] { $count } partidas
    } con personas
stats-unrated = Aún sin rating: hace falta una partida con otra persona.
stats-in-group = <i>Estos ratings son de todos los chats. Los de este grupo están en /top.</i>
stats-recent = <b>Partidas recientes</b>
stats-place = { $place }.º de { $players }
stats-forfeit = abandono
stats-draw = empate
stats-draws = empates: { $count }
stats-not-rated = no puntúa
stats-friendly = amistosa
stats-friendly-note = <i>Las amistosas cuentan entre tus partidas, pero no para tu rating.</i>
stats-chart-games = partidas puntuables
top-title = 🏆 <b>Ratings de este grupo</b>
top-none = Aquí nadie tiene rating aún. Hace falta una partida puntuable en este grupo.
top-none-in-game = Nadie tiene rating en este juego aún.
top-games =
    { $count ->
        [one] { $count } partida
        [many] { $count } partidas
       *[other] { $count } partidas
    }
top-more = …y { $count } más
top-provisional =
    <i>Provisional, hasta jugar aquí { $count ->
        [one] { $count } partida
        [many] { $count } partidas
       *[other] { $count } partidas
    }:</i>
top-unlisted = { $name } aún no está en esta lista.
answer-top-page = Página { $page }
answer-top-page-waits = Pasando a la página { $page }. Puede tardar un poco, porque las partidas tienen prioridad.
result-group-rating = rating del grupo { $rating } (<b>{ $change }</b>)
result-not-in-top = Esta partida no cuenta para /top: los duelos con alguien que no ha jugado aquí con nadie más cuentan una vez al día.
button-export = 💾 Exportar
export-coming = El archivo va en camino.
export-coming-to-dm = Te envío el archivo a nuestro chat privado.
export-caption =
    { $game }: la semilla y todas las jugadas. Para comprobar el orden de las cartas y el resultado:
    <code>igroteka replay { $file }</code>
refusal-never-dealt = En esta mesa no se repartieron cartas.
