geier-round = round { $round } of { $rounds }
geier-pot-good = 🐭 <b>Pot: { $pot }</b>{ $parts } · the highest bid takes it
geier-pot-bad = 🦅 <b>Pot: { $pot }</b>{ $parts } · the lowest bid gets it
geier-to-come = To come: { $prizes }
geier-score = <b>{ $points }</b> { $count ->
    [one] point
   *[other] points
}
geier-taken = Round { $round }: { $pot } to { $name }
geier-untaken = Round { $round }: all bids cancel, { $pot } stays
geier-last-untaken = Round { $round }: all bids cancel, nobody gets { $pot }
geier-cancelled = cancelled
geier-prompt = Tap a card to bid it in secret.
geier-waiting-for = Waiting for { $names }
geier-your-bid = Your bid: <b>{ $card }</b>. You can change it until everyone has bid.
geier-bid-made = You bid { $card }. Left: { $left }
geier-last-bid-made = You bid { $card }, your last card.
