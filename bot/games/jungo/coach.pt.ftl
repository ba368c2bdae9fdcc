coach-reason-jungo-wins = Você esvazia a mão e vence na hora.
coach-reason-jungo-one-play-left = Depois, o resto da sua mão pode sair em uma só jogada.
coach-reason-jungo-blocks =
    Um rival só tem { $count ->
        [0] { $count } cartas
        [one] uma carta
        [many] { $count } cartas
       *[other] { $count } cartas
    }: é pouco para superar isto.
coach-reason-jungo-joins = O espaço se fecha, e { $count } cartas de valor { $value } se juntam.
coach-reason-jungo-wins-a-run = Depois você pode pegar o que superou e ter { $count } cartas de valor { $value } lado a lado.
coach-reason-jungo-no-partner =
    Nada mais na sua mão combina com { $count ->
        [1] esta carta
       *[other] estas cartas
    }. As jogadas necessárias para bater caem de { $before } para { $after }.
coach-reason-jungo-fewer-plays = As jogadas necessárias para esvaziar sua mão caem de { $before } para { $after }.
coach-reason-jungo-plays-drawn = A carta comprada vai direto para a mesa, então sua mão não cresce.
coach-reason-jungo-sheds =
    Você fica com { $left ->
        [0] { $left } cartas
        [one] { $left } carta
        [many] { $left } cartas
       *[other] { $left } cartas
    }, e para jogar um rival precisa superar { $count ->
        [1] um { $value } sozinho
       *[other] { $count } cartas de valor { $value }
    }.
coach-reason-jungo-cannot-beat = Nada na sua mão supera a mesa.
coach-reason-jungo-saves-strongest =
    Para superar a mesa, você teria de { $count ->
        [1] gastar sua maior carta, de valor { $value }
       *[other] usar sua melhor combinação: { $count } cartas de valor { $value }
    }. Guarde-a.
coach-reason-jungo-no-useful-play =
    Você precisa de { $plays ->
        [0] { $plays } jogadas
        [one] uma jogada
        [many] { $plays } jogadas
       *[other] { $plays } jogadas
    } para esvaziar a mão, e nada do que pode jogar agora reduz esse número.
coach-reason-jungo-likely-match = É provável que a compra forme par: { $matching } das { $unseen } cartas que você não viu combinam com uma das suas.
coach-reason-jungo-waits =
    Esperando, você guarda sua { $count ->
        [1] maior carta, de valor { $value },
       *[other] melhor combinação, { $count } cartas de valor { $value },
    } para outro turno.
coach-reason-jungo-take-run =
    Com o que você já tem, { $taken ->
        [1] ela forma
       *[other] elas formam
    } um bloco de { $count } cartas de valor { $value }, sem custar outra jogada.
coach-reason-jungo-take-set = Juntas, estas { $count } cartas já são uma combinação.
coach-reason-jungo-take-to-collect =
    Ela pode virar uma combinação: { $matching ->
        [1] uma carta que você não viu combina
       *[other] { $matching } cartas que você não viu combinam
    } com ela.
coach-reason-jungo-take-single = Você ganha uma carta de valor { $value }, que supera qualquer carta avulsa menor.
coach-reason-jungo-no-match =
    { $count ->
        [0] Estas cartas não combinam com nada na sua mão, então custariam
        [one] Esta carta não combina com nada na sua mão, então custaria
        [many] Estas cartas não combinam com nada na sua mão, então custariam
       *[other] Estas cartas não combinam com nada na sua mão, então custariam
    } uma jogada a mais.
coach-reason-jungo-poor-match =
    Há par na sua mão, mas, em qualquer posição, { $count ->
        [1] esta carta custaria
       *[other] estas cartas custariam
    } uma jogada a mais.
coach-reason-jungo-stays-short =
    Sua mão fica menor: { $count ->
        [1] uma carta
       *[other] { $count } cartas
    } para jogar, e não { $grown }.
coach-reason-jungo-makes-run = Aqui ficam { $count } cartas de valor { $value } lado a lado.
coach-reason-jungo-joins-later = Daqui ela se junta ao par quando as do meio forem jogadas, então não custa outra jogada.
coach-reason-jungo-closes-again = Quando você a jogar, as { $count } cartas de valor { $value } em volta dela se juntam de novo.
coach-reason-jungo-starts-set = Aqui ela não separa nada, e as { $count } cartas a encaixar podem ficar juntas como combinação.
coach-reason-jungo-splits-nothing = Aqui ela não separa nenhuma das suas combinações.
coach-reason-jungo-stands-alone = Ela não combina com nada na sua mão, então exige uma jogada só dela. Aqui não separa nenhuma combinação.
coach-nudge-jungo-play =
    { $way ->
        [more] Há uma jogada melhor mais à direita.
        [less] Há uma jogada melhor mais à esquerda.
        [same] Está quase: tente mais cartas, menos cartas ou outro valor.
       *[other] Procure algo para jogar.
    }
coach-nudge-jungo-jungo = Veja o que dá para jogar com a carta comprada.
coach-nudge-jungo-draw = Você precisa mesmo jogar?
coach-nudge-jungo-take = Pense no que as cartas superadas poderiam virar na sua mão.
coach-nudge-jungo-discard = Conte as jogadas de que sua mão precisa com as cartas novas e sem elas.
coach-nudge-jungo-place =
    { $way ->
        [more] Há um lugar melhor mais à direita.
        [less] Há um lugar melhor mais à esquerda.
       *[other] Vale a pena ficar com esta carta.
    }
coach-reason-jungo-best-chance = Pela estimativa, nenhuma outra jogada dá mais chance de vencer.
coach-reason-jungo-wins-a-match = Depois você pode pegar o que superou, e isso combina com uma carta da sua mão.
coach-reason-jungo-holds-back = Você poderia jogar, mas pela estimativa essas cartas valem mais depois.
coach-reason-jungo-take-free =
    { $count ->
        [0] Estas cartas servem na sua mão: bem encaixadas, não custam
        [one] Esta carta serve na sua mão: bem encaixada, não custa
        [many] Estas cartas servem na sua mão: bem encaixadas, não custam
       *[other] Estas cartas servem na sua mão: bem encaixadas, não custam
    } outra jogada.
