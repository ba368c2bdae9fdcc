seat-absent = 🏳 W.O.
seat-interfered = 🏳 W.O.
seat-obstructed = 🏳 W.O.
panel-warning =
    ⚠️ <b>Seu tempo acabou, e um robô jogou por você.</b> { $count ->
        [0] Se deixar passar mais { $count } turnos seguidos, você perde por W.O.
        [one] Se deixar passar o próximo turno também, você perde por W.O.
        [many] Se deixar passar mais { $count } turnos seguidos, você perde por W.O.
       *[other] Se deixar passar mais { $count } turnos seguidos, você perde por W.O.
    }
board-warning =
    ⚠️ { $name }: o tempo acabou, e um robô fez a jogada. { $count ->
        [0] Mais { $count } turnos seguidos sem jogar, e é derrota por W.O.
        [one] Mais um turno sem jogar, e é derrota por W.O.
        [many] Mais { $count } turnos seguidos sem jogar, e é derrota por W.O.
       *[other] Mais { $count } turnos seguidos sem jogar, e é derrota por W.O.
    }
agenda-warning =
    ⚠️ { $count ->
        [0] mais { $count } turnos sem jogar, e é W.O.
        [one] se não jogar este turno também, é W.O.
        [many] mais { $count } turnos sem jogar, e é W.O.
       *[other] mais { $count } turnos sem jogar, e é W.O.
    }
panel-absent =
    🏳 <b>Você perdeu esta partida por W.O.:</b> seu tempo acabou { $count ->
        [0] { $count } vezes seguidas
        [one] { $count } vez
        [many] { $count } vezes seguidas
       *[other] { $count } vezes seguidas
    }. Um robô está no seu lugar.
board-absent =
    🏳 { $name }: derrota por W.O., porque o tempo acabou { $count ->
        [0] { $count } vezes seguidas
        [one] { $count } vez
        [many] { $count } vezes seguidas
       *[other] { $count } vezes seguidas
    }. Um robô assumiu o lugar.
panel-removed = A organização retirou você desta mesa.
panel-interfered = 🏳 Você perdeu esta partida por W.O., porque retirou um rival.
panel-result-follows = O resultado vai chegar aqui.
refusal-you-forfeited = Você perdeu esta partida por W.O.: seu tempo acabou vezes demais. Um robô está no seu lugar.
table-friendly = 🤝 sem rating
table-day-off = 🏖 { $name } está de folga até { $time }, com o relógio parado.
table-slowed = 🐢 Esta partida foi interrompida, então continua com um dia por jogada.
table-cut-off = ⏸ Não consigo mostrar o tabuleiro, então a partida espera por { $names }. Para receber as cartas, basta me enviar /hand no privado. Se continuar parada até { $time }, ela termina.
table-muted-by = Nesse caso, perde por W.O. quem me silenciou: { $names }
menu-your-move = 👉 <b>Sua vez</b>
answer-menu = O menu está abaixo.
leave-forfeits-rated = Sair é perder por W.O.: você fica em último lugar, e isso conta no seu rating.
leave-keeps-win = Os outros perderam por W.O., então a partida termina e você fica na frente.
result-forfeit-obstructed = 🏳 Em último, por silenciar o bot: { $names }
result-forfeit-interfered = 🏳 Em último, por retirar um rival: { $names }
result-draw = 🤝 <b>Empate.</b>
result-hurried = ⌛ O tempo acabou, então os robôs terminaram a partida.
result-abandoned = A partida esperou demais por uma jogada e foi encerrada sem resultado.
result-stopped-by = A decisão foi de { $name }.
stop-question = Parar esta partida? Não dá para retomar.
stop-cost = Ela termina sem resultado.
stop-cost-forfeits = O último lugar fica com { $names }, por W.O., e o resto divide o primeiro.
stop-stopped = A partida foi interrompida.
stop-over = A partida acabou.
stop-dropped = A partida não foi interrompida.
stop-offer = { $name } propõe parar a partida. Falta o sim de: { $others }
stop-offer-unasked = Não consigo escrever para { $names }. Para aceitar, basta me enviar /stop no privado.
stop-offer-terms = A proposta vale por uma rodada de jogadas, e os relógios continuam correndo. Para sair sem acordo, envie /leave e fique em último lugar.
stop-offer-agreed = A partida foi interrompida de comum acordo.
stop-offer-declined = { $asker }, { $name } não quer parar a partida.
stop-offer-withdrawn = { $name } retirou a proposta de parar a partida.
stop-offer-lapsed = Esta proposta de parar a partida expirou.
button-stop-now = Sim, parar a partida
button-stop-agree = 🤝 Sim, parar
button-stop-withdraw = Retirar a proposta
answer-stopped = A mesa foi fechada.
answer-not-stopped = A partida continua.
answer-agreed = Você aceitou parar. Faltam os outros.
refusal-stop-lapsed = Esta proposta de parar a partida não vale mais.
refusal-stop-awaits-others = Você já disse que quer parar. Falta os outros aceitarem.
refusal-stop-asked-already = Você acabou de propor parar. Pode propor de novo após uma rodada de jogadas, ou sair com /leave e ficar em último lugar.
refusal-stop-players-or-admin = Só quem joga nessa mesa, ou um admin, pode parar a partida.
