refusal-name-too-long = Esse nome tem { $length } caracteres, e eu consigo mostrar { $most }. Encurte, por favor.
refusal-name-unclosed = Falta abrir ou fechar as aspas. O nome vai assim: "Copa da família".
refusal-two-names = Li dois nomes entre aspas, e só pode haver um: "Copa da família".
refusal-name-missing = Coloque o novo nome entre aspas, sem nada depois: /{ $command } rename "Copa da família"
refusal-name-not-text = O nome precisa ser um texto. Responda à minha pergunta de novo.
refusal-nothing-to-rename =
    { $command ->
        [arena] Não há arena marcada aqui.
        [league] Não há liga aberta aqui.
       *[tournament] Não há torneio nem liga marcados aqui.
    } Você pode dar um nome ao criar: /{ $command } "Copa da família"
rename-which = Qual vai receber o novo nome?
rename-done = ✅ Nome alterado.
wizard-title =
    🏆 <b>{ $kind ->
        [arena] Nova arena
        [league] Nova liga
       *[event] Novo torneio
    }</b>
wizard-move =
    🗓 <b>{ $kind ->
        [arena] Novo horário da arena
        [league] Novo início da liga
       *[event] Novo horário do torneio
    }</b>
wizard-game =
    { $kind ->
        [arena] Uma partida atrás da outra, por um tempo definido. Dá para entrar no meio e fazer pausas.
        [league] Todos contra todos ao longo de dias ou semanas, cada um jogando quando puder.
       *[event] Todos contra todos de uma vez só, com hora marcada.
    } Qual jogo?
wizard-days =
    { $kind ->
        [league] Quando começam as partidas? As inscrições ficam abertas até lá.
       *[event] Quando?
    }
wizard-pace = { option-pace-question } Na dúvida, escolha 24 h.
wizard-a-move = { $time } por jogada
refusal-wizard-moved-on = Esse botão é de uma pergunta anterior. Confira de novo.
refusal-nothing-ticked = Nenhum dia foi marcado ainda.
wizard-now-at = Horário atual: { $time }.
wizard-reading = Dá para entender isso de mais de um jeito. Qual você quer?
wizard-weekdays = Em quais dias? Marque-os e toque em “{ LABEL("wizard-done") }”.
wizard-date = Em que data?
wizard-first-date = Em que data é a primeira vez?
wizard-monthly = Em que dia de cada mês?
wizard-from = a partir de { $date }
wizard-done = Pronto
wizard-cancel = Cancelar
wizard-cancelled = Cancelado. Nada mudou.
refusal-date-past = { $date } já passou. Escolha um dia mais adiante: /tournament { GAME(0) } tomorrow 20:00
refusal-time-mismatch = { $time } não fica na parte do dia que você indicou. Use o formato de 24 horas: /tournament { GAME(0) } 20:00
refusal-repeat-unclear = Um torneio mensal precisa de um só dia e de um horário nesse dia: /tournament { GAME(0) } every first friday 20:00
repeat-at = 🔁 { $days }, às { $time }
repeat-or-last-day = { $repeat }, ou no último dia, se o mês for mais curto
repeat-daily =
    { $count ->
        [1] Todo dia
       *[other] A cada { $count } dias
    }
repeat-weekly =
    { $count ->
        [1] Toda semana
       *[other] A cada { $count } semanas
    }
repeat-monthly =
    { $count ->
        [1] Todo mês
       *[other] A cada { $count } meses
    }
repeat-on = { $period }, { $days }
repeat-on-weekdays = { $period }, { $days }
repeat-every-weekday = Toda semana, { $days }
repeat-working-days = De segunda a sexta
repeat-weekends = Todo sábado e domingo
repeat-date = no dia { $day }
repeat-last-day = no último dia
repeat-nth-weekday =
    { $day ->
        [day5]
            { $nth ->
                [n1] no primeiro
                [n2] no segundo
                [n3] no terceiro
                [n4] no quarto
               *[last] no último
            }
        [day6]
            { $nth ->
                [n1] no primeiro
                [n2] no segundo
                [n3] no terceiro
                [n4] no quarto
               *[last] no último
            }
       *[other]
            { $nth ->
                [n1] na primeira
                [n2] na segunda
                [n3] na terceira
                [n4] na quarta
               *[last] na última
            }
    } { $day ->
        [day0] segunda-feira
        [day1] terça-feira
        [day2] quarta-feira
        [day3] quinta-feira
        [day4] sexta-feira
        [day5] sábado
       *[day6] domingo
    }
repeat-weekday =
    { $day ->
        [day0] às segundas
        [day1] às terças
        [day2] às quartas
        [day3] às quintas
        [day4] às sextas
        [day5] aos sábados
       *[day6] aos domingos
    }
