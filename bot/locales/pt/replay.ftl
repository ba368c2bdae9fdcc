button-replay = 🎞 Replay
refusal-replay-players-only = Só quem jogou esta partida pode ver o replay.
refusal-review-gone = Esta análise expirou. Abra o replay de novo para ter outra.
app-replay = Replay
app-replay-view = Que cartas mostrar
app-replay-open = Mãos à mostra
app-replay-as-you = Como você viu
app-replay-as = Como { $name } viu
app-replay-back = Voltar um passo
app-replay-on = Avançar um passo
app-replay-timeline = Linha do tempo
app-replay-thinking = O treinador está analisando sua partida…
app-replay-unreviewed = O treinador ainda não analisou esta partida.
app-replay-review = Analisar
app-replay-found =
    { $count ->
        [0] O treinador não achou erros nas suas jogadas.
        [one] O treinador marcou um erro no gráfico das suas chances.
        [many] O treinador marcou { $count } erros no gráfico das suas chances.
       *[other] O treinador marcou { $count } erros no gráfico das suas chances.
    }
app-replay-how = Avance passo a passo ou arraste pela linha abaixo.
app-replay-played = Você: { $move }
app-replay-better = Melhor: { $move }
app-replay-sound = Aqui você jogou bem.
app-replay-slip = Aqui você teve um pequeno deslize.
app-replay-chance = Sua chance de vencer: { $chance }%
app-replay-percent = { $chance }%
app-replay-next-mistake = Próximo erro
app-replay-try-all = Corrija seus erros
try-title = Erro { $number } de { $count }
try-best = Isso! Sua chance sobe para { $chance }%, contra { $played }% na partida.
try-sound = Isso, essa também é boa. O treinador escolheria { $move }.
try-answer = O treinador escolheria { $move }: { $chance }%, contra { $played }% na partida.
try-wrong = Isso deixa você com { $chance }%, e dá para ter { $best }%.
try-same = Como na partida: { $chance }%. Dá para ter { $best }%.
app-try = Tentar de novo
app-try-task = Aqui você errou. Ache uma jogada melhor.
app-try-answer = Ver a resposta
app-try-done = Pronto
app-try-rival = Rival { $number }
