## The table. A $pot is a signed sum, such as +8 or −3, and $kind is "mice" from zero up and "vulture" below it.

app-geier-progress = { $round } of { $rounds }
app-geier-round = Round { $round }
app-geier-rule = { $kind ->
    [mice] highest takes it
   *[vulture] lowest gets it
}
app-geier-pot = Pot { $pot }: { app-geier-rule }.
app-geier-pot-lost = nobody gets it
app-geier-to-come = To come: { $prizes }
app-geier-last-prize = Last round
app-geier-score = { $points } { $count ->
    [one] point
   *[other] points
}
app-geier-leads = in the lead
app-geier-has-bid = Has bid face down
app-geier-cards-left = Cards left: { $name }
app-geier-no-prizes = No prizes

## Bidding. A card's name begins with its number.

app-geier-hand = Your cards
app-geier-card-sealed = { $card }, your bid
app-geier-card-hinted = { $card }, the hint
app-geier-choose = Choose a secret bid
app-geier-last-card = One card is left to bid
app-geier-next-prize = Next prize: { $prize }
app-geier-waiting = { $others ->
    [0] Waiting for { $name }
   *[other] Waiting for { $name } and { $others } more
}
app-geier-bid-nothing = Choose a card
app-geier-bid = Bid { $card }
app-geier-bid-instead = Bid { $card } instead
app-geier-can-change = You bid { $card }, and can still change it
app-geier-sealed = You bid { $card }
app-geier-own-place = Your bid

## A finished round

app-geier-bids = Bids: { $bids }.
app-geier-bid-of = { $name } { $card }
# One item of the list in the next message.
app-geier-equal = { $card }s
app-geier-cancel = The { $cards } cancel.
app-geier-you-take = { $kind ->
    [mice] Your { $card } takes { $pot }.
   *[vulture] Your { $card } gets { $pot }.
}
app-geier-takes = { $kind ->
    [mice] { $name } takes { $pot } with { $card }.
   *[vulture] { $name } gets { $pot } with { $card }.
}
app-geier-stays = All bids cancel, so { $pot } stays.
app-geier-lost = All bids cancel, and nobody gets { $pot }.
app-geier-cancelled = { $card }, cancelled
app-geier-took = { $card }, took { $pot }
app-geier-pot-heading = Pot
app-geier-no-rounds = No bids have been turned over yet.
