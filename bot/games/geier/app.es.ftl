app-geier-progress = { $round } de { $rounds }
app-geier-round = Ronda { $round }
app-geier-rule =
    { $kind ->
        [mice] para la más alta
       *[vulture] para la más baja
    }
app-geier-pot = Bote { $pot }: { app-geier-rule }.
app-geier-pot-lost = nadie se lo lleva
app-geier-to-come = Quedan: { $prizes }
app-geier-last-prize = Última ronda
app-geier-score =
    { $points } { $count ->
        [one] punto
        [many] puntos
       *[other] puntos
    }
app-geier-leads = en cabeza
app-geier-has-bid = Apostó boca abajo
app-geier-cards-left = Cartas que le quedan a { $name }
app-geier-no-prizes = Sin premios
app-geier-hand = Tus cartas
app-geier-card-sealed = { $card }, tu apuesta
app-geier-card-hinted = { $card }, la pista
app-geier-choose = Apuesta en secreto
app-geier-last-card = Solo te queda una carta
app-geier-next-prize = Próximo premio: { $prize }
app-geier-waiting =
    { $others ->
        [0] Esperando a { $name }
       *[other] Esperando a { $name } y { $others } más
    }
app-geier-bid-nothing = Elige una carta
app-geier-bid = Apostar { $card }
app-geier-bid-instead = Cambiar al { $card }
app-geier-can-change = Apostaste el { $card }; puedes cambiarlo
app-geier-sealed = Apostaste el { $card }
app-geier-own-place = Tu apuesta
app-geier-bids = Apuestas: { $bids }.
app-geier-bid-of = { $name } { $card }
app-geier-equal = { $card }
app-geier-cancel = Los { $cards } se anulan.
app-geier-you-take =
    { $kind ->
        [mice] Tu { $card } se lleva { $pot }.
       *[vulture] Tu { $card } carga con { $pot }.
    }
app-geier-takes =
    { $kind ->
        [mice] { $name } se lleva { $pot } con el { $card }.
       *[vulture] { $name } carga con { $pot } por su { $card }.
    }
app-geier-stays = Todas se anulan, así que el { $pot } se queda.
app-geier-lost = Todas se anulan, y nadie se lleva el { $pot }.
app-geier-cancelled = { $card }, anulado
app-geier-took = { $card }, se llevó { $pot }
app-geier-pot-heading = Bote
app-geier-no-rounds = Aún no se ha descubierto ninguna apuesta.
