button-language = 🌐 Sprache ›
language-auto = Wie in Telegram
wizard-word-unclear = „{ $word }“ verstehe ich nicht. Wähle bitte mit den Buttons.
profile-games = { $others } und { $last }

date-day = d. MMMM
date-weekday = EEEE, d. MMMM
date-weekday-year = EEEE, d. MMMM y
date-short-year = d. MMM y
date-column = ccc
