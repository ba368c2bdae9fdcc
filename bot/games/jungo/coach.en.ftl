# Why the coach suggests a Jungo move: plain text, at most 120 characters.
# `engine/opponents/jungo/reasons.py` says when each is given, and what its values are.

## Playing

coach-reason-jungo-wins = It empties your hand and wins at once.
coach-reason-jungo-one-play-left = The rest of your hand can then go in a single play.
coach-reason-jungo-blocks = A rival is down to { $count ->
        [one] one card
       *[other] { $count } cards
    }: too few to beat this.
coach-reason-jungo-joins = The gap closes, and { $count } cards of value { $value } come together.
coach-reason-jungo-wins-a-run = You can then take what you beat, and have { $count } cards of value { $value } side by side.
coach-reason-jungo-no-partner = Nothing else in your hand matches { $count ->
        [1] this card
       *[other] these cards
    }. The plays needed to go out fall from { $before } to { $after }.
coach-reason-jungo-fewer-plays = The plays needed to empty your hand fall from { $before } to { $after }.
coach-reason-jungo-plays-drawn = The drawn card goes straight to the table, so your hand does not grow.
coach-reason-jungo-sheds = Your hand shrinks to { $left } cards, and to play at all a rival must beat { $count ->
        [1] a single { $value }
       *[other] { $count } cards of value { $value }
    }.

## Drawing

coach-reason-jungo-cannot-beat = Nothing in your hand beats the table.
coach-reason-jungo-saves-strongest = To beat the table you would have to { $count ->
        [1] spend your highest card, of value { $value }
       *[other] use your strongest combination: { $count } cards of value { $value }
    }. Save it.
coach-reason-jungo-no-useful-play = Your hand needs { $plays ->
        [one] one play
       *[other] { $plays } plays
    } to empty, and nothing you can play now makes that fewer.
coach-reason-jungo-likely-match = A draw will probably pair up: { $matching } of the { $unseen } cards that you have not seen match one of yours.
coach-reason-jungo-waits = Waiting keeps your { $count ->
        [1] highest card, of value { $value },
       *[other] strongest combination, { $count } cards of value { $value },
    } for a later turn.

## Taking and discarding

coach-reason-jungo-take-run = With your own { $taken ->
        [1] it makes
       *[other] they make
    } { $count } cards of value { $value } side by side, at the cost of no extra play.
coach-reason-jungo-take-set = Kept together, these { $count } cards are a ready combination.
coach-reason-jungo-take-to-collect = It can grow into a combination: { $matching ->
        [1] one card that you have not seen matches
       *[other] { $matching } cards that you have not seen match
    } it.
coach-reason-jungo-take-single = It gives you a card of value { $value }, which beats any lower single card.
coach-reason-jungo-no-match = { $count ->
        [one] This card matches nothing in your hand, so it
       *[other] These cards match nothing in your hand, so they
    } would cost an extra play.
coach-reason-jungo-poor-match = There is a match in your hand, but wherever you put { $count ->
        [1] this card, it
       *[other] these cards, they
    } would cost an extra play.
coach-reason-jungo-stays-short = Your hand stays shorter: { $count ->
        [1] one card
       *[other] { $count } cards
    } to get rid of, and not { $grown }.

## Placing

coach-reason-jungo-makes-run = Here it makes { $count } cards of value { $value } side by side.
coach-reason-jungo-joins-later = From here it joins a matching card once those between them are played, so it costs no extra play.
coach-reason-jungo-closes-again = Once you play it, the { $count } cards of value { $value } around it come together again.
coach-reason-jungo-starts-set = Here it splits nothing, and the { $count } cards that you have to place can lie together as a combination.
coach-reason-jungo-splits-nothing = Here it splits none of your combinations.
coach-reason-jungo-stands-alone = It matches nothing in your hand, so it needs a play of its own. Here it splits no combination.

## After a wrong try, by the kind of the coach's move. $way compares its first number with the tried move's: more, less or
## same. It is other if the tried move was of another kind.

coach-nudge-jungo-play = { $way ->
    [more] There is a better play further right.
    [less] There is a better play further left.
    [same] You are close: try more cards, fewer, or another value.
   *[other] Look for something to play.
}
coach-nudge-jungo-jungo = Look at what you can play with the drawn card.
coach-nudge-jungo-draw = Do you have to play at all?
coach-nudge-jungo-take = Think what the beaten cards could become in your hand.
coach-nudge-jungo-discard = Count the plays that your hand needs with the new cards, and without.
coach-nudge-jungo-place = { $way ->
    [more] There is a better place further right.
    [less] There is a better place further left.
   *[other] This card is worth keeping.
}

## Only in stored hints and reviews: the coach does not give these

coach-reason-jungo-best-chance = By the estimate, no other move gives a better chance of winning.
coach-reason-jungo-wins-a-match = You may then take what you beat, and it matches a card in your hand.
coach-reason-jungo-holds-back = You could play, but by the estimate those cards are worth more later.
coach-reason-jungo-take-free = { $count ->
        [one] This card fits your hand: well placed, it costs
       *[other] These cards fit your hand: well placed, they cost
    } no extra play.
