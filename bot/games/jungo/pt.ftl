game-jungo = Jungo
pitch-jungo = Esvazie sua mão antes de todos, sem poder reordená-la.
rules-box = da caixa
answer-rules-jungo-basic = Regras básicas: a carta comprada vai para a sua mão.
answer-rules-jungo-box = Regras da caixa: a carta comprada também pode ser descartada ou jogada na hora.
profile-jungo = 🐒 Jungo: esvazie sua mão antes de todos, sem poder reordená-la.
names-jungo = jungo
jungo-turn = turno { $turn }
jungo-cards =
    { $count ->
        [0] { $count } cartas
        [one] <b>{ $count } carta</b>
        [many] { $count } cartas
       *[other] { $count } cartas
    }
jungo-cards-left =
    { $count ->
        [0] sem cartas
        [one] resta 1 carta
        [many] restam { $count } cartas
       *[other] restam { $count } cartas
    }
jungo-one-card = o { $card }
jungo-known =
    pegou { $count ->
        [1] o { $cards }
       *[other] { $cards }
    }
jungo-deck = monte { $count }
jungo-box-rules = regras da caixa
jungo-on-table = 🎯 A superar: <b>{ $cards }</b>
jungo-empty-table = 🎯 Nada a superar: jogue o que quiser
jungo-duals-as = { $cards } como { $value }
jungo-thinking = { $name } está pensando…
jungo-log-play = { $name } joga <b>{ $cards }</b>
jungo-log-jungo = { $name } compra e grita Jungo: <b>{ $cards }</b>
jungo-log-draw = { $name } compra uma carta
jungo-log-pass = { $name } passa
jungo-log-take = pega { $cards }
jungo-log-discard = descarta { $cards }
jungo-board-turn = <b>{ $name }, sua vez.</b> Toque em “{ LABEL("jungo-peek") }” para ver suas cartas. Depois toque em um número para jogá-lo, ou em “{ LABEL("jungo-draw") }”.
jungo-board-beaten = <b>{ $name }:</b> você superou { $cards }. Pega ou descarta?
jungo-board-drawn =
    <b>{ $name }:</b> { $rules ->
        [box] pegue ou descarte a carta comprada. Se ela puder superar a mesa, toque no número dela para jogá-la na hora: isso é gritar Jungo.
       *[basic] encaixe a carta comprada. “{ LABEL("jungo-take") }” a coloca junto das iguais.
    }
jungo-board-taken = <b>{ $name }:</b> encaixe as cartas que pegou. “{ LABEL("jungo-take") }” as coloca junto das iguais.
jungo-panel-turn = 👉 <b>Sua vez.</b> Toque em uma carta para jogar o bloco inteiro dela, ou compre.
jungo-panel-must-draw = 👉 <b>Sua vez.</b> Você não tem como superar a mesa, então compre.
jungo-panel-picking-turn = 👉 Marque a primeira e a última carta a jogar e toque em “{ LABEL("jungo-play") }” ou no valor delas.
jungo-panel-beaten = 👉 Você superou <b>{ $cards }</b>. Pega ou descarta?
jungo-panel-drawn = 👉 Você comprou o <b>{ $card }</b>. Ele entra antes de qual carta? Toque nela, ou em ▾ para pôr no fim.
jungo-panel-may-call = ⚡ Ou toque em <b>{ LABEL("jungo-law") }</b> para jogá-la na hora, com qualquer bloco do mesmo valor.
jungo-panel-picking-drawn = 👉 Se quiser, marque cartas para jogar com o <b>{ $card }</b> comprado. Depois toque em “{ LABEL("jungo-play") }” ou no valor delas.
jungo-panel-taken =
    { $count ->
        [1] 👉 O <b>{ $card }</b> entra antes de qual carta? Toque nela, ou em ▾ para pôr no fim.
       *[other] 👉 A encaixar: <b>{ $cards }</b>. O <b>{ $card }</b> entra antes de qual carta? Marque-a, ou ▾ para pôr no fim, e toque em “{ LABEL("jungo-put-here") }”.
    }
jungo-answer-hand = Sua mão: { $cards }
jungo-answer-plays = O { $value } joga { $cards }
jungo-answer-brackets = Os colchetes mostram quais cartas cada número joga.
jungo-answer-won = Era a sua última carta!
jungo-answer-beaten = Você superou { $cards }. Agora toque em “{ LABEL("jungo-take") }” ou “{ LABEL("jungo-discard") }”.
jungo-answer-drawn =
    Você comprou { $cards }. Agora toque em “{ LABEL("jungo-take") }”{ $rules ->
        [box] { " " }ou “{ LABEL("jungo-discard") }”.
       *[basic] .
    }
jungo-answer-may-call = Você comprou { $cards }. Toque no número para gritar Jungo e jogá-la já com seu bloco desse valor. Ou em “{ LABEL("jungo-take") }” ou “{ LABEL("jungo-discard") }”.
jungo-answer-taken = A encaixar: { $cards }. Agora toque em “{ LABEL("jungo-take") }”.
jungo-said-play = Você jogou { $cards }.
jungo-said-draw = Você comprou { $cards }.
jungo-said-pass = Não há mais o que comprar, então você passa.
jungo-said-take = Você pegou { $cards }.
jungo-said-discard = Você descartou { $cards }.
jungo-said-place = Você pôs { $cards } na mão.
jungo-said-placed-all = As cartas estão na sua mão.
jungo-said-marked = Você marcou: { $cards }
jungo-said-unmarked-turn = Nada marcado. Toque na primeira e na última carta a jogar.
jungo-said-unmarked-drawn = Nada marcado, então com “{ LABEL("jungo-play") }” sai só o { $card }.
jungo-said-back-turn = Cada carta volta a jogar o bloco inteiro.
jungo-said-back-drawn = Encaixe o { $card } ou descarte-o.
jungo-said-placing = O { $card } entra antes de qual carta? Toque nela.
jungo-said-gap = Você marcou: { $cards }. Agora toque em “{ LABEL("jungo-put-here") }”.
jungo-draw = Comprar
jungo-take = Pegar
jungo-discard = Descartar
jungo-peek = 👀 Espiar
jungo-place-beside = 📥 Junto das iguais
jungo-place-at-end = 📥 No fim
jungo-part-of-run = ✂️ Parte de um bloco
jungo-law = ⚡ Jungo!
jungo-by-hand = Encaixar…
jungo-put-here = Pôr aqui
jungo-play = Jogar
jungo-as = como { $value }
refusal-no-such-place = Essa posição não existe na sua mão.
refusal-panel-behind = Sua tela está um passo atrás, então nada foi jogado. Toque de novo quando ela atualizar.
refusal-choose-value = As cartas marcadas podem ser jogadas com qualquer um dos dois valores. Escolha um quando o botão aparecer.
refusal-no-such-value = Você não tem nenhum { $value }. Toque em “{ LABEL("jungo-peek") }” para ver sua mão.
refusal-not-the-drawn-value = A carta que você comprou não é um { $value }.
refusal-not-a-combination = Essas cartas não têm o mesmo valor.
refusal-too-weak = Isso não supera a mesa. Você precisa de mais cartas, ou da mesma quantidade com valor maior.
refusal-must-play = Não há mais o que comprar e a mesa está vazia, então você tem de jogar.
refusal-box-rules-only = Nas regras básicas, a carta comprada vai para a sua mão.
refusal-step-turn = Primeiro jogue uma combinação ou compre.
refusal-step-beaten = Primeiro decida sobre as cartas superadas: “{ LABEL("jungo-take") }” ou “{ LABEL("jungo-discard") }”.
refusal-step-drawn = Primeiro decida o que fazer com a carta comprada.
refusal-step-taken = Primeiro encaixe as cartas que pegou.
rules-more-jungo = Regras da caixa e em grupo ›
rules-page-jungo =
    Esvazie sua mão antes de todos. <b>Você nunca pode reordená-la.</b>

    Na sua vez, jogue ou compre.

    <b>Jogue</b> uma carta, ou vizinhas do mesmo valor, para superar a mesa. Mais cartas sempre ganham: <code>2 2 2</code> supera <code>7 7</code>. Com a mesma quantidade, ganha o valor maior. Uma carta dupla como <code>5|6</code> vale 5 ou 6.

    O espaço na sua mão se fecha. <b>Pegue</b> as cartas superadas e ponha-as onde quiser, ou <b>descarte-as</b>.

    <b>Compre</b> uma carta, mesmo podendo jogar, e ponha-a onde quiser.

    Se ninguém superar suas cartas até a sua próxima vez, a mesa fica vazia e você abre.
rules-page-jungo-more =
    As <b>regras da caixa</b> 📜 são uma opção antes da partida. A carta recém-comprada também pode ser descartada, ou jogada na hora, sozinha ou com um bloco do mesmo valor, se isso superar a mesa. Isso é gritar <b>Jungo!</b>

    <b>Em um grupo</b>, você pode jogar no tabuleiro:
    • <b>Espiar</b> mostra sua mão só para você.
    • <b>Um número de 1 a 8</b> joga seu maior bloco desse valor.
    • <b>Comprar</b> e <b>Pegar</b> põem as cartas junto das iguais.

    Para escolher cartas e posições exatas, toque em <b>Minha mão</b> e jogue no nosso chat privado.

    Depois de quem bate, fica na frente quem tem menos cartas.
rules-more-jungo-in-app = Regras da caixa e esta mesa ›
rules-page-jungo-more-in-app =
    As <b>regras da caixa</b> 📜 são uma opção antes da partida. A carta recém-comprada também pode ser descartada, ou jogada na hora, sozinha ou com um bloco do mesmo valor, se isso superar a mesa. Isso é gritar <b>Jungo!</b>

    <b>Nesta mesa:</b>
    • Toque em uma carta para escolher o bloco dela. As opções acima da sua mão jogam só uma parte.
    • Para mover uma carta nova, arraste-a ou toque no lugar dela.
    • Toque no descarte para ver as cartas que já saíram e as conhecidas.

    Depois de quem bate, fica na frente quem tem menos cartas.
lesson-jungo-1 = Os botões abaixo são a sua mão: esvazie-a para vencer. Não dá para reordená-la, então o 7 separa os seus 3. Uma carta maior supera o 2: jogue o <b>7</b>.
lesson-jungo-1-hint = Pode, mas os seus 3 continuariam separados. Jogue o 7 que está entre eles.
lesson-jungo-2 = O espaço se fechou, e os seus 3 agora são um bloco: podem ser jogados juntos. O 2 superado não combina com nada seu, então toque em <b>Descartar</b>.
lesson-jungo-2-hint = Pode, mas um 2 sozinho é mais uma carta encalhada na mão. Descarte-o.
lesson-jungo-3 = Com a mesma quantidade de cartas, você precisa de um valor maior, e 3 3 é menos que 8 8. Toque em <b>Comprar</b>: isso vale em qualquer turno.
lesson-jungo-3-hint = Você ainda não tem como superar 8 8. Toque em “{ LABEL("jungo-draw") }”.
lesson-jungo-4 = Uma carta dupla! Ela vale como 3 ou como 4. Uma carta nova vai onde você quiser: ponha-a <b>junto dos seus 3</b>.
lesson-jungo-4-hint = Pode pôr aí, mas o 5 a separaria dos seus 3. Escolha um lugar ao lado de um 3.
lesson-jungo-5 = Ninguém superou 8 8, então a mesa ficou vazia e a Coruja abriu com 5 5. A jogada com mais cartas sempre ganha, mesmo que sejam menores: jogue <b>os três 3</b>.
lesson-jungo-5-hint = Pode comprar, mas não precisa: três cartas baixas superam duas altas. Jogue os seus 3.
lesson-jungo-6 = Estas duas combinam com a sua última carta, e um bloco longo é difícil de superar. Toque em <b>Pegar</b>.
lesson-jungo-6-hint = Pode, mas um 5 sozinho é fácil de barrar, e 5 5 5 não. Pegue-as.
lesson-jungo-7 = A Coruja não conseguiu superar três cartas, então você abre. Jogue <b>5 5 5</b> e vença!
lesson-jungo-7-hint = Não precisa: jogue 5 5 5, e sua mão fica vazia.
lesson-jungo-end =
    🏆 <b>Sua mão está vazia: você venceu!</b>
    O jogo é só isso: feche espaços, forme blocos e bata primeiro. Uma mão de verdade tem 8 ou 10 cartas.
move-play = jogar { $cards }
move-jungo = gritar Jungo com { $cards }
move-draw = comprar uma carta
move-take = pegar { $cards }
move-discard = descartar { $cards }
move-place = pôr o { $card } aqui
situation-jungo = Sua mão: { $cards }
situation-jungo-table = A superar: { $cards }
review-at-jungo = Turno { $turn }
review-chart-jungo = turno
daily-score-jungo =
    { $count ->
        [0]
            { $turns } { $turns ->
                [0] turnos
                [one] turno
                [many] turnos
               *[other] turnos
            }
       *[other] { jungo-cards-left }
    }
