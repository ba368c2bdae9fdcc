game-geier = Abutre
pitch-geier = Aposte em segredo pelos prêmios. Apostas iguais se anulam.
profile-geier = 🦅 Abutre (Hol's der Geier): aposte em segredo pelos prêmios. Apostas iguais se anulam.
names-geier = abutre, o abutre, abutres, urubu
geier-round = rodada { $round } de { $rounds }
geier-pot-good = 🐭 <b>Pote { $pot }</b>{ $parts }: <b>a maior</b> leva
geier-pot-bad = 🦅 <b>Pote { $pot }</b>{ $parts }: fica com <b>a menor</b>
geier-to-come = Faltam: { $prizes }
geier-score =
    <b>{ $points }</b> { $count ->
        [0] pontos
        [one] ponto
        [many] pontos
       *[other] pontos
    }
geier-taken = Rodada { $round }: { $pot } para { $name }
geier-untaken = Rodada { $round }: todas se anulam, o { $pot } fica
geier-last-untaken = Rodada { $round }: todas se anulam, ninguém leva o { $pot }
geier-prompt = Toque em uma carta para apostá-la em segredo.
geier-waiting-for =
    { $others ->
        [0] ⏳ Esperando { $name }
       *[other] ⏳ Esperando { $name } e mais { $others }
    }
geier-your-bid = Você apostou <b>{ $card }</b> e ainda pode trocar.
geier-bid-made = Você apostou { $card }. Na mão: { $left }
geier-last-bid-made = Você apostou { $card }, sua última carta.
refusal-card-spent = Você já jogou o seu { $card }.
rules-page-geier =
    Todos têm as cartas de 1 a 15 e jogam cada uma só uma vez. Vence quem tiver mais pontos após 15 rodadas.

    A cada rodada, um prêmio é revelado, e todos <b>apostam uma carta em segredo</b>.

    🐭 Os ratos, de +1 a +10, vão para a <b>maior</b> aposta.
    🦅 Os abutres, de −1 a −5, vão para a <b>menor</b>.

    <b>Apostas iguais se anulam.</b> Entre <s>15</s>, <s>15</s> e 2, o 2 leva os ratos.

    Se todas se anularem, o prêmio fica e o próximo se junta a ele. Um pote de zero ou mais vai para a maior aposta, e um negativo, para a menor.
lesson-geier-1 = Todos têm as mesmas cartas e apostam uma em segredo. Os ratos 🐭 são pontos para a maior aposta, e +8 é bastante. Aposte <b>12 ou mais</b>.
lesson-geier-1-hint = Não é má aposta, mas os outros também querem o +8, e ela não venceria. Tente 12 ou mais.
lesson-geier-2 = Os ratos são seus, e essa carta já foi. Agora, um abutre 🦅: a menor aposta fica com os pontos negativos. Escape gastando pouco: aposte <b>de 3 a 6</b>.
lesson-geier-2-hint = Se apostar baixo demais, o abutre é seu; alto demais, desperdiça uma boa carta. Tente 3, 4, 5 ou 6.
lesson-geier-3 = A Coruja fez a menor aposta e ficou com o abutre. Agora, o melhor prêmio. Um segredo, só desta vez: os dois rivais vão apostar 15, e apostas iguais se anulam. Aposte <b>1 ou 2</b>!
lesson-geier-3-hint = Os 15 deles se anulam, então até a sua menor carta vence. Guarde as melhores: aposte 1 ou 2.
lesson-geier-4 = +10 quase de graça! E se todas as apostas se anularem? Os dois rivais vão apostar 7. Aposte <b>7</b> também e veja.
lesson-geier-4-hint = Boa sacada: assim você levaria o prêmio. Mas desta vez aposte 7, para ver o que acontece quando todas se anulam.
lesson-geier-5 = Ninguém levou o +3, então ele ficou e o próximo prêmio se juntou a ele. Uma só aposta leva os dois: aposte <b>10 ou mais</b>.
lesson-geier-5-hint = Agora o pote vale +9, e essa aposta não o levaria. Tente 10 ou mais.
lesson-geier-end =
    🏆 <b>Você lidera com { $points } pontos!</b>
    O jogo é só isso. Uma partida de verdade dura 15 rodadas, e ninguém conta o que vai apostar.
move-bid = apostar { $card }
situation-geier = Pote { $pot }. Suas cartas: { $cards }
review-at-geier = Rodada { $turn }
review-chart-geier = rodada
geier-cards-left = Cartas restantes:
daily-score-geier =
    { $points } { $count ->
        [0] pontos
        [one] ponto
        [many] pontos
       *[other] pontos
    }
