command-daily = A mão do dia
command-daily-group = A mão do dia e quem se saiu melhor
button-daily = 📅 Mão do dia
button-daily-continue = { $game } · retomar
button-daily-finish = { $icon } Terminar a partida de ontem
button-daily-review = { $icon } Análise
button-daily-export = { $icon } Exportar
button-daily-share = 📣 Compartilhar meu resultado
daily-title = Mão do dia, { $date }
daily-pitch = As mesmas cartas e os mesmos robôs para todo mundo. Uma tentativa por jogo, sem dicas e sem rating.
daily-open = Ainda não jogada.
daily-running = Em andamento.
daily-used = Tentativa usada, sem lugar na classificação.
daily-place =
    { $place ->
        [1] Vitória
       *[other] { $place }º lugar de { $seats }
    }
daily-draw = Empate
daily-rank =
    { $players ->
        [1] Ninguém mais terminou.
       *[other] Entre todos: <b>{ $rank }º</b> de { $players }
    }
daily-group-rank = { $group }: <b>{ $rank }º</b> de { $players }
daily-yesterday = <b>Ontem</b>
daily-yesterday-buttons = Os botões Análise e Exportar são para a mão de ontem.
daily-streak =
    🔥 Sequência: <b>{ $count }</b> { $count ->
        [0] dias
        [one] dia
        [many] dias
       *[other] dias
    }
daily-no-streak = Termine uma mão do dia para começar uma sequência
daily-best = recorde: { $count }
daily-next = Próxima mão: { $time }
daily-in-groups = Envie /daily em um grupo para se comparar com os amigos.
daily-nobody = Ainda não há resultados aqui.
daily-group-how = Toque em um jogo para jogar no seu chat privado ou para incluir seu resultado aqui.
daily-clock = 📅 mão do dia, vale para a classificação até { $time }
daily-leave = Esta é sua única tentativa nesta mão do dia. Ela termina sem resultado.
daily-result-rank =
    { $players ->
        [1] Ninguém terminou esta mão antes de você.
       *[other] Ao terminar, você estava em <b>{ $rank }º</b> lugar entre { $players } jogadores.
    }
daily-result-late = O dia acabou antes de você terminar, então esta partida não entra na classificação.
daily-result-unfinished = Você não jogou esta partida até o fim, então ela não entra na classificação.
daily-result-rewound = Esta partida foi recuperada de uma cópia anterior, então não entra na classificação.
daily-result-secret = 🔒 A análise e o arquivo, com a semente, são liberados no fim do dia: { $time }
refusal-daily-tried = Você já usou a tentativa de hoje neste jogo. Uma nova mão sai à meia-noite UTC.
refusal-daily-table = A mão do dia não pode ser interrompida nem reiniciada. Ela espera por você, ou você pode sair com /leave e perder a tentativa.
refusal-daily-secret = Ainda tem gente jogando esta mão. A análise e o arquivo são liberados à meia-noite UTC, em menos de { $hours } h.
