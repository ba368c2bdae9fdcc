game-jungo = Jungo
pitch-jungo = Be the first to empty a hand that you may never reorder.
rules-box = box rules
answer-rules-jungo-basic = Basic rules: a drawn card goes into your hand.
answer-rules-jungo-box = Box rules: a drawn card may also be discarded, or played at once.
profile-jungo = 🐒 Jungo: be the first to empty a hand that you may never reorder.
# What people may type for the game, in lower case. Examples use the first.
names-jungo = jungo

## At the table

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
jungo-deck = deck { $count }
jungo-on-table = 🎯 To beat: <b>{ $cards }</b>
jungo-empty-table = 🎯 Nothing to beat: any run leads
jungo-duals-as = { $cards } as { $value }
jungo-thinking = { $name } is thinking…

jungo-log-play = { $name } plays <b>{ $cards }</b>
jungo-log-jungo = { $name } draws and calls Jungo: <b>{ $cards }</b>
jungo-log-draw = { $name } draws a card
jungo-log-pass = { $name } passes
jungo-log-take = takes { $cards }
jungo-log-discard = discards { $cards }

## What the board asks

jungo-board-turn = <b>{ $name }, your turn.</b> It begins with a number, for your longest run of it, or with Draw. It ends with Take or Discard { $rules ->
    [box] if you beat cards or drew one.
   *[basic] if you beat cards.
}
jungo-board-beaten = <b>{ $name }:</b> Take or Discard the beaten { $cards }?
jungo-board-drawn = <b>{ $name }:</b> { $rules ->
    [box] Take the drawn card, Discard it, or tap its value to play it.
   *[basic] tap Take to put the drawn card beside its matches.
}
jungo-board-taken = <b>{ $name }:</b> tap Take to put the cards beside their matches.

## What the panel asks

jungo-panel-turn = 👉 <b>Your turn.</b> Tap a card to play its whole run, or draw.
jungo-panel-must-draw = 👉 <b>Your turn.</b> Nothing of yours beats the table, so draw.
jungo-panel-beaten = 👉 You beat <b>{ $cards }</b>. Take or discard?
jungo-panel-drawn = 👉 You drew <b>{ $card }</b>. Tap the card that it goes in front of, or ▾ for the end.
jungo-panel-taken = { $count ->
    [1] 👉 Tap the card that the <b>{ $card }</b> goes in front of, or ▾ for the end.
   *[other] 👉 To place: <b>{ $cards }</b>. Mark the card that the <b>{ $card }</b> goes in front of, or ▾ for the end, then confirm below.
}

## Answers to taps

jungo-answer-hand = Your hand: { $cards }
jungo-answer-won = That was your last card!
jungo-answer-beaten = You beat { $cards }. Now tap { LABEL("jungo-take") } or { LABEL("jungo-discard") }.
jungo-answer-drawn = { $rules ->
    [box] You drew { $cards }. Tap { LABEL("jungo-take") }, { LABEL("jungo-discard") }, or its value to play it.
   *[basic] You drew { $cards }.
}
jungo-answer-taken = To place: { $cards }.

## Buttons

jungo-draw = Draw
jungo-take = Take
jungo-discard = Discard
jungo-peek = 👀 Peek
jungo-place-beside = 📥 Beside matches
jungo-place-at-end = 📥 At the end
jungo-part-of-run = ✂️ Part of a run
jungo-law = ⚡ Jungo!

## Refusals

refusal-no-such-place = Your hand has no such place.
refusal-no-such-value = You have no { $value }. Tap { LABEL("jungo-peek") } to see your hand.
refusal-not-the-drawn-value = The card you drew is not a { $value }.
refusal-not-a-combination = Those cards don't share a value.
refusal-too-weak = That doesn't beat the table. It takes more cards, or as many of a higher value.
refusal-must-play = There is nothing left to draw and the table is empty, so you must play.
refusal-box-rules-only = Under the basic rules a drawn card goes into your hand.
refusal-step-turn = First play a combination, or draw.
refusal-step-beaten = First tap { LABEL("jungo-take") } or { LABEL("jungo-discard") } for the cards you beat.
refusal-step-drawn = First settle the card you drew.
refusal-step-taken = First place the cards you took.

## Rules

rules-more-jungo = Box rules, playing in a group ›
rules-page-jungo =
    Empty your hand first. <b>You may never reorder it.</b>

    On your turn, play or draw.

    <b>Play</b> one card, or neighbours of one value, to beat the table. More cards always win: <code>2 2 2</code> beats <code>7 7</code>. With as many, the higher value wins. A dual card like <code>5|6</code> is either value.

    The gap in your hand closes. <b>Take</b> the cards you beat and put them anywhere, or <b>discard</b> them.

    <b>Draw</b> a card, even if you could play, and put it anywhere.

    If nobody beats your cards by your next turn, the table clears and you lead.
rules-page-jungo-more =
    <b>Box rules</b> 📜 can be chosen before the deal. A card that you have just drawn may also be discarded, or played at once, alone or with a run of its value, if that beats the table.

    <b>In a group</b> you can play on the board:
    • <b>Peek</b> shows your hand to you alone.
    • <b>1 to 8</b> plays your longest run of that value.
    • <b>Draw</b> and <b>Take</b> put cards beside their matches.

    To choose exact cards and places, tap <b>My hand</b> and play in our private chat.

    When someone goes out, the rest are placed by fewest cards.

## The guided deal

lesson-jungo-1 = Empty your hand to win. You can't reorder it, so the 7 keeps your 3s apart. A higher card beats the 2: play the <b>7</b>.
lesson-jungo-1-hint = That's allowed, but your 3s would stay apart. Play the 7 that lies between them.
lesson-jungo-2 = The gap closed, and your 3s are now a run: they can be played together. The beaten 2 matches nothing of yours, so <b>Discard</b> it.
lesson-jungo-2-hint = You may, but a lone 2 is one more card to get rid of. Discard it.
lesson-jungo-3 = Against as many cards you need a higher value, and 3 3 is lower than 8 8. <b>Draw</b>: you may do that on any turn.
lesson-jungo-3-hint = Nothing of yours beats 8 8 yet. Tap Draw.
lesson-jungo-4 = A dual card! It counts as a 3 or a 4. A new card goes wherever you like: put it <b>beside your 3s</b>.
lesson-jungo-4-hint = You may put it there, but the 5 would cut it off from your 3s. Choose a place next to a 3.
lesson-jungo-5 = Nobody beat 8 8, so the table cleared and Owl led 5 5. More cards always beat higher ones: play <b>all three 3s</b>.
lesson-jungo-5-hint = You may draw, but there's no need: three low cards beat two high ones. Play your 3s.
lesson-jungo-6 = These two match your last card, and a long run is hard to beat. <b>Take</b> them.
lesson-jungo-6-hint = You may, but a lone 5 is easy to block, and 5 5 5 is not. Take them.
lesson-jungo-7 = Owl couldn't beat three cards, so you lead. Play <b>5 5 5</b> and win!
lesson-jungo-7-hint = No need: play 5 5 5, and your hand is empty.
lesson-jungo-end =
    🏆 <b>Your hand is empty: you win!</b>
    That's the whole game: close gaps, build runs, go out first. A real hand has 8 or 10 cards.

## The coach

move-play = play { $cards }
move-play-at = play { $cards } from card { $position }
move-jungo = call Jungo with { $cards }
move-jungo-at = call Jungo with { $cards } from card { $position }
move-draw = draw a card
move-take = take { $cards }
move-discard = discard { $cards }
move-place-first = put the { $card } at the left end
move-place-last = put the { $card } at the right end
move-place-between = put the { $card } between { $left } and { $right }
move-place-at = put the { $card } between { $left } and { $right }, as card { $position }
situation-jungo = Your hand: { $cards }
situation-jungo-table = To beat: { $cards }
review-at-jungo = Turn { $turn }
review-chart-jungo = turn
jungo-panel-picking-turn = 👉 Mark the cards to play, then confirm below.
jungo-panel-picking-drawn = 👉 Mark the cards to play with your drawn <b>{ $card }</b>, if any, then confirm below.
jungo-by-hand = Place…
jungo-put-here = Put here
jungo-play = Play
jungo-as = as { $value }
daily-score-jungo = { $count ->
    [0] { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
   *[other] { jungo-cards-left }
}
