# Why the coach suggests a Jungo move: plain text, at most 110 characters.

coach-reason-jungo-best-chance = By the estimate, no other move gives a better chance of winning.

## Playing

coach-reason-jungo-wins = It empties your hand and wins at once.
coach-reason-jungo-one-play-left = The rest of your hand can then go in a single play.
coach-reason-jungo-blocks = A rival is down to { $count ->
        [one] one card
       *[other] { $count } cards
    }: too few to beat this.
coach-reason-jungo-joins = The gap closes, and { $count } cards of value { $value } come together.
coach-reason-jungo-fewer-plays = The plays needed to empty your hand fall from { $before } to { $after }.
coach-reason-jungo-wins-a-match = You may then take what you beat, and it matches a card in your hand.
coach-reason-jungo-plays-drawn = The drawn card goes straight to the table, so your hand does not grow.

## Drawing

coach-reason-jungo-cannot-beat = Nothing in your hand beats the table.
coach-reason-jungo-no-useful-play = Your hand needs { $plays ->
        [one] one play
       *[other] { $plays } plays
    } to empty, and nothing you can play now makes that fewer.
coach-reason-jungo-holds-back = You could play, but by the estimate those cards are worth more later.

## Taking, discarding and placing

coach-reason-jungo-take-free = { $count ->
        [one] This card fits your hand: well placed, it costs
       *[other] These cards fit your hand: well placed, they cost
    } no extra play.
coach-reason-jungo-take-set = Kept together, these { $count } cards are a ready combination.
coach-reason-jungo-no-match = { $count ->
        [one] This card matches nothing in your hand, so it
       *[other] These cards match nothing in your hand, so they
    } would cost an extra play.
coach-reason-jungo-makes-run = Here it makes { $count } cards of value { $value } side by side.
coach-reason-jungo-splits-nothing = Here it splits none of your combinations.
