refusal-name-too-long = این نام { $length } نویسه دارد و من تا { $most } نویسه را نشان می‌دهم. لطفاً کوتاهش کن.
refusal-name-unclosed = یکی از گیومه‌ها جا افتاده. نام بین دو گیومه می‌آید: «جام خانواده».
refusal-two-names = دو نام در گیومه دیدم، اما فقط یکی می‌شود: «جام خانواده».
refusal-name-missing = نام تازه را در گیومه بنویس و بعدش چیزی نیاور: /{ $command } rename "Family cup"
refusal-name-not-text = نام باید متن باشد. لطفاً دوباره به پرسشم پاسخ بده.
refusal-nothing-to-rename =
    { $command ->
        [arena] اینجا آرنایی در برنامه نیست.
        [league] اینجا لیگی باز نیست.
       *[tournament] اینجا تورنمنت یا لیگی در برنامه نیست.
    } مسابقهٔ تازه می‌تواند نام داشته باشد: /{ $command } "Family cup"
rename-which = نام کدام عوض شود؟
rename-done = ✅ نام تغییر کرد.
wizard-title =
    🏆 <b>{ $kind ->
        [arena] آرنای جدید
        [league] لیگ جدید
       *[event] تورنمنت جدید
    }</b>
wizard-move =
    🗓 <b>{ $kind ->
        [arena] زمان تازهٔ آرنا
        [league] زمان تازهٔ شروع لیگ
       *[event] زمان تازهٔ تورنمنت
    }</b>
wizard-game =
    { $kind ->
        [arena] تا مدتی معین، بازی‌ها پشت سر هم می‌آیند. می‌شود وسطش آمد و استراحت کرد.
        [league] همه طی چند روز یا هفته با هم بازی می‌کنند و هر کس هر وقت فرصت داشت نوبتش را بازی می‌کند.
       *[event] همه در یک نشست و سر ساعتی معین با هم بازی می‌کنند.
    } کدام بازی؟
wizard-days =
    { $kind ->
        [league] بازی‌ها کی شروع شوند؟ ثبت‌نام تا آن موقع باز است.
       *[event] چه زمانی؟
    }
wizard-pace = { option-pace-question } اگر مطمئن نیستی، 24 ساعت را بزن.
wizard-a-move = هر حرکت { $time }
refusal-wizard-moved-on = این دکمه مال یکی از پرسش‌های قبلی است. لطفاً دوباره نگاه کن.
refusal-nothing-ticked = هنوز روزی علامت نخورده است.
wizard-now-at = زمان فعلی: { $time }.
wizard-reading = این را چند جور می‌شود خواند. منظورت کدام است؟
wizard-weekdays = چه روزهایی؟ علامتشان بزن و بعد «{ LABEL("wizard-done") }» را بزن.
wizard-date = چه تاریخی؟
wizard-first-date = اولی در چه تاریخی باشد؟
wizard-monthly = کدام روزِ هر ماه میلادی؟
wizard-from = از { $date }
wizard-done = تمام
wizard-cancel = لغو
wizard-cancelled = لغو شد. چیزی تغییر نکرد.
refusal-date-past = { $date } گذشته است. روز دیرتری انتخاب کن: /tournament { GAME(0) } tomorrow 20:00
refusal-time-mismatch = { $time } در آن بخش از روز که گفتی نیست. ساعت را 24ساعته بنویس: /tournament { GAME(0) } 20:00
refusal-repeat-unclear = تورنمنت ماهانه یک روز و ساعتی در همان روز می‌خواهد: /tournament { GAME(0) } every first friday 20:00
repeat-at = 🔁 { $days }، ساعت { $time }
repeat-or-last-day = { $repeat }، یا روز آخر در ماه‌های کوتاه‌تر
repeat-daily =
    { $count ->
        [1] هر روز
       *[other] هر { $count } روز
    }
repeat-weekly =
    { $count ->
        [1] هر هفته
       *[other] هر { $count } هفته
    }
repeat-monthly =
    { $count ->
        [1] هر ماه میلادی
       *[other] هر { $count } ماه میلادی
    }
repeat-on = { $period }، { $days }
repeat-on-weekdays = { $period }، روز { $days }
repeat-every-weekday = هر { $days }
repeat-working-days = دوشنبه تا جمعه
repeat-weekends = هر شنبه و یکشنبه
repeat-date = روز { $day }
repeat-last-day = روز آخر
repeat-nth-weekday =
    { $nth ->
        [n1] اولین
        [n2] دومین
        [n3] سومین
        [n4] چهارمین
       *[last] آخرین
    } { $day ->
        [day0] دوشنبه
        [day1] سه‌شنبه
        [day2] چهارشنبه
        [day3] پنجشنبه
        [day4] جمعه
        [day5] شنبه
       *[day6] یکشنبه
    }
repeat-weekday =
    { $day ->
        [day0] دوشنبه
        [day1] سه‌شنبه
        [day2] چهارشنبه
        [day3] پنجشنبه
        [day4] جمعه
        [day5] شنبه
       *[day6] یکشنبه
    }
