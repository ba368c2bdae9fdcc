## Missed turns and forfeits

seat-absent = 🏳 forfeited
seat-interfered = 🏳 forfeited
seat-obstructed = 🏳 forfeited
panel-warning = ⚠️ <b>Your time ran out, and a computer moved for you.</b> { $count ->
    [one] Miss the next turn too, and you forfeit.
   *[other] Miss { $count } more turns in a row, and you forfeit.
}
board-warning = ⚠️ { $name }, your time ran out, and a computer moved for you. { $count ->
    [one] Miss the next turn too, and you forfeit.
   *[other] Miss { $count } more turns in a row, and you forfeit.
}
agenda-warning = ⚠️ { $count ->
    [one] miss this turn too, and you forfeit
   *[other] { $count } more missed turns forfeit the game
}
panel-absent = 🏳 <b>You have forfeited this game,</b> as your time ran out { $count } times in a row. A computer has your seat.
board-absent = 🏳 { $name }, you have forfeited this game, as your time ran out { $count } times in a row. A computer has your seat.
panel-removed = An organiser has removed you from this table.
panel-interfered = 🏳 You have forfeited this game, as you have removed a rival.
panel-result-follows = The result will come here.
refusal-you-forfeited = You have forfeited this game, as your time ran out too often. A computer has your seat.
table-friendly = 🤝 not rated
table-day-off = 🏖 { $name } is away until { $time }, and their clock waits.
table-slowed = 🐢 This game was interrupted, so it goes on at a day a move.
table-cut-off = ⏸ I can't show the board, so the game waits for { $names }, who can get their cards by sending me /hand in private. If it is still waiting on { $time }, it ends.
table-muted-by = Whoever has muted me then forfeits: { $names }
menu-your-move = 👉 <b>Your move</b>
answer-menu = The menu is below.
leave-forfeits-rated = Leaving is a forfeit: you take the last place, and it counts in your rating.
leave-keeps-win = The others have forfeited, so the game ends, and you stay ahead of them.
result-forfeit-obstructed = 🏳 Placed last, for muting the bot: { $names }
result-forfeit-interfered = 🏳 Placed last, for removing a rival: { $names }
result-draw = 🤝 <b>A draw.</b>
result-hurried = ⌛ Time was up, so computers finished the game.
result-abandoned = The game waited too long for a move, and was closed with no result.
result-stopped-by = Stopped by { $name }.

## Stopping a game

stop-question = Stop this game? It cannot be resumed.
stop-cost = It ends with no result.
stop-cost-forfeits = The last place goes to { $names } by forfeit, and the rest share the first.
stop-stopped = The game was stopped.
stop-over = The game is over.
stop-dropped = The game was not stopped.
stop-offer = { $name } asks to stop the game. Yet to agree: { $others }
stop-offer-unasked = I can't write to { $names }. They can agree by sending me /stop in private.
stop-offer-terms = The offer is good for one round of moves, and the clocks keep running. To go without agreement, send /leave and take the last place.
stop-offer-agreed = The game was stopped by agreement.
stop-offer-declined = { $asker }, { $name } said no to stopping the game.
stop-offer-withdrawn = { $name } withdrew the offer to stop the game.
stop-offer-lapsed = This offer to stop the game has lapsed.
button-stop-now = Yes, stop the game
button-stop-agree = 🤝 Yes, stop
button-stop-withdraw = Withdraw, and play on
answer-stopped = The table is closed.
answer-not-stopped = The game goes on.
answer-agreed = You have agreed to stop. The others have yet to.
refusal-stop-lapsed = This offer to stop the game no longer stands.
refusal-stop-awaits-others = You have already said that you want to stop. The others have yet to agree.
refusal-stop-asked-already = You have just asked to stop. You can ask again after a round of moves, or /leave and take the last place.
refusal-stop-players-or-admin = Only a player at that table, or an admin, can stop the game.
