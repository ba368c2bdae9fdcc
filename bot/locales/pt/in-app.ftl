lobby-guest-in-app = Você entrou. { $name } começa a partida.
panel-warning-in-app =
    ⚠️ <b>O tempo acabou, e um robô jogou.</b> { $count ->
        [0] Mais { $count } turnos seguidos sem jogar, e é W.O.
        [one] Se não jogar o próximo turno também, é W.O.
        [many] Mais { $count } turnos seguidos sem jogar, e é W.O.
       *[other] Mais { $count } turnos seguidos sem jogar, e é W.O.
    }
stop-offer-terms-in-app = A proposta vale por uma rodada de jogadas, e os relógios continuam correndo. Para sair sem acordo, escolha “{ LABEL("button-leave") }” no menu e fique em último lugar.
stop-offer-declined-in-app = { $name } não quer parar a partida.
refusal-stop-asked-already-in-app = Você acabou de propor parar. Pode propor de novo após uma rodada de jogadas, ou sair e ficar em último lugar.
refusal-join-in-group-in-app = A partida não começou. Para jogar, entre na mesa pelo chat.
refusal-stranger-waits-in-app = Alguém espera por você em uma mesa rápida. Primeiro termine essa partida ou saia dela.
refusal-table-gone-in-app = Esta mesa não existe há muito tempo.
refusal-too-many-chat-tables-in-app = O chat já tem { $most } mesas abertas. Uma delas precisa terminar primeiro.
answer-rematch-in-app = Você está na revanche.
entrant-opens-here =
    <b>{ $round }</b> começa { $after ->
        [pause] em instantes
       *[tables] quando as outras mesas terminarem
    }. Se você jogar nela, sua partida abre aqui.
