button-hint = 💡 Dica
hint-text = 💡 Dica: { $move }.
hint-coming = O treinador está pensando…
hint-coming-to-board = O treinador está pensando. Toque em “{ LABEL("button-hint") }” de novo daqui a pouco: só você vai ver.
hint-failed = 💡 Desta vez o treinador não achou uma dica. Desculpe!
refusal-no-hints = As dicas são para partidas só contra robôs, fora dos torneios e da mão do dia.
button-review = 🎓 Análise
review-coming = O treinador está analisando sua partida…
review-coming-to-dm = O treinador está analisando sua partida. A análise vai chegar no nosso chat privado.
review-title = 🎓 <b>Sua análise</b> · { $game }
review-mistakes =
    { $count ->
        [1] Uma decisão reduziu sua chance de vencer:
       *[other] Estas decisões foram as que mais reduziram sua chance de vencer:
    }
review-no-mistakes = O treinador não achou erros nas suas jogadas. Mandou bem!
review-no-decisions = Não há o que analisar: você não fez nenhuma jogada própria em que houvesse escolha.
review-played = Sua jogada: { $move } → { $chance }%
review-better = Melhor: <b>{ $move }</b> → { $chance }%
review-estimates = As chances são estimativas, feitas só com o que você podia ver na hora.
review-only-last = A partida foi longa, então só as suas últimas { $count } decisões foram avaliadas.
review-chart = Sua chance de vencer
review-caption =
    Sua chance estimada antes de cada decisão. A linha tracejada indica chances iguais para todos.{ $marks ->
        [0] { "" }
       *[other] { " " }Os números marcam as decisões da análise.
    }
review-failed = O treinador não conseguiu analisar esta partida. Desculpe! Você pode tentar o botão de novo mais tarde.
refusal-review-players-only = A análise é das suas próprias jogadas, e você não jogou esta partida.
