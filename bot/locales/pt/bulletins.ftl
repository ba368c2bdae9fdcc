event-ended-early = Terminou antes da hora
event-an-organiser = Alguém da organização
event-skipped = { $name } pulou o torneio de { $time }.
event-cancelled = { $name } cancelou este torneio.
event-aborted = { event-cancelled }
league-cancelled = { $name } cancelou a liga.
event-banned = Não posso mais jogar no grupo, então isto está cancelado.
event-cut-by =
    { $reason ->
        [organiser] { $name } encerrou a disputa.
        [interrupted] A disputa foi encerrada porque fiquei mais de uma hora fora do ar. Desculpe!
        [banned] Não posso mais jogar no grupo.
        [deserted] Sobraram poucos jogadores.
        [failed] Algo deu errado do nosso lado. Desculpe!
       *[other] A organização encerrou a disputa.
    }
event-no-result = Nenhuma partida terminou, então não há resultado.
event-games-played = Partidas jogadas: { $played } de { $games }.
event-no-medals = É menos de dois terços, então não há medalha nem título.
event-passed-over = Sem medalha para { $names }: quem encerra uma disputa ou retira um rival não leva nenhuma.
event-no-show = Sem medalha para { $names }: é preciso fazer pelo menos uma jogada.
entrant-no-win = Rodada { $round }: sem partida e sem ponto, porque você retirou seu rival.
season-ended-early = ⏹ Com fim antecipado: { $count }
league-standing = Na liga: <b>{ $place }º</b> lugar de { $players }. Pontos: <b>{ $points }</b>.
event-started-early = ▶️ A organização começou o torneio antes da hora.
league-started-early = ▶️ A organização começou a liga antes da hora.
league-first-call = 🌙 Não chamo ninguém à noite. Para quem não recebeu nada, o aviso fica para { $time }. Para jogar agora, toque em “{ LABEL("button-league-games") }”.
entrant-late-early = A organização antecipou o início, e você ainda não tinha feito o check-in. Até a próxima!
event-check-in-call = 🔔 Hora do check-in: { $names }
bulletin-moved =
    🔀 <b>O horário mudou.</b> Antes: { $time }.
    🗓 Agora: { $start }
bulletin-pace = ⏱ <b>O ritmo mudou:</b> { $turn } por jogada, em vez de { $was }.
bulletin-no-place = Não abriu nenhuma vaga, então a liga começou sem você.
bulletin-day-off = 🏖 { $name } está de folga até { $time }. Os relógios dessa pessoa esperam até lá, e os outros correm normalmente.
bulletin-no-room = ⚠️ Você está em { $most } mesas, então não consigo abrir todas as suas partidas da liga. Termine algumas outras: a partida da liga que não puder começar até { $time } será perdida por W.O.
bulletin-shut-out = 🏳 Você estava em mesas demais para começar a partida contra { $names } e a perdeu por W.O.
bulletin-result = Uma partida terminou: { $result }
bulletin-forfeited =
    🏳 Você perdeu por W.O. a partida contra { $names }, ao deixar passar { $count ->
        [0] { $count } turnos seguidos
        [one] { $count } turno
        [many] { $count } turnos seguidos
       *[other] { $count } turnos seguidos
    }.
bulletin-out =
    { $how ->
        [withdrew] 🏳 { $name } desistiu.
        [removed] 🏳 { $by } retirou { $name }.
        [dropped-out] 🏳 { $name } está fora, após dois W.O. seguidos.
        [left-group] 🏳 { $name } saiu do grupo, por isso está fora.
       *[gone] 🏳 { $name } não joga mais.
    }
bulletin-you-are-out =
    { $how ->
        [removed] { $by } retirou você
       *[left-group] Você saiu do grupo, por isso está fora
    } { $kind ->
        [league] desta liga.
       *[event] deste torneio.
    }
bulletin-rivals-win = As partidas encerradas valem, e as que faltavam contam como vitória dos rivais.
bulletin-your-win = O que faltava jogar contra essa pessoa conta como vitória sua.
bulletin-remover-plays = { $by } também joga, por isso não ganha vitória com isso, nem medalha ou título.
bulletin-unreached = ⚠️ Não consigo avisar no privado: { $names }
