## Hints: plain text. With a move and a reason they must fit a pop-up of 200 characters.

button-hint = 💡 Hint
hint-text = 💡 Hint: { $move }.
hint-coming = The coach is thinking…
hint-coming-to-board = The coach is thinking. Tap { LABEL("button-hint") } again in a moment: only you will see it.
hint-failed = 💡 The coach couldn't work out a hint this time. Sorry!
refusal-no-hints = Hints are for games against computers alone, outside tournaments and the daily deal.

## The review

button-review = 🎓 Review
review-coming = The coach is going through your game…
review-coming-to-dm = The coach is going through your game. The review will come to our private chat.
review-title = 🎓 <b>Your review</b> · { $game }
review-mistakes = { $count ->
    [1] One decision lowered your chance of winning:
   *[other] These decisions cost you the most chance of winning:
}
review-no-mistakes = The coach found no mistake in your moves. Well played!
review-no-decisions = There is nothing to review: you made no move of your own where there was a choice.
review-played = Your move: { $move } → { $chance }%
review-better = Better: <b>{ $move }</b> → { $chance }%
review-estimates = The chances are estimates, made only from what you could see at the time.
review-only-last = The game was long, so only your last { $count } decisions were judged.
review-chart = Your chance of winning
review-caption = Your estimated chance before each of your decisions. The dashed line is an even share.{ $marks ->
    [0] {""}
   *[other] {" "}Numbers mark the decisions in the review.
}
review-failed = The coach couldn't review this game. Sorry! You can try the button again later.
refusal-review-players-only = A review is of your own moves, and you didn't play in this game.
