events-legend = Toque em ⚙️ para gerenciar uma disputa, ou em 📣 para trazer a mensagem dela para cá.
events-way-out = De qual você quer sair?
button-league-new = 🗓 Abrir liga
button-event-options = 🎛 Opções
button-event-open = 📣 Abrir inscrições já
button-event-time = 🗓 Remarcar
button-event-skip = ⏭ Pular esta data
button-event-remove = ➖ Retirar um jogador
button-event-abort = ⏹ Encerrar antes
button-event-cancel =
    { $repeats ->
        [yes] 🗑 Cancelar a série
       *[no] 🗑 Cancelar o torneio
    }
button-league-start = { button-event-start }
button-league-cancel = 🗑 Cancelar a liga
button-league-end = ⏹ Encerrar antes
button-name = ✏️ Dar nome
button-rename = ✏️ Renomear
name-question = ↩️ <b>Responda a esta mensagem</b> com o nome, de até { $most } caracteres. Uma mensagem que não seja resposta não conta.
removal-whom = Quem devo retirar?
league-start-moved = ✅ O início foi remarcado.
options-which = O que você quer mudar?
option-turn = ⏱ Tempo por turno: { $value }
option-turn-question = Quanto tempo há para cada turno? As rodadas ficam mais longas na mesma medida.
option-tables = 👥 Mesas: { $value }
option-tables-question = Quantos jogam em cada mesa? Com “auto”, eu escolho conforme o jogo e o número de jogadores.
option-level = 🤖 Novos robôs: { $value }
option-level-question = Em que nível devem jogar os robôs adicionados daqui em diante?
option-sign-up = 📣 Inscrições: { $value }
option-sign-up-question = Quando abrem as inscrições para as próximas datas? “Antecipadas” quer dizer assim que a anterior terminar.
sign-up-usual = { $time } antes
sign-up-early = antecipadas
option-pace = ⏱ Tempo por jogada: { $value }
option-pace-question = Quanto tempo há para cada jogada?
option-repeats = 🔁 Formato: { $value }
option-repeats-question = Acontece uma vez só ou como temporada? Em uma temporada, as inscrições para a próxima liga abrem quando esta termina, e os pontos se somam.
league-repeat-once = uma vez
league-repeat-season = temporada
button-event-no = Não
ask-progress = { league-progress }, sem contar as de W.O.
ask-event-start =
    Começar o torneio agora? { $phase ->
        [check-in] Só joga quem fez o check-in.
       *[other] Todos da lista jogam, e ninguém mais pode entrar.
    }
ask-start-empty = Começar o torneio agora? Ninguém se inscreveu, então primeiro chamo jogadores por { $time }. Se ninguém vier, ele mantém o horário.
ask-computers-fill = Os robôs ocupam os lugares vazios.
ask-date-used-up = Se começar agora, a data marcada deixa de valer: { $time }.
ask-next = Próxima edição: { $time }.
ask-event-open =
    Anunciar e abrir as inscrições agora? Não dá para voltar atrás.{ $repeats ->
        [yes] { " " }As inscrições para cada data seguinte vão abrir assim que a anterior terminar, até você mudar isso em “{ LABEL("button-event-options") }”.
       *[no] { "" }
    }
ask-event-resume = Retomar o torneio agora? As partidas não terminadas recomeçam com novas cartas. Eu chamo os jogadores no privado, e os relógios esperam por eles até { $time }.
ask-event-skip = Pular o torneio de { $time }? Ele não vai acontecer.
ask-event-end = Encerrar o torneio agora? Não dá para desfazer.
ask-event-cancel =
    { $repeats ->
        [yes] Cancelar este torneio e todas as próximas datas dele? Os resultados anteriores e os outros torneios do grupo ficam.
       *[no] Cancelar este torneio? Não dá para desfazer.
    }
ask-list-dropped = A lista de jogadores é descartada, e eu aviso a todos.
ask-ending =
    { $outcome ->
        [medals] As partidas encerradas valem, e as outras não são jogadas. Dois terços já foram jogados, então há medalhas.
        [results] As partidas encerradas valem, e as outras não são jogadas. Menos de dois terços foram jogados, então não há medalhas nem título.
       *[nothing] Nenhuma partida terminou, então não haverá resultado.
    }
ask-own-ending = Como você participa, perde por W.O. as partidas que faltam e não leva medalha, título nem pontos da temporada.
ask-league-start = Começar a liga agora, sem esperar até { $time }? Todas as partidas começam, e ninguém mais pode se inscrever.
ask-league-cancel = Cancelar esta liga? Não dá para desfazer.
ask-league-end = Encerrar a liga agora? Não dá para desfazer.
ask-league-last = Não haverá outra liga depois.
ask-removal =
    { $stage ->
        [started] Retirar { $name }? As partidas encerradas valem, e as outras viram vitória dos rivais. Não poderá voltar, e o grupo saberá quem fez isso.
        [full] Tirar { $name } da lista? A vaga vai para a primeira pessoa da lista de espera, e eu aviso as duas.
       *[open] Tirar { $name } da lista? Eu aviso, e a pessoa pode se inscrever de novo até o início.
    }
ask-own-removal = Como você participa, perde por W.O. a partida que estiver jogando com essa pessoa. Você não ganha vitória contra ela, nem medalha, título ou pontos da temporada.
ask-withdraw = Desistir de vez? Você perde por W.O. todas as partidas não terminadas e não pode voltar. As que já jogou continuam valendo.
ask-leave-list =
    Tirar seu nome da lista? { $followed ->
        [yes] Sua vaga vai para a próxima pessoa da espera. Se você se inscrever de novo, vai para o fim da lista de espera.
       *[no] Você pode se inscrever de novo até o início.
    }
ask-days-off =
    { $count ->
        [0] Tirar { $count } dias de folga
        [one] Tirar { $count } dia de folga
        [many] Tirar { $count } dias de folga
       *[other] Tirar { $count } dias de folga
    } a partir de agora? Seus relógios param, seus rivais são avisados e a liga pode se estender pelo mesmo tempo. Não dá para voltar atrás, e você ficará com { $left }.
answer-below = Já vai aparecer abaixo.
answer-page = Um instante…
answer-back = Voltando.
answer-closed = Fechado.
answer-choose = Escolha na mensagem.
answer-confirm-in-private = Alguém ficaria com a sua vaga, então confirme no nosso chat privado.
answer-asked-again = Algo mudou desde que perguntei, então não fiz nada. Leia a pergunta de novo.
answer-name = Responda à mensagem com o nome.
answer-not-a-day = Toque no número de um dia.
answer-days-off = Sua folga começou.
answer-event-ended =
    { $action ->
        [skip] Essa data foi pulada.
        [cancel] O torneio foi cancelado.
       *[abort] O torneio foi encerrado.
    }
answer-league-ended =
    { $action ->
        [cancel] A liga foi cancelada.
       *[end] A liga foi encerrada.
    }
refusal-sign-up-open = As inscrições já estão abertas.
refusal-league-started = Esta liga já começou.
refusal-league-start-past = Esse horário já passou. Escolha um mais tarde.
