event-title = Torneio
event-decimal-mark = ,
event-in = em { $time }
event-days =
    { $count ->
        [0] { $count } dias
        [one] { $count } dia
        [many] { $count } dias
       *[other] { $count } dias
    }
event-your-time = no seu horário: { $time }
event-is-halted = ⏸ Em pausa após uma queda do serviço
event-under-way = ▶️ Em andamento
event-format =
    Todos contra todos, { $tables ->
        [duel] um contra um
       *[group] em mesas de 3 a 5
    }.
event-outlook =
    Com { $players } jogadores: { $rounds ->
        [0] { $rounds } rodadas
        [one] { $rounds } rodada
        [many] { $rounds } rodadas
       *[other] { $rounds } rodadas
    }, cerca de { $time }.
event-clocks = ⏱ { $turn } por turno, no máximo { $cap } por rodada
event-entrants = Jogadores: { $count }
button-event-check-in = ✅ Check-in
button-event-start = ▶️ Começar já
button-event-manage = ⚙️ Gerenciar
button-event-new = 🗓 Marcar um torneio
button-event-yes = Sim, confirmo
button-event-crosstable = 🖼 Tabela cruzada
button-event-season = 📊 Temporada
button-event-tables =
    { $tables ->
        [duel] 1 x 1
        [group] 3 a 5
       *[auto] auto
    }
button-event-watch = 👁 Assistir
button-event-resume = ▶️ Retomar
button-event-close = 🏁 Encerrar como está
button-event-withdraw = 🏳 Desistir
wizard-move-hint = Um dia avulso remarca só este torneio. Uma repetição, como “Toda semana”, define uma nova agenda.
wizard-weekday = Em que dia?
wizard-hour = A que horas (horário de { $zone })?
wizard-minute = A que horas exatamente (horário de { $zone })?
wizard-or-type =
    Você também pode digitar, em inglês: <code>/{ $kind ->
        [arena] arena
       *[event] tournament
    }@{ $bot } { GAME(0) } every friday 20:00</code>
wizard-in = Em { $time }
wizard-days-choice =
    { $choice ->
        [today] Hoje
        [tomorrow] Amanhã
        [weekday] Outro dia
        [daily] Todo dia
        [several] Vários dias
        [fortnightly] Quinzenal
        [monthly] Todo mês
       *[weekly] Toda semana
    }
wizard-weekday-choice =
    { $choice ->
        [day0] Seg
        [day1] Ter
        [day2] Qua
        [day3] Qui
        [day4] Sex
        [day5] Sáb
       *[day6] Dom
    }
event-scheduled = ✅ Marcado.
event-moved = ✅ Horário alterado.
event-to-be-announced = Vou anunciar aqui { $time } antes do início, e aí qualquer pessoa poderá se inscrever.
event-invite = Toque em “Entrar” para se inscrever. O check-in abre { $time } antes do início, e as partidas são no seu chat privado comigo.
event-check-in-open = 🔔 <b>O check-in está aberto.</b> Só joga quem tiver ✅. Entrar agora já vale como check-in.
event-starting = Estou dando as cartas da primeira rodada. As suas vão chegar no seu chat privado comigo.
event-round-of = Rodada { $round } de { $rounds }
event-playing = As partidas estão em andamento, nos chats privados comigo.
event-pause = A rodada acabou. A próxima começa em instantes.
event-bye = ☕ { $name } folga nesta rodada
event-standings = <b>Classificação</b>
event-struck = sem classificação
event-final = Resultado final
event-next = 🗓 Próxima edição: { $time }
event-next-below = Próxima edição:
event-moved-from = 🔀 <b>O horário mudou.</b> Antes: { $time }.
event-early-sign-up = As inscrições para cada edição abrem assim que a anterior termina.
event-field-full = As vagas acabaram. Quem se inscrever agora entra na lista de espera.
event-waiting-list = <b>Lista de espera:</b> { $names }
event-walkover = vitória por W.O.
event-halted =
    ⏸ <b>Fiquei mais de uma hora fora do ar, então o torneio está pausado.</b> Desculpe! Todas as partidas encerradas estão guardadas. A organização pode retomá-lo ou encerrá-lo. Se ninguém fizer isso, eu encerro { $results ->
        [yes] com a classificação atual
       *[no] sem resultado
    }: { $time }
event-also-missed =
    { $count ->
        [1] O torneio seguinte a este deixou de acontecer enquanto eu estava fora do ar.
       *[other] Os { $count } torneios seguintes a este deixaram de acontecer enquanto eu estava fora do ar.
    }
event-decided-resume = ▶️ O torneio foi retomado.
event-decided-close = 🏁 O torneio foi encerrado.
event-false-start = Ninguém veio para o início antecipado, então o torneio mantém este horário.
event-called-off = Ninguém fez check-in, então o torneio foi cancelado.
event-missed =
    { $count ->
        [1] Eu estava fora do ar na hora do início, então este torneio não aconteceu. Desculpe!
       *[other] Fiquei muito tempo fora do ar, então { $count } torneios não aconteceram. Desculpe!
    }
event-failed = Algo deu errado do nosso lado, e este torneio terminou sem resultado. Desculpe!
event-files-forbidden = Este grupo não me deixa enviar arquivos. Toque abaixo para receber este no nosso chat privado.
events-title = 🏆 <b>Torneios e ligas</b>
events-none = Ainda não há nada marcado aqui. Quem organiza pode marcar um <b>torneio</b>, jogado de uma vez só, uma <b>arena</b>, em que dá para entrar no meio, ou uma <b>liga</b>, jogada ao longo de dias.
events-none-of-yours = Você não se inscreveu em nenhum torneio. Eles acontecem em grupos: quem organiza marca um lá com /tournament.
season-title = Temporada { $number }
season-events =
    Pontos de { $count ->
        [0] { $count } torneios
        [one] { $count } torneio
        [many] { $count } torneios
       *[other] { $count } torneios
    }
season-points = pontos: { $points }
season-played = disputados: { $count }
crosstable-player = Jogador
crosstable-points = Pontos
crosstable-sonneborn-berger = SB
crosstable-forfeit = W.O.
crosstable-encounter = empate em pontos: decide primeiro o confronto direto
crosstable-struck = não conta: jogou menos da metade das partidas
entrant-invited = Você jogou da última vez. Vai de novo?
entrant-not-entered = Você não está na lista. Se mudar de ideia, inscreva-se no grupo.
entrant-entered = Você está na lista. Vou pedir seu check-in { $time } antes do início.
entrant-check-in = 🔔 <b>Faça o check-in agora</b>, ou vai começar sem você.
entrant-checked-in = ✅ Check-in feito. Suas cartas vão chegar aqui.
entrant-waiting = Você é o número { $place } da lista de espera.
entrant-will-check-in = Aviso se abrir uma vaga, e peço seu check-in { $time } antes do início.
entrant-waiting-checked-in = ✅ Check-in feito. As vagas de quem não fizer check-in vão para a lista de espera.
entrant-moved-up = 🎉 <b>Abriu uma vaga, e ela é sua.</b>
entrant-no-place = Não abriu nenhuma vaga, então começou sem você. Até a próxima!
entrant-after-the-others = quando as outras mesas terminarem
entrant-last-games = Você jogou todas as suas partidas. Os resultados saem quando as outras mesas terminarem.
entrant-resumed = 🔔 <b>A organização retomou o torneio.</b> As partidas não terminadas recomeçam com novas cartas. Os relógios esperam até { $time } pela sua volta. /hand mostra sua partida.
entrant-result =
    Rodada { $round }: { $outcome ->
        [won] você venceu.
        [lost] você perdeu.
        [draw] empate.
        [forfeit] você perdeu por W.O.
        [walkover] você venceu por W.O., sem jogar.
        [void] a partida falhou do nosso lado e conta como empate.
       *[bye] você folgou.
    }
entrant-result-place = Rodada { $round }: { $place }º lugar de { $players } na sua mesa.
event-standing = No torneio: <b>{ $place }º</b> lugar de { $players }. Pontos: <b>{ $points }</b>.
entrant-rivals = Você enfrenta: { $names }
entrant-bye = Você folga nesta rodada.
entrant-walkover = Você vence por W.O., sem jogar.
entrant-withdrawn = 🏳 Após dois W.O. seguidos, você está fora deste torneio. Até a próxima!
event-withdrew = 🏳 Você está fora deste torneio. Até a próxima!
entrant-late = Você não fez o check-in, então começou sem você. Até a próxima!
entrant-recall = 🔔 <b>Fiquei fora do ar, e agora o torneio continua.</b> Desculpe! Os relógios esperam até { $time } pela sua volta. /hand mostra sua partida.
entrant-recall-step = 🔔 <b>Meu relógio deu um salto, e o torneio continua.</b> Por garantia, os relógios esperam até { $time } por você. /hand mostra sua partida.
entrant-suspended = Não posso mais jogar no grupo, então este torneio está cancelado. Se me deixarem voltar, você poderá se inscrever lá de novo.
answer-event-entered = Você está na lista. Eu lembro você do check-in.
answer-event-checked-in = Check-in feito. Suas cartas vão chegar no nosso chat privado.
answer-event-open-dm = As partidas são no nosso chat privado. Toque em Iniciar lá, e você está dentro.
answer-event-waiting = As vagas acabaram, então você é o número { $place } da lista de espera. Aviso se abrir uma.
answer-sign-up-open = As inscrições estão abertas.
answer-event-left = Você saiu da lista.
answer-event-computer = { $name } está na lista.
answer-event-removed = { $name } está fora.
answer-event-started = O torneio está começando.
answer-event-short-check-in = Ninguém se inscreveu ainda, então primeiro haverá um check-in rápido.
answer-event-confirm = Confirme abaixo.
answer-event-no-table = Você não tem partida no momento.
answer-chosen-already = Isso já está escolhido.
answer-event-file = O arquivo está a caminho.
refusal-admins-schedule = Só um admin deste chat pode marcar um torneio. /tournaments mostra o que está marcado.
refusal-too-many-events = Este chat já tem { $most } torneios. Cancele um primeiro: /tournaments.
refusal-event-exists = Esse torneio já está marcado: veja /tournaments.
refusal-double-tap = Pareceu um toque duplo, então só contei o primeiro. Toque de novo se foi de propósito.
refusal-draft-gone = Estes botões não valem mais. Veja /tournaments ou recomece com /tournament.
refusal-event-over = Este torneio acabou ou foi cancelado. /tournaments mostra o que vem a seguir.
refusal-event-other-chat = Este torneio é de outro chat.
refusal-event-not-open = Este torneio ainda não foi anunciado.
refusal-event-started = Este torneio já começou.
refusal-event-stop = Há um torneio em andamento aqui. Quem organiza pode encerrá-lo: /tournaments e depois ⚙️.
refusal-event-full = O torneio está cheio: cabem { $most } jogadores.
refusal-event-waiting-list-full = O torneio está cheio, e a lista de espera também.
refusal-event-already-waiting = Você já é o número { $place } da lista de espera.
refusal-event-not-halted = Este torneio já foi retomado.
refusal-event-already-entered = Você já está na lista. Eu lembro você do check-in.
refusal-event-already-checked-in = Você já fez o check-in.
refusal-event-not-entered = Você não está jogando neste torneio.
refusal-event-already-out = Essa pessoa já está fora.
refusal-event-join-in-group = Você não está neste torneio. Para se inscrever, toque em “{ LABEL("button-join") }” abaixo do anúncio dele no grupo.
refusal-event-nobody-checked-in = Ninguém fez check-in ainda, então não há com quem começar.
refusal-season-empty = A temporada começa depois que o primeiro torneio for jogado.
refusal-unknown-format = Não conheço o formato “{ $tables }”. Pode ser duel ou group.
refusal-field-size = Este formato aceita de { $least } a { $most } jogadores.
refusal-two-games = Um torneio tem um só jogo, e li dois. Por exemplo: /tournament { GAME(0) } 20:00
refusal-two-formats = Escolha duel ou group, não os dois. Por exemplo: /tournament { GAME(1) } duel 20:00
refusal-phrase-too-long = Isso passa de { $most } caracteres. Bastam poucas palavras: /tournament { GAME(0) } every friday 20:00
refusal-word-unclear = Não entendi “{ $word }”. Tente em inglês: /tournament { GAME(0) } every friday 20:00, ou /tournament { GAME(1) } in 10m. Ou só /tournament, com botões.
refusal-time-missing = Falta o horário. Por exemplo: /tournament { GAME(0) } friday 20:00
refusal-weekday-missing = Repetir quando? Diga o dia, em inglês: /tournament { GAME(0) } every friday 20:00, ou /tournament { GAME(0) } every day 20:00
refusal-time-impossible = O horário { $time } não existe. O dia vai de 00:00 a 23:59: /tournament { GAME(0) } 20:00
refusal-date-impossible = A data { $date } não existe. O dia vem antes do mês: /tournament { GAME(0) } 31.12 20:00
refusal-time-conflict = Aí há dois horários ou dias diferentes, e preciso de um só. Por exemplo: /tournament { GAME(0) } friday 20:00
refusal-time-past = O horário { $time } de { $date } já passou. Escolha um mais tarde: /tournament { GAME(0) } tomorrow { $time }
refusal-time-skipped = O horário { $time } de { $date } não existe em { $zone }: os relógios são adiantados e pulam essa hora. Escolha uma hora mais tarde.
refusal-time-too-far = Faltam mais de { $days } dias para isso. Escolha uma data mais próxima: /tournament { GAME(0) } friday 20:00
refusal-zone-needed = Primeiro preciso do fuso horário deste chat. Escolha em /settings, ou diga daqui a quanto tempo: /tournament { GAME(1) } in 10m
refusal-zone-unknown = Não conheço o fuso horário “{ $zone }”. Escolha outro em /settings.
