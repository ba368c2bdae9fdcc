button-language = 🌐 Bahasa ›
language-auto = Ikuti Telegram
wizard-word-unclear = Aku tidak paham “{ $word }”, jadi pilih lewat tombol saja.
profile-games = { $others } dan { $last }

date-day = d MMMM
date-weekday = EEEE, d MMMM
date-weekday-year = EEEE, d MMMM y
date-short-year = d MMM y
date-column = EEEEE
