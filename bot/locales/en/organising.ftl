## Lists

events-legend = ⚙️ manages one, and 📣 brings its message down here.
events-way-out = Which one do you want to leave?
button-league-new = 🗓 Open a league

## The card

button-event-options = 🎛 Options
button-event-open = 📣 Open sign-up now
button-event-time = 🗓 Change time
button-event-skip = ⏭ Skip this date
button-event-remove = ➖ Remove a player
button-event-abort = ⏹ End it early
button-event-cancel = { $repeats ->
    [yes] 🗑 Cancel this series
   *[no] 🗑 Cancel the tournament
}
button-league-start = { button-event-start }
button-league-cancel = 🗑 Cancel the league
button-league-end = ⏹ End it early
button-name = ✏️ Name it
button-rename = ✏️ Rename
name-question = ↩️ <b>Reply to this message</b> with the name, in up to { $most } characters. A message that isn't a reply won't count.
removal-whom = Whom shall I take out?
league-start-moved = ✅ The start is moved.

## Options

options-which = What do you want to change?
option-turn = ⏱ Time for a turn: { $value }
option-turn-question = How long does a player have for each turn? Rounds grow longer to match.
option-tables = 👥 Tables: { $value }
option-tables-question = How many play at one table? With “auto” I choose by the game and the number of players.
option-level = 🤖 New computers: { $value }
option-level-question = How well should the computers play that are added from now on?
option-sign-up = 📣 Sign-up: { $value }
option-sign-up-question = When does sign-up open for the later dates? “Early” means as soon as the one before has ended.
sign-up-usual = { $time } ahead
sign-up-early = early
option-pace = ⏱ Time for a move: { $value }
option-pace-question = How long does a player have for each move?
option-repeats = 🔁 Held: { $value }
option-repeats-question = Is it held once, or as a season? In a season, sign-up for the next league opens when this one ends, and their points add up.
league-repeat-once = once
league-repeat-season = as a season

## Questions

button-event-no = No
ask-progress = { league-progress }, not counting forfeits
ask-event-start = Start the tournament now? { $phase ->
    [check-in] Only those who have checked in will play.
   *[other] Everyone on the list plays, and nobody else can join.
}
ask-start-empty = Start the tournament now? Nobody has joined, so I first call for players for { $time }. If nobody comes, it keeps its own time.
ask-computers-fill = Computers fill the empty seats.
ask-date-used-up = If it starts now, that uses up its date, { $time }: there will be no tournament then.
ask-next = The next one is on { $time }.
ask-event-open = Announce it and open sign-up now? That can't be taken back.{ $repeats ->
    [yes] {" "}Sign-up for each later date will open as soon as the one before has ended, until you change that under { LABEL("button-event-options") }.
   *[no] {""}
}
ask-event-resume = Resume the tournament now? Unfinished games are dealt again. I call the players in private, and the clocks wait up to { $time } for them.
ask-event-skip = Skip the tournament of { $time }? It won't be held.
ask-event-end = End the tournament now? That can't be undone.
ask-event-cancel = { $repeats ->
    [yes] Cancel this tournament and all its later dates? Past results and the group's other tournaments stay.
   *[no] Cancel this tournament? That can't be undone.
}
ask-list-dropped = Its list of players is dropped, and I tell them.
ask-ending = { $outcome ->
    [medals] Finished games stand, and the rest are not played. Two thirds are played, so medals are given.
    [results] Finished games stand, and the rest are not played. Under two thirds are played, so there are no medals or title.
   *[nothing] No game is finished, so it will have no result.
}
ask-own-ending = As you play in it, you forfeit your remaining games, and get no medal, title or season points from it.
ask-league-start = Start the league now, and not on { $time }? All its games begin, and nobody else can enter.
ask-league-cancel = Cancel this league? That can't be undone.
ask-league-end = End the league now? That can't be undone.
ask-league-last = No league will follow it.
ask-removal = { $stage ->
    [started] Withdraw { $name }? Their finished games stand, and the rest become their rivals' wins. They can't come back, and the group is told who did it.
    [full] Take { $name } off the list? Their place goes to the first on the waiting list, and I tell them both.
   *[open] Take { $name } off the list? I tell them, and they can join again until the start.
}
ask-own-removal = As you play in it, you forfeit any game that you are playing with them now. You get no win against them, and no medal, title or season points.
ask-withdraw = Withdraw for good? You forfeit all your unfinished games, and can't come back. The games that you have played stand.
ask-leave-list = Take your name off the list? { $followed ->
    [yes] Your place goes to whoever waits next. If you join again, you'll be last on the waiting list.
   *[no] You can join again until the start.
}
ask-days-off = { $count ->
    [one] Take 1 day off
   *[other] Take { $count } days off
}, from now? Your clocks stop, your rivals are told, and the league may end that much later. It can't be taken back, and you will have { $left } left.

## Answers to taps

answer-below = It is coming below.
answer-page = One moment…
answer-back = Going back.
answer-closed = Closed.
answer-choose = Choose in the message.
answer-confirm-in-private = Someone would get your place, so please confirm in our private chat.
answer-asked-again = Things have changed since I asked, so I have done nothing. Please read the question again.
answer-name = Reply to the message with the name.
answer-not-a-day = Tap the number of a day.
answer-days-off = Your days off have begun.
answer-event-ended = { $action ->
    [skip] That date is skipped.
    [cancel] The tournament is cancelled.
   *[abort] The tournament has ended.
}
answer-league-ended = { $action ->
    [cancel] The league is cancelled.
   *[end] The league has ended.
}
refusal-sign-up-open = Sign-up is open already.
refusal-league-started = This league has already started.
refusal-league-start-past = That time has passed. Choose a later one.
