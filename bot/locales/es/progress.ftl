stats-levels = 🤖 <i>Contra robots</i>
stats-level =
    { $level }: ganaste { $won } de { $played }{ $hinted ->
        [0] { "" }
       *[other] { " " }({ $hinted } con pistas)
    }{ $unfinished ->
        [0] { "" }
       *[other] , dejaste { $unfinished } sin terminar
    }
stats-accuracy = 🎯 <i>Precisión en los repasos</i>
stats-accuracy-duels =
    Duelos: <b>{ $accuracy }%</b> en { $count ->
        [one] { $count } partida
        [many] { $count } partidas
       *[other] { $count } partidas
    }
stats-accuracy-tables =
    3+ jugadores: <b>{ $accuracy }%</b> en { $count ->
        [one] { $count } partida
        [many] { $count } partidas
       *[other] { $count } partidas
    }
stats-trend-rising = 📈 subiendo
stats-trend-falling = 📉 bajando
stats-trend-level = sin cambio claro
result-run =
    🔥 { $count ->
        [one] { $count } victoria
        [many] { $count } victorias seguidas
       *[other] { $count } victorias seguidas
    } en este nivel.
button-next-level = Siguiente nivel: { $level }
refusal-next-level-not-alone = Alguien entró en tu revancha, así que elige el nivel en su sala.
