arena-title = Arena
command-arena = Open a drop-in arena, for organisers
arena-format = Games at tables of 3 to 5 follow one another for <b>{ $time }</b>. You can join late and take breaks.
arena-scoring = First place scores { $win } and last place 0, with the others evenly between.
arena-clocks = ⏱ { $turn } a turn. Computers finish any game that is still going at the end.
arena-open = Anyone can still join.
arena-closed = The last games are being played.
arena-ends = 🏁 The arena ends by { $time }.
arena-standing = In the arena: place <b>{ $place }</b> of { $players }. Points: <b>{ $points }</b>.
table-in-arena = arena
table-arena-standing = arena: place { $place }, points: { $points }
table-arena-practice = arena: practice for no points, until rivals are free
crosstable-first-places = Wins
crosstable-played = Games
wizard-length = For how long?
option-length = ⏳ Length: { $value }
option-length-question = { wizard-length }
button-arena-new = 🗓 Open an arena
button-arena-break = ☕ Take a break
button-arena-back = ▶️ Back to play

## A player between games

arena-playing = You have a game going. /hand shows it.
arena-waiting = You are in line for your next game, which will come here.
arena-break-next = ☕ Your break begins after this game.
arena-on-break = ☕ <b>You are on a break</b>, and get no games until you come back.
arena-done = Too little time is left for another game. The results come when the last ones end.
answer-arena-entered = You're in. Your games will come to our private chat.
answer-arena-break-next = Your break begins after this game.
answer-arena-on-break = You are on a break. It lasts at least a minute.
answer-arena-back = Welcome back!

## Refusals

refusal-arena-length = An arena lasts from { $least } to { $most } minutes. For example: /arena { GAME(1) } 90
refusal-arena-two-lengths = I read two lengths, and need one. To name a start as well: /arena { GAME(1) } in 10m for 1h
refusal-arena-word-unclear = I don't understand “{ $word }”. Try /arena { GAME(1) } 30m, or /arena { GAME(0) } friday 20:00 for 1h, or /arena alone for buttons.
refusal-arena-no-duels = An arena is played at tables of 3 to 5. For duels, use /tournament.
refusal-arena-exists = Such an arena is open here already. /tournaments finds it.
refusal-too-many-arenas = This chat already has { $most } arenas. Cancel one first: /tournaments.
refusal-arena-closed = Too little time is left, so the arena deals no more games.
refusal-arena-out = You are out of this arena, and can't come back.
refusal-arena-already-entered = You're in already. Your games come to our private chat.
refusal-arena-not-entered = You aren't playing in this arena. To enter, tap { LABEL("button-join") } under its message in the group.
refusal-arena-no-hand = { answer-event-no-table }

## In place of a tournament's words

ask-arena-start = Start the arena now? People can still join after that.
event-check-in-open-in-arena = 🔔 <b>Check-in is open.</b> Those with ✅ get the first games, and the rest can come in later. Joining now checks you in.
entrant-check-in-in-arena = 🔔 <b>Check in now</b> to get one of the first games.
ask-progress-in-arena = { $done } of { $games } min played
event-games-played-in-arena = Time played: { $played } of { $games } min.
ask-ending-in-arena = { $outcome ->
    [medals] Finished games stand, and the rest are stopped. Two thirds of the time have passed, so medals are given.
    [results] Finished games stand, and the rest are stopped. Under two thirds of the time have passed, so there are no medals or title.
   *[nothing] No game is finished, so it will have no result.
}
ask-own-ending-in-arena = As you play in it, you forfeit any game that you are in, and get no medal, title or season points.
ask-removal-in-arena = { $stage ->
    [started] Withdraw { $name }? They keep their points, and forfeit any game that they are in. They can't come back, and the group is told who did it.
   *[other] { ask-removal }
}
ask-own-removal-in-arena = As you play in it, you forfeit any game that you are playing with them now, and get no medal, title or season points.
ask-withdraw-in-arena = Withdraw for good? You keep your points, forfeit any game that you are in, and can't come back. To rest for a while, tap { LABEL("button-arena-break") } instead.
bulletin-rivals-win-in-arena = The points that they have won stand.
bulletin-your-win-in-arena = They have forfeited the game at your table.
bulletin-remover-plays-in-arena = { $by } plays too, and so gets no medal or title.

## The same as a tournament's

arena-withdrew = { event-withdrew }
arena-called-off = { event-called-off }
arena-missed = { event-missed }
arena-skipped = { event-skipped }
arena-cancelled = { event-cancelled }
arena-aborted = { event-cancelled }
arena-failed = { event-failed }
answer-arena-waiting = { answer-event-waiting }
answer-arena-left = { answer-event-left }
button-arena-start = { button-event-start }
button-arena-open = { button-event-open }
button-arena-skip = { button-event-skip }
button-arena-abort = { button-event-abort }
button-arena-cancel = { button-event-cancel }
refusal-arena-over = { refusal-event-over }
refusal-arena-started = { refusal-event-started }
refusal-arena-join-in-group = { refusal-event-join-in-group }
refusal-arena-table = { refusal-event-table }
