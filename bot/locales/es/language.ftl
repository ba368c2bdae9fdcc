button-language = 🌐 Idioma ›
language-auto = Como en Telegram
wizard-word-unclear = No entiendo «{ $word }», así que elige con los botones.
profile-games = { $others } y { $last }

date-day = d 'de' MMMM
date-weekday = EEEE, d 'de' MMMM
date-weekday-year = EEEE, d 'de' MMMM 'de' y
date-short-year = d MMM y
date-column = EEEEE
