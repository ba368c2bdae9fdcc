jungo-turn = turn { $turn }
jungo-cards = { $count ->
    [one] <b>1 card</b>
   *[other] { $count } cards
}
jungo-cards-left = { $count ->
    [0] no cards left
    [one] 1 card left
   *[other] { $count } cards left
}
jungo-known = took { $cards }
jungo-deck = Deck: { $count }
jungo-on-table = On the table: <b>[{ $cards }]</b> by { $name }
jungo-empty-table = The table is empty: any combination leads.
jungo-duals-as = { $cards } as { $value }
jungo-your-hand =
    Your hand:
    <b>{ $cards }</b>
jungo-thinking = { $name } is thinking…

jungo-log-play = { $name } plays <b>{ $cards }</b>
jungo-log-jungo = { $name } draws and calls Jungo: <b>{ $cards }</b>
jungo-log-draw = { $name } draws a card
jungo-log-pass = { $name } passes
jungo-log-take = takes { $cards }
jungo-log-discard = discards { $cards }

## What the board asks

jungo-board-turn = <b>{ $name }, your turn.</b> Tap a value to play your longest run of it, or Draw.{ $beat ->
    [1] {" "}After beating, Take or Discard.
   *[0] {""}
}
jungo-board-beaten = <b>{ $name }:</b> Take or Discard the beaten { $cards }?
jungo-board-drawn = <b>{ $name }:</b> { $rules ->
    [box] Take the drawn card, Discard it, or tap its value to play it.
   *[basic] tap Take to put the drawn card beside its matches.
}
jungo-board-taken = <b>{ $name }:</b> tap Take to put the cards beside their matches.

## What the panel asks

jungo-panel-turn = 👉 <b>Your turn.</b> Play a combination, or draw.
jungo-panel-must-draw = 👉 <b>Your turn.</b> Nothing in your hand beats the table, so draw.
jungo-panel-beaten = 👉 You beat <b>{ $cards }</b>. Take them into your hand, or discard them?
jungo-panel-drawn = 👉 You drew <b>{ $card }</b>. Where does it go? ▼ marks the place.
jungo-panel-taken = 👉 To place: <b>{ $cards }</b>. Where does the <b>{ $card }</b> go? ▼ marks the place.

## Answers to taps

jungo-answer-hand = Your hand: { $cards }
jungo-answer-won = That was your last card!
jungo-answer-beaten = You beat { $cards }. Now tap Take or Discard.
jungo-answer-drawn = { $rules ->
    [box] You drew { $cards }. Take it, Discard it, or play it.
   *[basic] You drew { $cards }.
}
jungo-answer-taken = To place: { $cards }.

## Buttons

jungo-draw = 🌴 Draw
jungo-take = 📥 Take
jungo-discard = 🗑 Discard
jungo-peek = 👀 Peek
jungo-take-by-hand = Take and place by hand
jungo-place-beside = 📥 Beside matches
jungo-place-at-end = 📥 At the end
jungo-part-of-run = Part of a run ›
jungo-law = ⚡ Jungo! { $cards }
jungo-at = { $cards } (card { $position })
