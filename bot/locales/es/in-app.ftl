lobby-guest-in-app = Ya estás dentro. { $name } inicia la partida.
panel-warning-in-app =
    ⚠️ <b>Se acabó el tiempo y jugó un robot.</b> { $count ->
        [one] Otro turno sin jugar y pierdes por abandono.
        [many] { $count } turnos más seguidos sin jugar y pierdes por abandono.
       *[other] { $count } turnos más seguidos sin jugar y pierdes por abandono.
    }
stop-offer-terms-in-app = La propuesta vale durante una ronda de jugadas, y los relojes siguen corriendo. Para irte sin acuerdo, elige «{ LABEL("button-leave") }» en el menú y quedarás en el último puesto.
stop-offer-declined-in-app = { $name } no quiere parar la partida.
refusal-stop-asked-already-in-app = Acabas de proponer parar. Puedes repetirlo tras una ronda de jugadas, o salir y quedar en el último puesto.
refusal-join-in-group-in-app = La partida no ha empezado. Para jugar, únete en el chat.
refusal-stranger-waits-in-app = Alguien te espera en una mesa rápida. Primero termina esa partida o sal de ella.
refusal-table-gone-in-app = Esta mesa hace tiempo que no existe.
refusal-too-many-chat-tables-in-app = El chat ya tiene { $most } mesas abiertas. Antes tiene que terminar alguna.
answer-rematch-in-app = Estás en la revancha.
entrant-opens-here =
    <b>{ $round }</b> empieza { $after ->
        [pause] en breve
       *[tables] cuando terminen las otras mesas
    }. Si te toca jugar, tu partida se abrirá aquí.
