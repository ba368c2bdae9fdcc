button-language = 🌐 Language ›
language-auto = Same as Telegram
wizard-word-unclear = I don't understand “{ $word }”, so please choose with the buttons.
profile-games = { $others } and { $last }

## Patterns of dates, in Babel's notation. The last heads a column of the calendar.

date-day = d MMMM
date-weekday = EEEE, d MMMM
date-weekday-year = EEEE, d MMMM y
date-short-year = d MMM y
date-column = EEEEEE
