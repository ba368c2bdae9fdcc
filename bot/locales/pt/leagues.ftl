league-title = Liga
command-league = Abrir uma liga de vários dias (organizadores)
table-in-league = liga
league-pace = Todos contra todos, com todas as suas partidas abertas ao mesmo tempo e <b>{ $turn }</b> por jogada. Com até { $most } jogadores, são duelos; com mais, mesas compartilhadas.
league-length = A liga termina com a última partida e pode durar até <b>{ $time }</b>. A isso se somam os dias de folga ({ $days } por pessoa) e o tempo que eu ficar fora do ar.
league-unfinished = Os robôs terminam as partidas que ainda estiverem em andamento nessa hora.
league-repeats = 🔁 Temporada: as inscrições para a próxima liga abrem quando esta terminar.
league-progress = Partidas jogadas: { $done } de { $games }
league-ends = 🏁 Término, no mais tardar: { $time }.
league-warning = ⚠️ <b>A data final está perto: { $time }.</b>
league-digest = novidades do dia
league-digest-more = … e mais { $count }
league-called-off = Ninguém se inscreveu, então a liga foi cancelada.
league-card-opened = As inscrições para a liga estão abertas.
league-moved-up = Abriu uma vaga, e você passou da lista de espera para a liga.
answer-league-entered = Você se inscreveu na liga. As partidas chegam no nosso chat privado.
league-days =
    { $count ->
        [0] 🏖 { $count } dias
        [one] 🏖 { $count } dia
        [many] 🏖 { $count } dias
       *[other] 🏖 { $count } dias
    }
league-days-off =
    { $count ->
        [0] Você já usou todos os seus dias de folga.
        [one] Você ainda tem 1 dia de folga. Ele para seus relógios na hora, e não dá para voltar atrás.
        [many] Você ainda tem { $count } dias de folga. Eles param seus relógios na hora, e não dá para voltar atrás.
       *[other] Você ainda tem { $count } dias de folga. Eles param seus relógios na hora, e não dá para voltar atrás.
    }
league-off-until = 🏖 Sua folga vai até { $time }. Seus relógios esperam até lá, mas você ainda pode jogar.
league-night = 🌙 Não chamo você entre { $night } e { $morning } ({ $zone }).
league-no-zone = 🌙 Escolha seu fuso horário, e eu não chamo você à noite.
league-zone-chosen = 🌙 Seu fuso horário agora é { $zone }. Os lembretes da liga não chegam durante a sua noite.
agenda-waiting =
    { $count ->
        [0] ✅ Nenhuma partida espera por você.
        [one] 👉 <b>Sua vez em 1 partida:</b>
        [many] 👉 <b>Sua vez em { $count } partidas:</b>
       *[other] 👉 <b>Sua vez em { $count } partidas:</b>
    }
agenda-others =
    { $count ->
        [0] Em { $count } partidas, é a vez de um rival.
        [one] Em { $count } partida, é a vez de um rival.
        [many] Em { $count } partidas, é a vez de um rival.
       *[other] Em { $count } partidas, é a vez de um rival.
    }
agenda-by = até { $time }
agenda-closed = Você não tem partidas de liga em andamento. Os resultados das encerradas estão em /games.
button-next-league-game = ⏭ Próxima
button-league-games = 🃏 Minhas partidas
button-league-own = 🏖 Folgas e mais
answer-league-started = A liga começou.
answer-league-left = Você saiu da liga.
league-withdrew = { answer-league-left }
answer-league-already-open = Já há inscrições abertas para uma liga assim. Ela está abaixo.
refusal-league-over = Esta liga acabou.
refusal-league-usage = Indique um só jogo e, se quiser, um nome entre aspas: /league { GAME(1) } "Copa de inverno". A data e o ritmo são escolhidos nos botões.
refusal-nobody-entered = Ninguém se inscreveu ainda.
refusal-league-not-entered = Você não está nesta liga.
refusal-league-no-computer = Não há nenhum robô nesta liga.
refusal-league-already-off = Você já está de folga.
refusal-league-no-days-off = Você não tem mais tantos dias de folga.
refusal-no-other-game = Nenhuma outra partida de liga espera por você.
refusal-too-many-leagues = Este grupo já tem { $most } ligas. Espere uma terminar.
refusal-league-already-entered = Você já se inscreveu nesta liga.
refusal-league-join-in-group = Para se inscrever nesta liga, toque em “{ LABEL("button-join") }” abaixo do anúncio dela no grupo.
refusal-league-stop = Não há mesa aberta aqui. Quem organiza pode encerrar uma liga em “{ LABEL("button-event-manage") }”, abaixo da mensagem dela. Encontre-a com /tournaments.
refusal-league-table = Uma partida de liga não pode ser interrompida. Você pode sair com /leave e perder por W.O.
answer-league-waiting = A liga está cheia, então você é o número { $place } da lista de espera. Você joga se abrir uma vaga antes do início.
