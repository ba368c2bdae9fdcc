button-language = 🌐 زبان ›
language-auto = مثل تلگرام
wizard-word-unclear = «{ $word }» را نمی‌فهمم؛ لطفاً با دکمه‌ها انتخاب کن.
profile-games = { $others } و { $last }

date-day = d MMMM
date-weekday = EEEE d MMMM
date-weekday-year = EEEE d MMMM y
date-short-year = d MMM y
date-column = EEEEE
