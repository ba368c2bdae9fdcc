button-replay = 🎞 Replay
refusal-replay-players-only = Only those who played this game can replay it.
refusal-review-gone = This review has expired. Open the replay again for a new one.

## The replay. Chances are percentages.

app-replay = Replay
app-replay-view = Whose cards to show
app-replay-open = All hands open
app-replay-as-you = As you saw it
app-replay-as = As { $name } saw it
app-replay-back = Step back
app-replay-on = Step forward
app-replay-timeline = Timeline
app-replay-thinking = The coach is going through your game…
app-replay-unreviewed = The coach has no review of this game yet.
app-replay-review = Review
app-replay-found = { $count ->
    [0] The coach found no mistake in your moves.
    [one] The coach has marked one mistake on the graph of your chances.
   *[other] The coach has marked { $count } mistakes on the graph of your chances.
}
app-replay-how = Step through the game, or drag along the line below.
app-replay-played = You: { $move }
app-replay-better = Better: { $move }
app-replay-sound = Your move here was sound.
app-replay-slip = Your move here was a small slip.
app-replay-chance = Your chance of winning: { $chance }%
app-replay-percent = { $chance }%
app-replay-next-mistake = Next mistake
app-replay-try-all = Try your mistakes

## Trying a mistake again. $move is the coach's, $best its chance, and $played that of the move made in the game.

try-title = Mistake { $number } of { $count }
try-best = Right! Your chance is { $chance }%, up from { $played }% in the game.
# It gives no chance: a move that belongs to a sound mix can have a lower estimate than the mistake.
try-sound = Right, that is sound too. The coach would { $move }.
try-answer = The coach would { $move }: { $chance }%, against { $played }% in the game.
try-wrong = That leaves you { $chance }%, and you can have { $best }%.
try-same = As in the game: { $chance }%. You can have { $best }%.
app-try = Try again
app-try-task = You went wrong here. Find a better move.
app-try-answer = Show the answer
app-try-done = Done
app-try-rival = Rival { $number }
