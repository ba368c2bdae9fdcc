game-in-text = { $game }
rules-basic = básicas
level-random = aleatório
level-easy = fácil
level-medium = médio
level-hard = difícil
computer-name =
    { $name ->
        [Owl] Coruja
        [Fox] Raposa
        [Badger] Texugo
        [Lynx] Lince
        [Otter] Lontra
        [Raven] Corvo
        [Beaver] Castor
        [Heron] Garça
        [Hedgehog] Ouriço
        [Wolf] Lobo
        [Bison] Bisão
        [Magpie] Gralha
        [Tiger] Tigre
        [Falcon] Falcão
        [Walrus] Morsa
        [Elk] Alce
        [Hare] Lebre
        [Crane] Grou
        [Lemur] Lêmure
        [Gecko] Lagartixa
        [Koala] Coala
        [Llama] Lhama
        [Robin] Sabiá
        [Seal] Foca
        [Swan] Cisne
        [Toucan] Tucano
        [Yak] Iaque
        [Mole] Toupeira
       *[other] { $name }
    }
seat-timed-out = ⌛ tempo esgotado
seat-left = 🚪 saiu
seat-removed = 🚪 fora
series-game = partida { $number }
duration-seconds = { $count } s
duration-minutes = { $count } min
duration-hours = { $count } h
page-back = ‹ Voltar
button-join = ➕ Entrar
button-leave = 🚪 Sair
button-add-computer = Adicionar robô
button-remove-computer = Remover um
button-start = ▶️ Começar
button-my-hand = 🃏 Minha mão
button-table-rules = 📖 Regras
button-rematch = 🔁 Revanche
button-new-table = Abrir nova mesa
button-next-game = 🔔 Me avise da próxima
button-mute = 🔕 Silenciar: usar o tabuleiro
button-unmute = 🔔 Ver minhas cartas aqui
lobby-players = <b>Jogadores</b> ({ $count } de { $most })
lobby-invited = Para ficar, é só tocar em “Entrar”: { $names }
lobby-needs-players = Espere alguém ou adicione um robô.
lobby-ready = Toque em “Começar” quando todos tiverem entrado.
lobby-expired = Ninguém começou esta partida, então a mesa foi fechada.
lobby-stopped = A mesa foi fechada.
lobby-deserted = Todos saíram, então a mesa foi fechada.
lobby-failed = Algo deu errado do nosso lado, e a mesa foi fechada.
answer-joined = Você entrou.
answer-computer-added = { $name } senta à mesa.
answer-computer-removed = Um robô sai da mesa.
answer-turn-time = Agora um turno dura { $time }.
answer-level = Novo nível dos robôs: { $level }.
answer-started = Cartas distribuídas.
answer-opened = A mesa está aberta.
answer-rematch = Você está na revanche. A sala dela está abaixo.
answer-following = Vou avisar quando abrir uma mesa aqui, no máximo uma vez a cada { $hours } h. Cada mensagem tem um botão para desativar isso.
following-confirmed = 🔔 Vou avisar aqui quando abrir uma mesa nesse grupo, no máximo uma vez a cada { $hours } h. Cada mensagem tem um botão para desativar isso.
button-unfollow = 🔕 Não avisar mais
answer-unfollowed = Não vou mais avisar das mesas desse grupo. Para reativar, toque em 🔔 abaixo de um resultado lá.
next-game-open = Acabou de abrir uma mesa de { $game } em <b>{ $chat }</b>. Vá até lá para entrar.
table-clock = ⏱ { $time } por turno
table-deadline = ⏱ Jogue até { $time }
table-hash =
    🔒 A ordem das cartas foi fixada antes da primeira jogada. O arquivo da partida vai trazer a semente, cujo SHA-256 é:
    <code>{ $hash }</code>
table-event-round = rodada { $round } do torneio
table-hurried = ⌛ O tempo acabou. Os robôs estão terminando a partida.
panel-left = Você saiu desta mesa.
panel-muted = Silenciado. Jogue no tabuleiro do grupo; não vou enviar suas cartas aqui.
panel-in-lobby = Você está na mesa. Suas cartas chegam aqui quando a partida começar.
answer-left = Você saiu da mesa.
answer-muted = Silenciado. Você vai jogar no tabuleiro do grupo.
answer-panel = Suas cartas estão abaixo.
result-over = fim de jogo
result-winner =
    { $count ->
        [1] 🏆 <b>{ $names } venceu!</b>
       *[other] 🏆 <b>Dividem o primeiro lugar: { $names }</b>
    }
result-series = Vitórias nesta série: { $score }
result-forfeited = A partida terminou por W.O.
result-stopped = A partida foi interrompida, sem resultado.
result-stopped-early = A partida foi interrompida. Quem perdeu por W.O. fica em último, e o resto empata.
result-no-winner = <b>Ninguém venceu.</b>
result-forfeit-left = 🏳 Em último, por sair: { $names }
result-forfeit-absent = 🏳 Em último, por estourar o tempo: { $names }
result-unrated-friendly = Não vale rating: foi uma partida amistosa.
result-unrated-removed = Não vale rating: a organização retirou alguém.
result-unrated-rewound = A partida não vale rating: foi recuperada de uma cópia anterior, então alguém podia conhecer as cartas.
result-unrated-unshown = A partida não vale rating: não consegui mostrar a alguém que era a sua vez.
result-unrated-nobody-moved = A partida não vale rating: ninguém fez uma jogada própria.
result-unrated-all-forfeited = A partida não vale rating: todas as pessoas perderam por W.O.
result-deserted = Todos saíram, então a partida terminou sem resultado.
result-failed = Algo deu errado do nosso lado. A partida terminou e não vale rating.
menu-which-game = O que vamos jogar?
menu-which-to-leave = De qual mesa você quer sair?
menu-which-to-stop = Qual mesa deve ser fechada?
menu-other-topic = Não há partida neste tópico. Publiquei o tabuleiro de novo no tópico dele.
menu-my-games = <b>Suas partidas</b>
menu-in-lobby = Ainda não começou
menu-waits-for-others = Esperando os outros
menu-waits-for-you = 👉 <b>Sua vez</b>, até { $time }
menu-no-games = Você não tem partidas em andamento. Vamos começar uma?
menu-only-inline = A mesa daqui está em uma mensagem que alguém enviou, e não consigo publicá-la de novo. Role até ela ou me envie /hand no privado.
menu-no-tables = Não há partidas em andamento aqui. Vamos começar uma?
short-seconds = { $count }s
short-minutes = { $count }min
short-hours = { $count }h
button-another-table = Abrir outra mesa
button-leave-yes = 🏳 Sim, sair
button-leave-no = Não, continuar
lobby-opener-starts = { $name } começa a partida quando todos tiverem entrado.
answer-already-open = Já há uma mesa aberta deste jogo. Ela está abaixo.
answer-staying = Você continua jogando.
answer-confirm = Confirme na mensagem.
leave-question = { $name }, sair desta partida? Você não poderá voltar.
leave-forfeits = Sair é perder por W.O.: você fica em último lugar.
leave-ends = A partida termina sem resultado.
leave-done = { $name } saiu da partida.
leave-dropped = { $name } não saiu.
result-rating = rating { $rating } (<b>{ $change }</b>)
result-forfeit-removed = 🏳 Em último, porque a organização retirou: { $names }
result-unrated-alone = Não vale rating: é preciso ter duas pessoas.
