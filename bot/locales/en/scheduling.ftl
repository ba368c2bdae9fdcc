## Names

refusal-name-too-long = That name has { $length } characters, and I can show { $most }. Please shorten it.
refusal-name-unclosed = One of the quotes is missing. A name goes between two: "Family cup".
refusal-two-names = I read two names in quotes, and there can be only one: "Family cup".
refusal-name-missing = Put the new name in quotes, with nothing after it: /{ $command } rename "Family cup"
refusal-name-not-text = A name is text. Please reply to my question again.
refusal-nothing-to-rename = { $command ->
    [arena] No arena is planned here.
    [league] No league is open here.
   *[tournament] No tournament or league is planned here.
} A new one can have a name: /{ $command } "Family cup"
rename-which = Which one gets the new name?
rename-done = ✅ Renamed.

## The wizard

wizard-title = 🏆 <b>{ $kind ->
    [arena] A new arena
    [league] A new league
   *[event] A new tournament
}</b>
wizard-move = 🗓 <b>{ $kind ->
    [arena] A new time for the arena
    [league] A new start for the league
   *[event] A new time for the tournament
}</b>
wizard-game = { $kind ->
    [arena] For a set time, a new game follows each one. People can drop in and take breaks.
    [league] Everyone plays everyone over days or weeks, moving when it suits them.
   *[event] Everyone plays everyone in one sitting, at a set time.
} Which game?
wizard-days = { $kind ->
    [league] When do the games begin? Sign-up is open until then.
   *[event] When?
}
wizard-pace = { option-pace-question } If in doubt, take 24 h.
wizard-a-move = { $time } a move
refusal-wizard-moved-on = That button is from an earlier question. Please look again.
refusal-nothing-ticked = No day is ticked yet.
wizard-now-at = At present: { $time }.
wizard-reading = I can read that in more than one way. Which do you mean?
wizard-weekdays = On which days? Tick them, then tap { LABEL("wizard-done") }.
wizard-date = On which date?
wizard-first-date = On which date is the first one?
wizard-monthly = On which day of each month?
wizard-from = from { $date }
wizard-done = Done
wizard-cancel = Cancel
wizard-cancelled = Cancelled. Nothing has changed.
refusal-date-past = { $date } has already passed. Choose a later day: /tournament { GAME(0) } tomorrow 20:00
refusal-time-mismatch = { $time } isn't in the part of the day that you named. Use the 24-hour clock: /tournament { GAME(0) } 20:00
refusal-repeat-unclear = A monthly tournament takes one day, and a time on that day: /tournament { GAME(0) } every first friday 20:00

## Repeats

repeat-at = 🔁 { $days } at { $time }
repeat-or-last-day = { $repeat }, or on the last day of a shorter month
repeat-daily = { $count ->
    [1] Every day
   *[other] Every { $count } days
}
repeat-weekly = { $count ->
    [1] Every week
   *[other] Every { $count } weeks
}
repeat-monthly = { $count ->
    [1] Every month
   *[other] Every { $count } months
}
repeat-on = { $period } { $days }
repeat-on-weekdays = { $period } on { $days }
repeat-every-weekday = Every { $days }
repeat-working-days = Monday to Friday
repeat-weekends = Every Saturday and Sunday
repeat-date = on the { $day }
repeat-last-day = on the last day
repeat-nth-weekday = on the { $nth ->
    [n1] first
    [n2] second
    [n3] third
    [n4] fourth
   *[last] last
} { $day ->
    [day0] Monday
    [day1] Tuesday
    [day2] Wednesday
    [day3] Thursday
    [day4] Friday
    [day5] Saturday
   *[day6] Sunday
}
repeat-weekday = { $day ->
    [day0] Monday
    [day1] Tuesday
    [day2] Wednesday
    [day3] Thursday
    [day4] Friday
    [day5] Saturday
   *[day6] Sunday
}
