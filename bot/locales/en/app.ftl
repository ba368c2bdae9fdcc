## The page. Only the names of buttons that act at a table may begin with Bid, Play, Draw, Take, Discard or Rematch.

app-title = Igroteka
app-outside = This table opens inside Telegram. Go to your chat with the bot, and tap the button beside the message field.
app-connecting = Connecting…
app-broken = The table could not be shown. You can play on in the chat.
app-reload = Try again
app-close = Close

## The first screen

app-my-games = Your games
app-new-game = New game
app-start-computers = Play with computers
app-start-daily = Daily deal
app-game-state = { $state ->
    [turn] Your move
    [lobby] Not started
   *[waiting] Waiting
}

## The lobby

app-option-level = Computers' level
app-option-ruleset = Rules
app-option-pace = Time for a turn

## At the table

app-menu = Menu
app-history = Last turns
app-hint = Hint
app-shuffle = Fair shuffle
app-shuffle-text = The shuffle was fixed before the first move. The finished game's export holds its seed, whose SHA-256 is:
app-watching = You are watching
app-players = Players
app-you = You
app-level = computer, { $level ->
    [easy] easy
    [hard] hard
   *[medium] medium
}
app-wins = { $count ->
    [one] { $count } win
   *[other] { $count } wins
}
app-seat-awaited = to move
app-seat-out = forfeited
app-move-by = Move by { $time }
app-stop-offer = There is an offer to stop
app-time-low = Your time is running out.

## The result

app-result-over = Game over
app-result-draw = It's a draw
app-result-you-win = You win!
app-result-winner = { $count ->
    [1] { $names } wins!
   *[other] Shared first place: { $names }
}
app-place = Place { $place }
app-rating = rating { $rating }
app-show-table = See the table
app-show-result = Show the result
app-next-game = Your next game has begun.
