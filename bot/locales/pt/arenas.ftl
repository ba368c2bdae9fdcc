arena-title = Arena
command-arena = Abrir uma arena de entrada livre (organizadores)
arena-format = Uma partida atrás da outra, em mesas de 3 a 5, durante <b>{ $time }</b>. Você pode entrar depois e fazer pausas.
arena-scoring = O primeiro lugar marca { $win } e o último, 0; os demais pontuam em proporção à colocação.
arena-clocks = ⏱ { $turn } por turno. Os robôs terminam as partidas que ainda estiverem em andamento no fim.
arena-open = Qualquer pessoa ainda pode entrar.
arena-closed = As últimas partidas estão em andamento.
arena-ends = 🏁 Fim da arena, no mais tardar: { $time }.
arena-standing = Na arena: <b>{ $place }º</b> lugar de { $players }. Pontos: <b>{ $points }</b>.
table-in-arena = arena
table-arena-standing = arena: { $place }º lugar, pontos: { $points }
table-arena-practice = arena: treino sem pontos, até haver rivais livres
crosstable-first-places = Vitórias
crosstable-played = Partidas
wizard-length = Qual a duração?
option-length = ⏳ Duração: { $value }
option-length-question = { wizard-length }
button-arena-new = 🗓 Abrir arena
button-arena-break = ☕ Fazer pausa
button-arena-back = ▶️ Voltar a jogar
arena-playing = Você tem uma partida em andamento. Veja com /hand.
arena-waiting = Você está na fila para a próxima partida, que vai chegar aqui.
arena-break-next = ☕ Sua pausa começa depois desta partida.
arena-on-break = ☕ <b>Você está em pausa</b> e não recebe partidas até voltar.
arena-done = Não dá mais tempo para outra partida. Os resultados saem quando as últimas terminarem.
answer-arena-entered = Você entrou. Suas partidas vão chegar no nosso chat privado.
answer-arena-break-next = Sua pausa começa depois desta partida.
answer-arena-on-break = Você está em pausa. Ela dura pelo menos um minuto.
answer-arena-back = Que bom que você voltou!
refusal-arena-length = Uma arena dura de { $least } a { $most } minutos. Por exemplo: /arena { GAME(1) } 90
refusal-arena-two-lengths = Li duas durações e preciso de uma só. Para indicar também o início: /arena { GAME(1) } in 10m for 1h
refusal-arena-word-unclear = Não entendi “{ $word }”. Tente em inglês: /arena { GAME(1) } 30m, ou /arena { GAME(0) } friday 20:00 for 1h. Ou só /arena, para usar botões.
refusal-arena-no-duels = Uma arena é jogada em mesas de 3 a 5. Para duelos, use /tournament.
refusal-arena-exists = Já existe uma arena assim aberta aqui. Veja em /tournaments.
refusal-too-many-arenas = Este chat já tem { $most } arenas. Cancele uma primeiro: /tournaments.
refusal-arena-closed = Resta muito pouco tempo, então a arena não abre mais partidas.
refusal-arena-out = Você está fora desta arena e não pode voltar.
refusal-arena-already-entered = Você já entrou. Suas partidas chegam no nosso chat privado.
refusal-arena-not-entered = Você não está nesta arena. Para entrar, toque em “{ LABEL("button-join") }” abaixo da mensagem dela no grupo.
refusal-arena-no-hand = { answer-event-no-table }
ask-arena-start = Começar a arena agora? Ainda dá para entrar depois.
event-check-in-open-in-arena = 🔔 <b>O check-in está aberto.</b> Quem tem ✅ joga as primeiras partidas, e o resto pode entrar depois. Entrar agora já vale como check-in.
entrant-check-in-in-arena = 🔔 <b>Faça o check-in agora</b> para jogar uma das primeiras partidas.
ask-progress-in-arena = Minutos jogados: { $done } de { $games }
event-games-played-in-arena = Tempo jogado: { $played } de { $games } min.
ask-ending-in-arena =
    { $outcome ->
        [medals] As partidas encerradas valem, e as outras são interrompidas. Já se passaram dois terços do tempo, então há medalhas.
        [results] As partidas encerradas valem, e as outras são interrompidas. Passaram-se menos de dois terços do tempo, então não há medalhas nem título.
       *[nothing] Nenhuma partida terminou, então não haverá resultado.
    }
ask-own-ending-in-arena = Como você participa, perde por W.O. a partida que estiver jogando e não leva medalha, título nem pontos da temporada.
ask-removal-in-arena =
    { $stage ->
        [started] Retirar { $name }? Mantém os pontos e perde por W.O. a partida que estiver jogando. Não poderá voltar, e o grupo saberá quem fez isso.
       *[other] { ask-removal }
    }
ask-own-removal-in-arena = Como você participa, perde por W.O. a partida que estiver jogando com essa pessoa e não leva medalha, título nem pontos da temporada.
ask-withdraw-in-arena = Desistir de vez? Você mantém os pontos, perde por W.O. a partida que estiver jogando e não pode voltar. Para só descansar um pouco, toque em “{ LABEL("button-arena-break") }”.
bulletin-rivals-win-in-arena = Os pontos que ganhou continuam valendo.
bulletin-your-win-in-arena = Essa pessoa perdeu por W.O. a partida da sua mesa.
bulletin-remover-plays-in-arena = { $by } também joga, por isso não leva medalha nem título.
arena-withdrew = { event-withdrew }
arena-called-off = { event-called-off }
arena-missed = { event-missed }
arena-skipped = { event-skipped }
arena-cancelled = { event-cancelled }
arena-aborted = { event-cancelled }
arena-failed = { event-failed }
answer-arena-waiting = { answer-event-waiting }
answer-arena-left = { answer-event-left }
button-arena-start = { button-event-start }
button-arena-open = { button-event-open }
button-arena-skip = { button-event-skip }
button-arena-abort = { button-event-abort }
button-arena-cancel = { button-event-cancel }
refusal-arena-over = { refusal-event-over }
refusal-arena-started = { refusal-event-started }
refusal-arena-join-in-group = { refusal-event-join-in-group }
refusal-arena-table = { refusal-event-table }
