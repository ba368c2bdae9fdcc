game-jungo = Jungo
game-geier = Hol's der Geier
pitch-jungo = Be the first to empty a hand that you may never reorder.
pitch-geier = Bid in secret for prizes. Equal bids cancel.
rules-basic = basic
rules-box = box rules
level-random = random
level-easy = easy
level-medium = medium
level-hard = hard
computer-name = { $name }
seat-away = (away, a computer plays)
seat-timed-out = (out of time, a computer moved)
seat-left = (left, a computer plays)
series-game = game { $number }
duration-seconds = { $count } s
duration-minutes = { $count } min
duration-hours = { $count } h
page-more = More ›
page-back = ‹ Back

## Buttons

button-join = ➕ Join
button-leave = 🚪 Leave
button-add-computer = 🤖 Add computer
button-remove-computer = ➖ Remove one
button-start = ▶️ Start
button-my-hand = 🃏 My hand
button-table-rules = 📖 Rules
button-rematch = 🔁 Rematch
button-new-table = Open a new table
button-next-game = 🔔 Tell me about the next game
button-replace = 🤖 Replace { $name }
button-mute = 🔕 Mute here
button-unmute = 🔔 Show my cards here
button-back = 🙋 I'm back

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
answer-rules-basic = Basic rules: a drawn card goes into your hand.
answer-rules-box = Box rules: a drawn card may also be discarded, or played at once.
answer-started = The cards are dealt.
answer-opened = The table is open.
answer-rematch = You're in the rematch. Its lobby is below.
answer-watching = I'll send you one message when a table opens here.
watching-confirmed = 🔔 I'll write to you here, once, when the next table opens in that group.
next-game-open = A table of { $game } has just opened in <b>{ $chat }</b>. Go there to join.

## At the table

table-clock = ⏱ { $time } a turn
table-deadline = ⏱ Move by { $time }
table-hash = 🔒 Shuffle hash: <code>{ $hash }</code>
table-event-round = tournament, round { $round }
table-hurried = ⌛ Time is up for this round. Computers are finishing the game.
panel-left = You left this table.
panel-muted = Muted. Play on the group's board; I won't send your cards here.
panel-away = 💤 <b>A computer is playing for you.</b> Tap any button to take your seat back.
panel-in-lobby = You're seated. Your cards will come here when the game starts.
answer-left = You left the table.
answer-back = Welcome back: the seat is yours again.
answer-replaced = A computer plays for { $name } until they tap again.
answer-muted = Muted. You'll play on the group's board.
answer-panel = Your cards are below.
answer-stopped = The table is closed.

## The result

result-over = game over
result-winner = { $count ->
    [1] 🏆 <b>{ $names } wins!</b>
   *[other] 🏆 <b>Shared first place: { $names }</b>
}
result-series = Wins in this series: { $score }
result-seed =
    🔓 Seed: <code>{ $seed }</code>
    Its SHA-256 is the hash shown at the deal: <code>{ $hash }</code>
result-forfeited = The game ended by forfeit.
result-stopped = The game was stopped, with no result.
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
menu-no-tables = No game is going here. Shall we start one?
