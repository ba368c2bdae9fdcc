app-title = Igroteka
app-outside = Esta mesa abre dentro do Telegram. Vá ao seu chat com o bot e toque no botão ao lado do campo de mensagem.
app-connecting = Conectando…
app-broken = Não foi possível mostrar a mesa. Você pode continuar jogando no chat.
app-reload = Tentar de novo
app-close = Fechar
app-my-games = Suas partidas
app-new-game = Nova partida
app-start-computers = Jogar com robôs
app-start-daily = Mão do dia
app-game-state =
    { $state ->
        [turn] Sua vez
        [lobby] Não começou
       *[waiting] Em espera
    }
app-option-level = Nível dos robôs
app-option-ruleset = Regras
app-option-pace = Tempo por turno
app-menu = Menu
app-history = Últimos turnos
app-hint = Dica
app-shuffle = Embaralhamento justo
app-shuffle-text = A ordem das cartas foi fixada antes da primeira jogada. O arquivo da partida encerrada traz a semente, cujo SHA-256 é:
app-watching = Você está assistindo
app-players = Jogadores
app-you = Você
app-level =
    robô, { $level ->
        [easy] fácil
        [hard] difícil
       *[medium] médio
    }
app-wins =
    { $count ->
        [0] { $count } vitórias
        [one] { $count } vitória
        [many] { $count } vitórias
       *[other] { $count } vitórias
    }
app-seat-awaited = na vez
app-seat-out = W.O.
app-move-by = Jogue até { $time }
app-stop-offer = Há uma proposta de parar
app-time-low = Seu tempo está acabando.
app-result-over = Fim de jogo
app-result-draw = Deu empate
app-result-you-win = Você venceu!
app-result-winner =
    { $count ->
        [1] { $names } venceu!
       *[other] Dividem o 1º lugar: { $names }
    }
app-place = { $place }º lugar
app-rating = rating { $rating }
app-show-table = Ver a mesa
app-show-result = Ver o resultado
app-next-game = Sua próxima partida começou.
