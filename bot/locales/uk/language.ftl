button-language = 🌐 Мова ›
language-auto = Як у Telegram
wizard-word-unclear = Не розумію «{ $word }», тож скористайтеся кнопками.
profile-games = { $others } і { $last }

date-day = d MMMM
date-weekday = EEEE, d MMMM
date-weekday-year = EEEE, d MMMM y
date-short-year = d MMM y
date-column = EEEEEE
