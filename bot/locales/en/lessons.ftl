button-learn = 🎓 Learn
button-learn-game = 🎓 Learn { $game }
button-guided-deal = 🎓 Guided deal
button-real-game = Play a real game
lesson-progress = 🎓 { $step } of { $steps }
lesson-done = 🎓 well played!
answer-lesson = The guided deal is below.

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
