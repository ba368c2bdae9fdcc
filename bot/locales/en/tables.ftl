game-in-text = { $game }
rules-basic = basic
level-random = random
level-easy = easy
level-medium = medium
level-hard = hard
computer-name = { $name }
seat-timed-out = ⌛ timed out
seat-left = 🚪 left
seat-removed = 🚪 removed
series-game = game { $number }
duration-seconds = { $count } s
duration-minutes = { $count } min
duration-hours = { $count } h
page-back = ‹ Back

## Buttons

button-join = ➕ Join
button-leave = 🚪 Leave
button-add-computer = Add computer
button-remove-computer = Remove one
button-start = ▶️ Start
button-my-hand = 🃏 My hand
button-table-rules = 📖 Rules
button-rematch = 🔁 Rematch
button-new-table = Open a new table
button-next-game = 🔔 Tell me about the next game
button-mute = 🔕 Mute: play on the board
button-unmute = 🔔 Show my cards here

## The lobby

lobby-players = <b>Players</b> ({ $count } of { $most })
lobby-invited = Tap Join to stay: { $names }
lobby-needs-players = Wait for a friend, or add a computer.
lobby-ready = Tap Start when everyone is in.
lobby-expired = Nobody started this game, so the table was closed.
lobby-stopped = The table was closed.
lobby-deserted = Everyone left, so the table was closed.
lobby-failed = Something went wrong on our side, and the table was closed.
answer-joined = You're in.
answer-computer-added = { $name } sits down.
answer-computer-removed = A computer gets up.
answer-turn-time = A turn now lasts { $time }.
answer-level = Computers now play at { $level }.
answer-started = The cards are dealt.
answer-opened = The table is open.
answer-rematch = You're in the rematch. Its lobby is below.
answer-following = I'll write to you when a table opens here, at most once in { $hours } hours. Each message has a button that ends this.
following-confirmed = 🔔 I'll write to you here when a table opens in that group, at most once in { $hours } hours. Each message has a button that ends this.
button-unfollow = 🔕 Stop telling me
answer-unfollowed = I won't tell you about that group's tables any more. To start again, tap 🔔 under a result there.
next-game-open = A table of { $game } has just opened in <b>{ $chat }</b>. Go there to join.

## At the table

table-clock = ⏱ { $time } a turn
table-deadline = ⏱ Move by { $time }
table-hash =
    🔒 The shuffle was fixed before the first move. The game's export will hold its seed, whose SHA-256 is:
    <code>{ $hash }</code>
table-event-round = tournament, round { $round }
table-hurried = ⌛ Time is up. Computers are finishing the game.
panel-left = You left this table.
panel-muted = Muted. Play on the group's board; I won't send your cards here.
panel-in-lobby = You're seated. Your cards will come here when the game starts.
answer-left = You left the table.
answer-muted = Muted. You'll play on the group's board.
answer-panel = Your cards are below.

## The result

result-over = game over
result-winner = { $count ->
    [1] 🏆 <b>{ $names } wins!</b>
   *[other] 🏆 <b>Shared first place: { $names }</b>
}
result-series = Wins in this series: { $score }
result-forfeited = The game ended by forfeit.
result-stopped = The game was stopped, with no result.
result-stopped-early = The game was stopped. Whoever forfeited is placed last, and the rest are level.
result-no-winner = <b>Nobody wins.</b>
result-forfeit-left = 🏳 Placed last for leaving: { $names }
result-forfeit-absent = 🏳 Placed last, for running out of time: { $names }
result-unrated-friendly = Not rated: it was a friendly game.
result-unrated-removed = Not rated: an organiser removed a player.
result-unrated-rewound = The game is not rated: it was brought back from an earlier copy, so its cards may have been known.
result-unrated-unshown = The game is not rated: I could not show a player their turn.
result-unrated-nobody-moved = The game is not rated: nobody made a move of their own.
result-unrated-all-forfeited = The game is not rated: every person forfeited.
result-deserted = Everyone left, so the game ended with no result.
result-failed = Something went wrong on our side. The game ended, and is not rated.

## Menus

menu-which-game = What shall we play?
menu-which-to-leave = Which table do you want to leave?
menu-which-to-stop = Which table should be closed?
menu-other-topic = No game is going in this topic. I have posted the board afresh in its own.
menu-my-games = <b>Your games</b>
menu-in-lobby = Not started yet
menu-waits-for-others = Waiting for the others
menu-waits-for-you = 👉 <b>Your move</b>, by { $time }
menu-no-games = You have no game going. Shall we start one?
menu-only-inline = The table here is in a message that a player sent, and I cannot post that again. Scroll up to it, or send me /hand in private.
menu-no-tables = No game is going here. Shall we start one?
short-seconds = { $count }s
short-minutes = { $count }m
short-hours = { $count }h
button-another-table = Open another table
button-leave-yes = 🏳 Yes, leave
button-leave-no = No, play on
lobby-opener-starts = { $name } starts the game when everyone is in.
answer-already-open = A table for this game is already open. It is below.
answer-staying = You play on.
answer-confirm = Please confirm in the message.
leave-question = { $name }, leave this game? You cannot come back to it.
leave-forfeits = Leaving is a forfeit: you take the last place.
leave-ends = The game ends with no result.
leave-done = { $name } left the game.
leave-dropped = { $name } did not leave.
result-rating = rating { $rating } (<b>{ $change }</b>)
result-forfeit-removed = 🏳 Placed last, as an organiser removed them: { $names }
result-unrated-alone = Not rated: it takes two people.
