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
jungo-one-card = the { $card }
jungo-known = took { $count ->
    [1] the { $cards }
   *[other] { $cards }
}
jungo-deck = deck { $count }
jungo-box-rules = box rules
jungo-on-table = 🎯 To beat: <b>{ $cards }</b>
jungo-empty-table = 🎯 Nothing to beat: play what you like
jungo-duals-as = { $cards } as { $value }
jungo-thinking = { $name } is thinking…

jungo-log-play = { $name } plays <b>{ $cards }</b>
jungo-log-jungo = { $name } draws and calls Jungo: <b>{ $cards }</b>
jungo-log-draw = { $name } draws a card
jungo-log-pass = { $name } passes
jungo-log-take = takes { $cards }
jungo-log-discard = discards { $cards }

## What the board asks

jungo-board-turn = <b>{ $name }, your turn.</b> Tap { LABEL("jungo-peek") } to see your cards. Then tap a number to play it, or { LABEL("jungo-draw") }.
jungo-board-beaten = <b>{ $name }:</b> Take or Discard the beaten { $cards }?
jungo-board-drawn = <b>{ $name }:</b> { $rules ->
    [box] Take or Discard the card you drew. If it can beat the table, its number plays it at once: that is calling Jungo.
   *[basic] place the card you drew. Take puts it beside its matches.
}
jungo-board-taken = <b>{ $name }:</b> place the cards you took. Take puts them beside their matches.

## What the panel asks

jungo-panel-turn = 👉 <b>Your turn.</b> Tap a card to play its whole run, or draw.
jungo-panel-must-draw = 👉 <b>Your turn.</b> Nothing of yours beats the table, so draw.
jungo-panel-picking-turn = 👉 Mark the first and the last card to play, then tap { LABEL("jungo-play") } or their value.
jungo-panel-beaten = 👉 You beat <b>{ $cards }</b>. Take or discard?
jungo-panel-drawn = 👉 You drew <b>{ $card }</b>. Tap the card that it goes in front of, or ▾ for the end.
jungo-panel-may-call = ⚡ Or tap <b>{ LABEL("jungo-law") }</b> to play it at once, with any run of its value.
jungo-panel-picking-drawn = 👉 Mark the cards to play with your drawn <b>{ $card }</b>, if any, then tap { LABEL("jungo-play") } or their value.
jungo-panel-taken = { $count ->
    [1] 👉 Tap the card that the <b>{ $card }</b> goes in front of, or ▾ for the end.
   *[other] 👉 To place: <b>{ $cards }</b>. Mark the card that the <b>{ $card }</b> goes in front of, or ▾ for the end, then tap { LABEL("jungo-put-here") }.
}

## Answers to taps

jungo-answer-hand = Your hand: { $cards }
jungo-answer-plays = { $value } plays { $cards }
jungo-answer-brackets = Brackets show which cards a number plays.
jungo-answer-won = That was your last card!
jungo-answer-beaten = You beat { $cards }. Now tap { LABEL("jungo-take") } or { LABEL("jungo-discard") }.
jungo-answer-drawn = You drew { $cards }. Now tap { LABEL("jungo-take") }{ $rules ->
    [box] {" "}or { LABEL("jungo-discard") }.
   *[basic] {"."}
}
jungo-answer-may-call = You drew { $cards }. Tap its number to call Jungo, which plays it at once with your run of it. Or tap { LABEL("jungo-take") } or { LABEL("jungo-discard") }.
jungo-answer-taken = To place: { $cards }. Now tap { LABEL("jungo-take") }.
jungo-said-play = You played { $cards }.
jungo-said-draw = You drew { $cards }.
jungo-said-pass = There is nothing left to draw, so you pass.
jungo-said-take = You took { $cards }.
jungo-said-discard = You discarded { $cards }.
jungo-said-place = You put { $cards } in your hand.
jungo-said-placed-all = The cards are in your hand.
jungo-said-marked = Marked: { $cards }
jungo-said-unmarked-turn = Nothing is marked. Tap the first and the last card to play.
jungo-said-unmarked-drawn = Nothing is marked, so { LABEL("jungo-play") } plays the { $card } alone.
jungo-said-back-turn = A card plays its whole run again.
jungo-said-back-drawn = Place the { $card }, or discard it.
jungo-said-placing = Tap the card that the { $card } goes in front of.
jungo-said-gap = Marked: { $cards }. Now tap { LABEL("jungo-put-here") }.

## Buttons

jungo-draw = Draw
jungo-take = Take
jungo-discard = Discard
jungo-peek = 👀 Peek
jungo-place-beside = 📥 Beside matches
jungo-place-at-end = 📥 At the end
jungo-part-of-run = ✂️ Part of a run
jungo-law = ⚡ Jungo!
jungo-by-hand = Place…
jungo-put-here = Put here
jungo-play = Play
jungo-as = as { $value }

## Refusals

refusal-no-such-place = Your hand has no such place.
refusal-panel-behind = Your screen is a step behind, so nothing was played. Tap again when it has caught up.
refusal-choose-value = The marked cards can be played as either value. Choose one when its button appears.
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
    <b>Box rules</b> 📜 can be chosen before the deal. A card that you have just drawn may also be discarded, or played at once, alone or with a run of its value, if that beats the table. That is calling <b>Jungo!</b>

    <b>In a group</b> you can play on the board:
    • <b>Peek</b> shows your hand to you alone.
    • <b>1 to 8</b> plays your longest run of that value.
    • <b>Draw</b> and <b>Take</b> put cards beside their matches.

    To choose exact cards and places, tap <b>My hand</b> and play in our private chat.

    When someone goes out, the rest are placed by fewest cards.

rules-more-jungo-in-app = Box rules, playing at this table ›
rules-page-jungo-more-in-app =
    <b>Box rules</b> 📜 can be chosen before the deal. A card that you have just drawn may also be discarded, or played at once, alone or with a run of its value, if that beats the table. That is calling <b>Jungo!</b>

    <b>At this table:</b>
    • Tap a card to choose its run. The choices above your hand play a part of it.
    • To move a new card, drag it or tap its place.
    • Tap the discards to see the spent and known cards.

    When someone goes out, the rest are placed by fewest cards.

## The guided deal

lesson-jungo-1 = The buttons below are your hand: empty it to win. You can't reorder it, so the 7 keeps your 3s apart. A higher card beats the 2: play the <b>7</b>.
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
move-jungo = call Jungo with { $cards }
move-draw = draw a card
move-take = take { $cards }
move-discard = discard { $cards }
move-place = put the { $card } here
situation-jungo = Your hand: { $cards }
situation-jungo-table = To beat: { $cards }
review-at-jungo = Turn { $turn }
review-chart-jungo = turn
daily-score-jungo = { $count ->
    [0] { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
   *[other] { jungo-cards-left }
}
