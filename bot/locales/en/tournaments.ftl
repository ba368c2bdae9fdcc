event-title = Tournament
event-decimal-mark = .
event-in = in { $time }
event-days = { $count } days
event-under-way = ▶️ Under way now
event-repeats = 🔁 Every { $day ->
    [day0] Monday
    [day1] Tuesday
    [day2] Wednesday
    [day3] Thursday
    [day4] Friday
    [day5] Saturday
    [day6] Sunday
   *[daily] day
} at { $time }
event-format = Everyone meets everyone, { $tables ->
    [duel] one against one
   *[group] at tables of 3 to 5
}.
event-outlook = With { $players } players: { $rounds ->
    [one] { $rounds } round
   *[other] { $rounds } rounds
}, about { $time }.
event-clocks = ⏱ { $turn } a turn, at most { $cap } a round
event-entrants = Players: { $count }

## Buttons

button-event-check-in = ✅ Check in
button-event-start = ▶️ Start now
button-event-manage = ⚙️ Manage
button-event-show = 📣 Show
button-event-new = 🗓 Schedule a tournament
button-event-time = 🗓 Change time
button-event-skip = ⏭ Skip this one
button-event-remove = ➖ Remove a player
button-event-abort = ⏹ Abort
button-event-cancel = 🗑 Cancel it
button-event-delete = 🗑 Delete schedule
button-event-yes = Yes, do it
button-event-season = 📊 Season
button-event-tables = { $tables ->
    [duel] 1 on 1
    [group] 3 to 5
   *[auto] auto
}
button-event-withdraw = 🏳 Withdraw
button-event-withdraw-yes = Yes, withdraw
button-event-play-on = Play on

## The wizard

wizard-title = 🏆 <b>A new tournament</b>
wizard-move = 🗓 <b>A new time for the tournament</b>
wizard-move-hint = “Every day” and “Every week” set a new schedule. The others move this one tournament.
wizard-game = Which game?
wizard-days = When?
wizard-weekday = On which day?
wizard-hour = At what hour ({ $zone } time)?
wizard-minute = At what time exactly ({ $zone } time)?
wizard-or-type = You can also type it: <code>/tournament@{ $bot } jungo every friday 20:00</code>
wizard-in = In { $time }
wizard-days-choice = { $choice ->
    [today] Today
    [tomorrow] Tomorrow
    [weekday] Another day
    [daily] Every day
   *[weekly] Every week
}
wizard-weekday-choice = { $choice ->
    [day0] Mon
    [day1] Tue
    [day2] Wed
    [day3] Thu
    [day4] Fri
    [day5] Sat
   *[day6] Sun
}

## In the group

event-scheduled = ✅ Scheduled.
event-moved = ✅ The time is changed.
event-to-be-announced = I'll announce it here { $time } before the start, and then anyone can join.
event-options = <i>The last three rows set the time for a turn, the size of the tables, and the level of new computers.</i>
event-invite = Tap Join to play. Check-in opens { $time } before the start, and the games are in your private chat with me.
event-check-in-open = 🔔 <b>Check-in is open.</b> Only those with ✅ will play. Joining now checks you in.
event-starting = The first round is being dealt. Your cards will come to your private chat with me.
event-round-of = Round { $round } of { $rounds }
event-playing = The games are on, in your private chats with me.
event-pause = The round is over. The next one starts shortly.
event-bye = ☕ { $name } sits this round out
event-standings = <b>Standings</b>
event-struck = not ranked
event-final = Final results
event-next = 🗓 The next one: { $time }
event-called-off = Nobody checked in, so the tournament is called off.
event-missed = { $count ->
    [1] I was offline at the start, so this tournament was skipped. Sorry!
   *[other] I was offline for a long time, so { $count } tournaments were skipped. Sorry!
}
event-interrupted = I was offline for over an hour, so this tournament has ended with no result.{ $count ->
    [0] {""}
    [1] {" "}The one after it was skipped.
   *[other] {" "}The { $count } after it were skipped.
} Sorry!
event-skipped = An admin has skipped this tournament.
event-aborted = An admin has aborted this tournament. It has no result.
event-cancelled = An admin has cancelled this tournament.
event-failed = Something went wrong on our side, and this tournament has ended with no result. Sorry!
event-confirm-aborted = Stop all its games and end it with no result?{ $repeats ->
    [yes] {" "}The schedule and the season stay.
   *[no] {""}
}
event-confirm-cancelled = { $repeats ->
    [yes] Cancel this tournament and all that follow? Past results stay.
   *[no] Cancel this tournament?
}
event-whom-to-remove = Whom shall I take off the list?
event-whom-to-withdraw = Whom shall I withdraw? They forfeit the rest of their games, and it can't be undone.
event-way-out = To leave this tournament, tap below.
events-title = 🏆 <b>Tournaments</b>
events-none = No tournament is scheduled here. An admin can schedule one.
events-none-of-yours = You haven't joined any tournament. They are held in groups: an admin schedules one there with /tournament.
season-title = Season
season-events = Points from { $count ->
    [one] { $count } tournament
   *[other] { $count } tournaments
}
season-points = points: { $points }
season-played = played: { $count }
crosstable-player = Player
crosstable-points = Points
crosstable-sonneborn-berger = SB
crosstable-forfeit = forfeit
crosstable-struck = not counted: under half the games were played

## In a player's DM

letter-invited = You played last time. Will you play again?
letter-not-entered = You aren't on the list. To play after all, tap Join in the group.
letter-entered = You're on the list. I'll ask you to check in { $time } before the start.
letter-check-in = 🔔 <b>Check in now</b>, or it will start without you.
letter-checked-in = ✅ You're checked in. Your cards will come here.
letter-result = Round { $round }: { $outcome ->
    [won] you won.
    [lost] you lost.
    [draw] a draw.
    [forfeit] you forfeited the game.
    [void] the game broke down on our side, and counts as a draw.
   *[bye] you sat it out.
}
letter-result-place = Round { $round }: place { $place } of { $players } at your table.
letter-standing = In the tournament: place <b>{ $place }</b> of { $players }. Points: <b>{ $points }</b>.
letter-struck = You have no place, as you will have missed over half of your games.
letter-rival-struck = Games against someone who misses most of the tournament bring no points.
letter-rivals = You play: { $names }
letter-bye = You sit this round out.
letter-walkover = You win by forfeit, with no game to play.
letter-withdrawn = 🏳 After two forfeits in a row you are withdrawn from this tournament. See you next time!
letter-withdrew = 🏳 You are out of this tournament. See you next time!
letter-late = You didn't check in, so it has started without you. See you next time!
letter-recall = 🔔 <b>I was offline, and the tournament now goes on.</b> Sorry! The clocks wait { $time } for everyone to come back. /hand shows your game.
letter-suspended = I have been removed from the group, so this tournament is off. If I am added back, you can join again there.
letter-removed = An admin has taken you out of this tournament.
letter-confirm-withdrawal = Withdraw for good? You forfeit the rest of your games. If you have played under half of them, you get no place.

## Answers to taps

answer-event-entered = You're on the list. I'll remind you to check in.
answer-event-checked-in = You're checked in. Your cards will come to our private chat.
answer-event-open-dm = The games are in our private chat. Press Start there, and you're in.
answer-event-left = You're off the list.
answer-event-computer = { $name } is on the list.
answer-event-removed = { $name } is out.
answer-event-started = The tournament is starting.
answer-event-short-check-in = Nobody has joined yet, so a short check-in comes first.
answer-event-level = Computers added from now on play at { $level }.
answer-event-file = The file is on its way.

## Refusals

refusal-admins-schedule = Only an admin of this chat can schedule a tournament. /tournaments shows what is planned.
refusal-too-many-events = This chat already has { $most } tournaments. Cancel one first: /tournaments.
refusal-event-exists = That tournament is already scheduled: see /tournaments.
refusal-draft-gone = These buttons are out of date. See /tournaments, or begin again with /tournament.
refusal-event-over = This tournament is over, or was called off. /tournaments shows what is next.
refusal-event-other-chat = This tournament belongs to another chat.
refusal-event-not-open = This tournament hasn't been announced yet.
refusal-event-started = This tournament has already started.
refusal-event-stop = A tournament is under way here. An admin can abort it: /tournaments, then ⚙️.
refusal-event-full = The tournament is full: it takes { $most } players.
refusal-event-already-entered = You're on the list already. I'll remind you to check in.
refusal-event-already-checked-in = You're checked in already.
refusal-event-not-entered = You aren't playing in this tournament.
refusal-event-already-out = That player is out already.
refusal-event-join-in-group = You aren't in this tournament. To enter, tap Join under its announcement in the group.
refusal-event-nobody-checked-in = Nobody has checked in yet, so there is no one to start with.
refusal-season-empty = The season begins once the first tournament has been played.
refusal-unknown-format = I don't know the format “{ $tables }”. It is duel or group.
refusal-field-size = This format takes { $least } to { $most } players.
refusal-two-games = A tournament has one game, and I read two. For example: /tournament jungo 20:00
refusal-two-formats = Choose duel or group, not both. For example: /tournament geier duel 20:00
refusal-phrase-too-long = That is over { $most } characters. A few words will do: /tournament jungo every friday 20:00
refusal-word-unclear = I don't understand “{ $word }”. Try /tournament jungo every friday 20:00, or /tournament geier in 10m, or /tournament alone for buttons.
refusal-time-missing = The time of day is missing. For example: /tournament jungo friday 20:00
refusal-weekday-missing = Every what? Name the day: /tournament jungo every friday 20:00, or /tournament jungo every day 20:00
refusal-hour-unclear = Do you mean { $morning } or { $evening }? Write it in full: /tournament jungo { $evening }
refusal-time-impossible = There is no such time as { $time }. A day runs from 00:00 to 23:59: /tournament jungo 20:00
refusal-date-impossible = There is no such date as { $date }. The day comes before the month: /tournament jungo 31.12 20:00
refusal-date-or-time = I can't tell which of { $first } and { $second } is the date. Write the time with a colon: /tournament jungo 10.11 20:00
refusal-time-conflict = That names two different times or days, and I need one. For example: /tournament jungo friday 20:00
refusal-time-past = { $time } on { $date } has already passed. Choose a later time: /tournament jungo tomorrow { $time }
refusal-time-skipped = There is no { $time } on { $date } in { $zone }: the clocks go forward over it. Choose an hour later.
refusal-time-too-far = That is over { $days } days away. Choose a nearer time: /tournament jungo friday 20:00
refusal-zone-needed = I need this chat's time zone first. Choose it in /settings, or name a delay: /tournament geier in 10m
refusal-zone-unknown = I don't know the time zone “{ $zone }”. Choose another in /settings.
