stats-levels = 🤖 <i>Contra robôs</i>
stats-level =
    { $level }: venceu { $won } de { $played }{ $hinted ->
        [0] { "" }
       *[other] { " " }({ $hinted } com dicas)
    }{ $unfinished ->
        [0] { "" }
       *[other] , deixou { $unfinished } sem terminar
    }
stats-accuracy = 🎯 <i>Precisão nas análises</i>
stats-accuracy-duels =
    Duelos: <b>{ $accuracy }%</b> em { $count ->
        [0] { $count } partidas
        [one] { $count } partida
        [many] { $count } partidas
       *[other] { $count } partidas
    }
stats-accuracy-tables =
    3+ jogadores: <b>{ $accuracy }%</b> em { $count ->
        [0] { $count } partidas
        [one] { $count } partida
        [many] { $count } partidas
       *[other] { $count } partidas
    }
stats-trend-rising = 📈 subindo
stats-trend-falling = 📉 caindo
stats-trend-level = sem mudança clara
result-run =
    🔥 { $count ->
        [0] { $count } vitórias seguidas
        [one] { $count } vitória
        [many] { $count } vitórias seguidas
       *[other] { $count } vitórias seguidas
    } neste nível.
button-next-level = Próximo nível: { $level }
refusal-next-level-not-alone = Alguém entrou na sua revanche, então escolha o nível na sala dela.
