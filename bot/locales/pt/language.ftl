button-language = 🌐 Idioma ›
language-auto = Igual ao Telegram
wizard-word-unclear = Não entendi “{ $word }”, então escolha pelos botões.
profile-games = { $others } e { $last }

date-day = d 'de' MMMM
date-weekday = EEEE, d 'de' MMMM
date-weekday-year = EEEE, d 'de' MMMM 'de' y
date-short-year = d MMM y
date-column = EEEEE
