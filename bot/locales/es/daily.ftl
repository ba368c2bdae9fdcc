command-daily = El reto diario
command-daily-group = El reto diario y sus mejores resultados
button-daily = 📅 Reto diario
button-daily-continue = { $game } · seguir
button-daily-finish = { $icon } Terminar la partida de ayer
button-daily-review = { $icon } Repaso
button-daily-export = { $icon } Exportar
button-daily-share = 📣 Compartir mi resultado
daily-title = Reto diario, { $date }
daily-pitch = Las mismas cartas y los mismos robots para todo el mundo. Un intento por juego, sin pistas ni rating.
daily-open = Aún sin jugar.
daily-running = En curso.
daily-used = Intento gastado, sin puesto en la clasificación.
daily-place =
    { $place ->
        [1] Victoria
       *[other] Puesto { $place } de { $seats }
    }
daily-draw = Empate
daily-rank =
    { $players ->
        [1] Nadie más lo ha terminado.
       *[other] Entre todos: <b>n.º { $rank }</b> de { $players }
    }
daily-group-rank = { $group }: <b>n.º { $rank }</b> de { $players }
daily-yesterday = <b>Ayer</b>
daily-yesterday-buttons = Los botones Repaso y Exportar son para el reto de ayer.
daily-streak =
    🔥 Racha: <b>{ $count }</b> { $count ->
        [one] día
        [many] días
       *[other] días
    }
daily-no-streak = Termina un reto para empezar una racha
daily-best = récord: { $count }
daily-next = Próximo reto: { $time }
daily-in-groups = Envía /daily en un grupo para compararte con tus amigos.
daily-nobody = Aquí aún no hay resultados.
daily-group-how = Toca un juego para jugarlo en tu chat privado o para añadir aquí tu resultado.
daily-clock = 📅 reto diario, límite para clasificar: { $time }
daily-leave = Es tu único intento en este reto diario. Terminará sin resultado.
daily-result-rank =
    { $players ->
        [1] Nadie terminó este reto antes que tú.
       *[other] Al terminar, tu puesto era el <b>n.º { $rank }</b> entre { $players } jugadores.
    }
daily-result-late = El día acabó antes de que terminaras, así que esta partida no entra en la clasificación.
daily-result-unfinished = No jugaste esta partida hasta el final, así que no entra en la clasificación.
daily-result-rewound = Esta partida se recuperó de una copia anterior, así que no entra en la clasificación.
daily-result-secret = 🔒 El repaso y el archivo, con su semilla, se abren al final del día: { $time }
refusal-daily-tried = Ya usaste el intento de hoy en este juego. Habrá un reto nuevo a medianoche UTC.
refusal-daily-table = El reto diario no se puede parar ni reiniciar. Te espera, o puedes salir con /leave y perder el intento.
refusal-daily-secret = Aún hay gente jugando este reto. El repaso y el archivo se abren a medianoche UTC, en menos de { $hours } h.
