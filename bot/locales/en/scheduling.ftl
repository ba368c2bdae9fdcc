## Names

refusal-name-too-long = That name has { $length } characters, and I can show { $most }. Please shorten it.
refusal-name-unclosed = One of the quotes is missing. A name goes between two: "Family cup".
refusal-two-names = I read two names in quotes, and there can be only one: "Family cup".
refusal-name-missing = Put the new name in quotes, with nothing after it: /tournament rename "Family cup"
refusal-nothing-to-rename = No tournament is planned here. A new one can have a name: /tournament "Family cup"
rename-which = Which one gets the new name?
rename-done = ✅ Renamed.

## The wizard

wizard-or-name = To name it, begin again with the name in quotes: <code>/tournament@{ $bot } "Family cup"</code>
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
