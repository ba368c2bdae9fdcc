archive-tpast = 🗂 <b>Torneios e ligas anteriores</b>
archive-tseasons = 📊 <b>Temporadas</b>
archive-no-tpast = Nenhum terminou com resultado aqui ainda.
archive-no-tseasons = Nenhuma ainda. Uma temporada soma os resultados de um torneio ou de uma liga que se repete.
archive-results = Resultados de { $date }
season-leaders = Na liderança: { $names }
season-champions =
    🏆 <b>{ $count ->
        [1] Título
       *[other] Título dividido
    }:</b> { $names }
season-closed-on = Encerrada em { $date }
season-confirm =
    Encerrar esta temporada? { $champion ->
        [yes] Quem lidera fica com o título
       *[no] Ninguém ficará com o título
    }, e uma nova começa do zero. Não dá para desfazer. A agenda continua, e o que estiver em andamento conta para a nova temporada.
season-now-closed = 🏁 A temporada { $number } foi encerrada. Os próximos resultados contam para a temporada { $next }.
button-archive = 🗂 Histórico e temporadas
button-archive-seasons = 📊 Temporadas
button-season-close = 🏁 Encerrar a temporada
answer-archive-event = A tabela está a caminho.
refusal-season-closed = Essa temporada já foi encerrada.
