archive-tpast = 🗂 <b>Torneos y ligas anteriores</b>
archive-tseasons = 📊 <b>Temporadas</b>
archive-no-tpast = Aquí todavía no ha terminado ninguno con resultado.
archive-no-tseasons = Aún no hay ninguna. Una temporada suma los resultados de un torneo o una liga que se repite.
archive-results = Resultados del { $date }
season-leaders = En cabeza: { $names }
season-champions =
    🏆 <b>{ $count ->
        [1] Título
       *[other] Título compartido
    }:</b> { $names }
season-closed-on = Cerrada el { $date }
season-confirm =
    ¿Cerrar esta temporada? { $champion ->
        [yes] Quien va en cabeza se lleva el título
       *[no] Nadie se llevará el título
    }, y empieza otra desde cero. No se puede deshacer. El calendario se mantiene, y lo que esté en juego cuenta para la nueva temporada.
season-now-closed = 🏁 La temporada { $number } está cerrada. Los próximos resultados cuentan para la temporada { $next }.
button-archive = 🗂 Historial y temporadas
button-archive-seasons = 📊 Temporadas
button-season-close = 🏁 Cerrar la temporada
answer-archive-event = Su tabla va en camino.
refusal-season-closed = Esa temporada ya está cerrada.
