button-language = 🌐 Язык ›
language-auto = Как в Telegram
wizard-word-unclear = Не понимаю «{ $word }», поэтому выберите кнопками.
profile-games = { $others } и { $last }

date-day = d MMMM
date-weekday = EEEE, d MMMM
date-weekday-year = EEEE, d MMMM y
date-short-year = d MMM y
date-column = EEEEEE
