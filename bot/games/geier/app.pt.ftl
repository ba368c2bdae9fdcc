app-geier-progress = { $round } de { $rounds }
app-geier-round = Rodada { $round }
app-geier-rule =
    { $kind ->
        [mice] a maior leva
       *[vulture] fica com a menor
    }
app-geier-pot = Pote { $pot }: { app-geier-rule }.
app-geier-pot-lost = ninguém leva
app-geier-to-come = Faltam: { $prizes }
app-geier-last-prize = Última rodada
app-geier-score =
    { $points } { $count ->
        [0] pontos
        [one] ponto
        [many] pontos
       *[other] pontos
    }
app-geier-leads = na frente
app-geier-has-bid = Já apostou, em segredo
app-geier-cards-left = Cartas restantes de { $name }
app-geier-no-prizes = Sem prêmios
app-geier-hand = Suas cartas
app-geier-card-sealed = { $card }, sua aposta
app-geier-card-hinted = { $card }, a dica
app-geier-choose = Aposte em segredo
app-geier-last-card = Só resta uma carta
app-geier-next-prize = Próximo prêmio: { $prize }
app-geier-waiting =
    { $others ->
        [0] Esperando { $name }
       *[other] Esperando { $name } e mais { $others }
    }
app-geier-bid-nothing = Escolha uma carta
app-geier-bid = Apostar { $card }
app-geier-bid-instead = Trocar pelo { $card }
app-geier-can-change = Você apostou { $card } e ainda pode trocar
app-geier-sealed = Você apostou { $card }
app-geier-own-place = Sua aposta
app-geier-bids = Apostas: { $bids }.
app-geier-bid-of = { $name } { $card }
app-geier-equal = { $card }
app-geier-cancel = Os { $cards } se anulam.
app-geier-you-take =
    { $kind ->
        [mice] Seu { $card } leva { $pot }.
       *[vulture] Seu { $card } fica com { $pot }.
    }
app-geier-takes =
    { $kind ->
        [mice] { $name } leva { $pot } com o { $card }.
       *[vulture] { $name } jogou { $card } e fica com { $pot }.
    }
app-geier-stays = Todas se anulam, então o { $pot } fica na mesa.
app-geier-lost = Todas se anulam, e ninguém leva o { $pot }.
app-geier-cancelled = { $card }, anulado
app-geier-took = { $card }, levou { $pot }
app-geier-pot-heading = Pote
app-geier-no-rounds = Nenhuma aposta foi revelada ainda.
