app-jungo-set =
    { $count ->
        [1] { app-jungo-one }
        [2] dois { app-jungo-few }
        [3] três { app-jungo-few }
        [4] quatro { app-jungo-few }
        [5] cinco { app-jungo-many }
        [6] seis { app-jungo-many }
        [7] sete { app-jungo-many }
        [8] oito { app-jungo-many }
        [9] nove { app-jungo-many }
       *[10] dez { app-jungo-many }
    }
app-jungo-one = um { $value }
app-jungo-few = { $value }
app-jungo-many = { $value }
app-jungo-listed =
    { $count ->
        [1] o { $cards }
       *[other] { $cards }
    }
app-jungo-dual = { $low } ou { $high }
app-jungo-count =
    { $count ->
        [0] { $count } cartas
        [one] { $count } carta
        [many] { $count } cartas
       *[other] { $count } cartas
    }
app-jungo-card =
    { $card }, carta { $place } de { $count }{ $state ->
        [new] , nova
        [playable] , pode ser jogada
       *[other] { "" }
    }
app-jungo-hand = Sua mão
app-jungo-deck = Monte
app-jungo-discards = Descarte
app-jungo-pile = { $pile }: { app-jungo-count }
app-jungo-laid =
    { $own ->
        [yes] Você
       *[no] { $name }
    }: { $count ->
        [1] um { $value }
       *[other] { app-jungo-set }
    }
app-jungo-empty = Mesa vazia
app-jungo-known = Cartas conhecidas: { $cards }
app-jungo-holds = { $name } tem, com certeza
app-jungo-last-card = { $name } só tem uma carta!
app-jungo-left-with =
    { $count ->
        [0] sem cartas
       *[other] { app-jungo-count }
    }
app-jungo-box-rules = regras da caixa
app-jungo-did-draw = comprou
app-jungo-did-pass = passou
app-jungo-did-play = jogou
app-jungo-did-jungo = Jungo!
app-jungo-thinking = { $name } está pensando…
app-jungo-ask-lead = Sua vez: jogue o que quiser
app-jungo-ask-beat = Sua vez: supere { app-jungo-set }
app-jungo-ask-draw = Não dá para superar { app-jungo-set }
app-jungo-ask-beaten = Pegar ou descartar o que superou?
app-jungo-ask-drawn = Você comprou o { $card }. Onde fica?
app-jungo-ask-taken = Encaixe as cartas que pegou
app-jungo-ask-jungo = Jungo! Dá para jogar o { $card }
app-jungo-draw = Comprar
app-jungo-pass = Passar sem comprar
app-jungo-choose = Escolha cartas
app-jungo-play = Jogar { app-jungo-set }
app-jungo-variant = Escolher { app-jungo-set }
app-jungo-take =
    { $count ->
        [1] Pôr o { $card } aqui
       *[other] Pôr { $count } cartas aqui
    }
app-jungo-discard = Descartar
app-jungo-left = Mover para a esquerda
app-jungo-right = Mover para a direita
app-jungo-event-deal = Cartas distribuídas.
app-jungo-event-shuffle = O descarte é embaralhado e vira um novo monte.
app-jungo-event-clear = Ninguém superou essas cartas, então a mesa fica vazia.
app-jungo-event-draw =
    { $own ->
        [yes] Você compra
       *[no] { $name } compra
    } uma carta
app-jungo-event-pass =
    { $own ->
        [yes] Você passa
       *[no] { $name } passa
    }
app-jungo-event-play =
    { $own ->
        [yes] Você joga
       *[no] { $name } joga
    } { app-jungo-set }
app-jungo-event-jungo = Jungo! { app-jungo-event-play }
app-jungo-event-take =
    { $own ->
        [yes] Você pega
       *[no] { $name } pega
    } { app-jungo-listed }
app-jungo-event-discard =
    { $own ->
        [yes] Você descarta
       *[no] { $name } descarta
    } { app-jungo-listed }
app-jungo-then-take =
    { $turn } e { $own ->
        [yes] pega
       *[no] pega
    } { app-jungo-listed }
app-jungo-then-discard =
    { $turn } e { $own ->
        [yes] descarta
       *[no] descarta
    } { app-jungo-listed }
app-jungo-chosen = Você escolheu { app-jungo-set }
app-jungo-none-chosen = Nenhuma carta escolhida
app-jungo-moved = Posição { $place } de { $count }
app-jungo-hinted = Dica: { $move }
