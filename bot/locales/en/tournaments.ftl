event-title = Tournament
event-decimal-mark = .
event-in = in { $time }
event-days = { $count } days
event-your-time = your time: { $time }
event-is-halted = ⏸ Paused after an outage
event-under-way = ▶️ Under way now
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
button-event-new = 🗓 Schedule a tournament
button-event-yes = Yes, do it
button-event-crosstable = 🖼 Crosstable
button-event-season = 📊 Season
button-event-tables = { $tables ->
    [duel] 1 on 1
    [group] 3 to 5
   *[auto] auto
}
button-event-watch = 👁 Watch
button-event-resume = ▶️ Resume
button-event-close = 🏁 Close as it stands
button-event-withdraw = 🏳 Withdraw

## The wizard

wizard-move-hint = A single day moves this one tournament. A repeat, such as “Every week”, sets a new schedule.
wizard-weekday = On which day?
wizard-hour = At what hour ({ $zone } time)?
wizard-minute = At what time exactly ({ $zone } time)?
wizard-or-type = You can also type it: <code>/{ $kind ->
    [arena] arena
   *[event] tournament
}@{ $bot } { GAME(0) } every friday 20:00</code>
wizard-in = In { $time }
wizard-days-choice = { $choice ->
    [today] Today
    [tomorrow] Tomorrow
    [weekday] Another day
    [daily] Every day
    [several] Several days
    [fortnightly] Every 2 weeks
    [monthly] Every month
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
event-next-below = The next one:
event-moved-from = 🔀 <b>The time has been moved.</b> It was { $time }.
event-early-sign-up = Sign-up for each one opens as soon as the one before has ended.
event-field-full = The field is full. Joining now puts you on the waiting list.
event-waiting-list = <b>Waiting list:</b> { $names }
event-walkover = walkover
event-halted = ⏸ <b>I was offline for over an hour, so the tournament is paused.</b> Sorry! Every finished game is kept. An organiser can resume it or close it. If nobody does, I'll close it { $results ->
    [yes] with the standings so far
   *[no] with no result
}: { $time }
event-also-missed = { $count ->
    [1] The tournament after this one was skipped while I was offline.
   *[other] The { $count } tournaments after this one were skipped while I was offline.
}
event-decided-resume = ▶️ The tournament has been resumed.
event-decided-close = 🏁 The tournament has been closed.
event-false-start = Nobody came to the early start, so the tournament keeps this time.
event-called-off = Nobody checked in, so the tournament is called off.
event-missed = { $count ->
    [1] I was offline at the start, so this tournament was skipped. Sorry!
   *[other] I was offline for a long time, so { $count } tournaments were skipped. Sorry!
}
event-failed = Something went wrong on our side, and this tournament has ended with no result. Sorry!
event-files-forbidden = This group doesn't let me send files. Tap below to get this one in our private chat.
events-title = 🏆 <b>Tournaments and leagues</b>
events-none = Nothing is planned here yet. An organiser can schedule a <b>tournament</b>, which is played in one sitting, an <b>arena</b>, which people can drop into, or a <b>league</b>, which is played over days.
events-none-of-yours = You haven't joined any tournament. They are held in groups: an organiser schedules one there with /tournament.
season-title = Season { $number }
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
crosstable-encounter = level on points: placed first by the games between them
crosstable-struck = not counted: under half the games were played

## In a player's DM

entrant-invited = You played last time. Will you play again?
entrant-not-entered = You aren't on the list. To play after all, sign up in the group.
entrant-entered = You're on the list. I'll ask you to check in { $time } before the start.
entrant-check-in = 🔔 <b>Check in now</b>, or it will start without you.
entrant-checked-in = ✅ You're checked in. Your cards will come here.
entrant-waiting = You are number { $place } on the waiting list.
entrant-will-check-in = I'll write if a place comes free, and ask you to check in { $time } before the start.
entrant-waiting-checked-in = ✅ You're checked in. The places of those who don't check in go to the waiting list.
entrant-moved-up = 🎉 <b>A place has come free, and it is yours.</b>
entrant-no-place = No place came free, so it has started without you. See you next time!
entrant-after-the-others = once the other tables have finished
entrant-last-games = You have played all your games. The results come when the other tables have finished.
entrant-resumed = 🔔 <b>An organiser has resumed the tournament.</b> Unfinished games are dealt again. The clocks wait up to { $time } for you to come back. /hand shows your game.
entrant-result = Round { $round }: { $outcome ->
    [won] you won.
    [lost] you lost.
    [draw] a draw.
    [forfeit] you forfeited the game.
    [walkover] you won by forfeit, with no game to play.
    [void] the game broke down on our side, and counts as a draw.
   *[bye] you sat it out.
}
entrant-result-place = Round { $round }: place { $place } of { $players } at your table.
event-standing = In the tournament: place <b>{ $place }</b> of { $players }. Points: <b>{ $points }</b>.
entrant-rivals = You play: { $names }
entrant-bye = You sit this round out.
entrant-walkover = You win by forfeit, with no game to play.
entrant-withdrawn = 🏳 After two forfeits in a row you are withdrawn from this tournament. See you next time!
event-withdrew = 🏳 You are out of this tournament. See you next time!
entrant-late = You didn't check in, so it has started without you. See you next time!
entrant-recall = 🔔 <b>I was offline, and the tournament now goes on.</b> Sorry! The clocks wait up to { $time } for you to come back. /hand shows your game.
entrant-recall-step = 🔔 <b>My clock has jumped, and the tournament goes on.</b> To be safe, the clocks wait up to { $time } for you. /hand shows your game.
entrant-suspended = I can no longer play in the group, so this tournament is off. If I am let back in, you can join again there.

## Answers to taps

answer-event-entered = You're on the list. I'll remind you to check in.
answer-event-checked-in = You're checked in. Your cards will come to our private chat.
answer-event-open-dm = The games are in our private chat. Press Start there, and you're in.
answer-event-waiting = The field is full, so you are number { $place } on the waiting list. I'll write if a place comes free.
answer-sign-up-open = Sign-up is open.
answer-event-left = You're off the list.
answer-event-computer = { $name } is on the list.
answer-event-removed = { $name } is out.
answer-event-started = The tournament is starting.
answer-event-short-check-in = Nobody has joined yet, so a short check-in comes first.
answer-event-confirm = Please confirm below.
answer-event-no-table = You have no game at the moment.
answer-chosen-already = That is chosen already.
answer-event-file = The file is on its way.

## Refusals

refusal-admins-schedule = Only an admin of this chat can schedule a tournament. /tournaments shows what is planned.
refusal-too-many-events = This chat already has { $most } tournaments. Cancel one first: /tournaments.
refusal-event-exists = That tournament is already scheduled: see /tournaments.
refusal-double-tap = That looked like a double tap, so I took only the first. Tap again if you meant it.
refusal-draft-gone = These buttons are out of date. See /tournaments, or begin again with /tournament.
refusal-event-over = This tournament is over, or was called off. /tournaments shows what is next.
refusal-event-other-chat = This tournament belongs to another chat.
refusal-event-not-open = This tournament hasn't been announced yet.
refusal-event-started = This tournament has already started.
refusal-event-stop = A tournament is under way here. An organiser can end it: /tournaments, then ⚙️.
refusal-event-full = The tournament is full: it takes { $most } players.
refusal-event-waiting-list-full = The tournament is full, and so is its waiting list.
refusal-event-already-waiting = You are number { $place } on the waiting list already.
refusal-event-not-halted = This tournament has been resumed already.
refusal-event-already-entered = You're on the list already. I'll remind you to check in.
refusal-event-already-checked-in = You're checked in already.
refusal-event-not-entered = You aren't playing in this tournament.
refusal-event-already-out = That player is out already.
refusal-event-join-in-group = You aren't in this tournament. To enter, tap { LABEL("button-join") } under its announcement in the group.
refusal-event-nobody-checked-in = Nobody has checked in yet, so there is no one to start with.
refusal-season-empty = The season begins once its first tournament has been played.
refusal-unknown-format = I don't know the format “{ $tables }”. It is duel or group.
refusal-field-size = This format takes { $least } to { $most } players.
refusal-two-games = A tournament has one game, and I read two. For example: /tournament { GAME(0) } 20:00
refusal-two-formats = Choose duel or group, not both. For example: /tournament { GAME(1) } duel 20:00
refusal-phrase-too-long = That is over { $most } characters. A few words will do: /tournament { GAME(0) } every friday 20:00
refusal-word-unclear = I don't understand “{ $word }”. Try /tournament { GAME(0) } every friday 20:00, or /tournament { GAME(1) } in 10m, or /tournament alone for buttons.
refusal-time-missing = The time of day is missing. For example: /tournament { GAME(0) } friday 20:00
refusal-weekday-missing = Every what? Name the day: /tournament { GAME(0) } every friday 20:00, or /tournament { GAME(0) } every day 20:00
refusal-time-impossible = There is no such time as { $time }. A day runs from 00:00 to 23:59: /tournament { GAME(0) } 20:00
refusal-date-impossible = There is no such date as { $date }. The day comes before the month: /tournament { GAME(0) } 31.12 20:00
refusal-time-conflict = That names two different times or days, and I need one. For example: /tournament { GAME(0) } friday 20:00
refusal-time-past = { $time } on { $date } has already passed. Choose a later time: /tournament { GAME(0) } tomorrow { $time }
refusal-time-skipped = There is no { $time } on { $date } in { $zone }: the clocks go forward over it. Choose an hour later.
refusal-time-too-far = That is over { $days } days away. Choose a nearer time: /tournament { GAME(0) } friday 20:00
refusal-zone-needed = I need this chat's time zone first. Choose it in /settings, or name a delay: /tournament { GAME(1) } in 10m
refusal-zone-unknown = I don't know the time zone “{ $zone }”. Choose another in /settings.
