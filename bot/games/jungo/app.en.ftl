## Cards in words

app-jungo-set = { $count ->
    [1] { app-jungo-one }
    [2] two { app-jungo-few }
    [3] three { app-jungo-few }
    [4] four { app-jungo-few }
    [5] five { app-jungo-many }
    [6] six { app-jungo-many }
    [7] seven { app-jungo-many }
    [8] eight { app-jungo-many }
    [9] nine { app-jungo-many }
   *[10] ten { app-jungo-many }
}
app-jungo-one = { $value ->
    [8] an 8
   *[other] a { $value }
}
# After two to four, and after five or more.
app-jungo-few = { $value }s
app-jungo-many = { $value }s
app-jungo-listed = { $count ->
    [1] the { $cards }
   *[other] { $cards }
}
app-jungo-dual = { $low } or { $high }
app-jungo-count = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
# The name of a card of one's own must begin with its number.
app-jungo-card = { $card }, card { $place } of { $count }{ $state ->
    [new] , new
    [playable] , can be played
   *[other] {""}
}

## The table

app-jungo-hand = Your hand
app-jungo-deck = Deck
app-jungo-discards = Spent cards
app-jungo-pile = { $pile }: { app-jungo-count }
app-jungo-laid = { $own ->
    [yes] You
   *[no] { $name }
}: { $count ->
    [1] one { $value }
   *[other] { app-jungo-set }
}
app-jungo-empty = Nothing to beat
app-jungo-known = Known cards: { $cards }
app-jungo-holds = { $name } is known to hold
app-jungo-last-card = { $name } has one card left!
app-jungo-left-with = { $count ->
    [0] no cards
   *[other] { app-jungo-count }
}
app-jungo-box-rules = box rules
app-jungo-did-draw = drew
app-jungo-did-pass = passed
app-jungo-did-play = played
app-jungo-did-jungo = Jungo!

## What is asked

app-jungo-thinking = { $name } is thinking…
app-jungo-ask-lead = Your turn: play what you like
app-jungo-ask-beat = Your turn: beat { app-jungo-set }
app-jungo-ask-draw = Nothing of yours beats { app-jungo-set }
app-jungo-ask-beaten = Take what you beat, or discard it?
app-jungo-ask-drawn = You drew the { $card }. Where does it go?
app-jungo-ask-taken = Place the cards you took
app-jungo-ask-jungo = Jungo! You can play the { $card }

## Buttons

app-jungo-draw = Draw
app-jungo-pass = Draw nothing and pass
app-jungo-choose = Choose cards
app-jungo-play = Play { app-jungo-set }
app-jungo-variant = Choose { app-jungo-set }
app-jungo-take = { $count ->
    [1] Take the { $card } here
   *[other] Take { $count } cards here
}
app-jungo-discard = Discard
app-jungo-left = Move left
app-jungo-right = Move right

## What has happened

app-jungo-event-deal = The cards are dealt.
app-jungo-event-shuffle = The discards are shuffled into a new deck.
app-jungo-event-clear = Nobody has beaten those cards, so the table clears.
app-jungo-event-draw = { $own ->
    [yes] You draw
   *[no] { $name } draws
} a card
app-jungo-event-pass = { $own ->
    [yes] You pass
   *[no] { $name } passes
}
app-jungo-event-play = { $own ->
    [yes] You play
   *[no] { $name } plays
} { app-jungo-set }
app-jungo-event-jungo = Jungo! { app-jungo-event-play }
app-jungo-event-take = { $own ->
    [yes] You take
   *[no] { $name } takes
} { app-jungo-listed }
app-jungo-event-discard = { $own ->
    [yes] You discard
   *[no] { $name } discards
} { app-jungo-listed }
app-jungo-then-take = { $turn } and { $own ->
    [yes] take
   *[no] takes
} { app-jungo-listed }
app-jungo-then-discard = { $turn } and { $own ->
    [yes] discard
   *[no] discards
} { app-jungo-listed }
app-jungo-chosen = Chosen: { app-jungo-set }
app-jungo-none-chosen = No cards are chosen
app-jungo-moved = Place { $place } of { $count }
app-jungo-hinted = Hint: { $move }
