game-geier = Hol's der Geier
pitch-geier = Bid in secret for prizes. Equal bids cancel.
profile-geier = 🦅 Hol's der Geier: bid in secret for prizes. Equal bids cancel.
# What people may type for the game, in lower case. Examples use the first.
names-geier = geier, hol's der geier, hol’s der geier, hols der geier, hol s der geier, raj

## At the table

geier-round = round { $round } of { $rounds }
geier-pot-good = 🐭 <b>Pot { $pot }</b>{ $parts }: <b>highest</b> takes it
geier-pot-bad = 🦅 <b>Pot { $pot }</b>{ $parts }: <b>lowest</b> gets it
geier-to-come = To come: { $prizes }
geier-score = <b>{ $points }</b> { $count ->
    [one] point
   *[other] points
}
geier-taken = Round { $round }: { $pot } to { $name }
geier-untaken = Round { $round }: all cancel, { $pot } stays
geier-last-untaken = Round { $round }: all bids cancel, nobody gets { $pot }
geier-prompt = Tap a card to bid it in secret.
geier-waiting-for = { $others ->
    [0] ⏳ Waiting for { $name }
   *[other] ⏳ Waiting for { $name } and { $others } more
}
geier-your-bid = You bid <b>{ $card }</b>, and can still change it.
geier-bid-made = You bid { $card }. Left: { $left }
geier-last-bid-made = You bid { $card }, your last card.

## Refusals

refusal-card-spent = You have already played your { $card }.

## Rules

rules-page-geier =
    Everyone holds cards 1 to 15, and plays each once. Most points after 15 rounds wins.

    Each round turns up a prize, and everyone <b>bids one card in secret</b>.

    🐭 Mice, +1 to +10, go to the <b>highest</b> bid.
    🦅 Vultures, −1 to −5, go to the <b>lowest</b>.

    <b>Equal bids cancel.</b> Of <s>15</s>, <s>15</s> and 2, the 2 takes the mice.

    If all bids cancel, the prize stays and the next one joins it. A pot of zero or more goes to the highest bid, and one below zero to the lowest.

## The guided deal

lesson-geier-1 = Everyone has the same cards, and bids one in secret. Mice 🐭 are points for the highest bid, and +8 is a lot. Bid <b>12 or more</b>.
lesson-geier-1-hint = A fair bid, but the others want +8 too, and it wouldn't win. Try 12 or more.
lesson-geier-2 = The mice are yours, and that card is spent. Now a vulture 🦅: the lowest bid gets its minus points. Dodge it cheaply: bid <b>3 to 6</b>.
lesson-geier-2-hint = Bid too low and the vulture is yours; too high, and a good card is wasted. Try 3, 4, 5 or 6.
lesson-geier-3 = Owl bid lowest and got the vulture. Next, the best prize. A secret, just this once: both rivals will bid 15, and equal bids cancel. Bid <b>1 or 2</b>!
lesson-geier-3-hint = Their 15s cancel each other, so even your lowest card wins. Save the better ones: bid 1 or 2.
lesson-geier-4 = +10 for next to nothing! And what if every bid cancels? Both rivals will bid 7. Bid <b>7</b> too, and see.
lesson-geier-4-hint = Well spotted: that would take the prize. But this once bid 7, to see what happens when all bids cancel.
lesson-geier-5 = Nobody took the +3, so it stayed and the next prize joined it. One bid takes both: bid <b>10 or more</b>.
lesson-geier-5-hint = The pot is worth +9 now, and that bid wouldn't take it. Try 10 or more.
lesson-geier-end =
    🏆 <b>You lead with { $points } points!</b>
    That's the whole game. A real one lasts 15 rounds, and nobody tells you their bid.

## The coach

move-bid = bid { $card }
situation-geier = Pot { $pot }. Your cards: { $cards }
review-at-geier = Round { $turn }
review-chart-geier = round
geier-cards-left = Cards left:
daily-score-geier = { $points } { $count ->
    [one] point
   *[other] points
}
