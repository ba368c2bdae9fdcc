app-title = ایگروتکا
app-outside = این میز داخل تلگرام باز می‌شود. به چت ربات برو و دکمهٔ کنار کادر پیام را بزن.
app-connecting = در حال اتصال…
app-broken = نمایش میز ممکن نشد. می‌توانی در چت ادامه بدهی.
app-reload = تلاش دوباره
app-close = بستن
app-my-games = بازی‌های تو
app-new-game = بازی جدید
app-start-computers = بازی با رایانه
app-start-daily = چالش روزانه
app-game-state =
    { $state ->
        [turn] نوبت تو
        [lobby] شروع نشده
       *[waiting] در انتظار
    }
app-option-level = سطح رایانه‌ها
app-option-ruleset = قوانین
app-option-pace = زمان هر نوبت
app-menu = منو
app-history = نوبت‌های اخیر
app-hint = راهنمایی
app-shuffle = بُر منصفانه
app-shuffle-text = ترتیب کارت‌ها پیش از اولین حرکت تعیین شده است. بذر (seed) آن در خروجی بازیِ تمام‌شده می‌آید و SHA-256 آن این است:
app-watching = در حال تماشا
app-players = بازیکنان
app-you = تو
app-level =
    رایانه، { $level ->
        [easy] آسان
        [hard] سخت
       *[medium] متوسط
    }
app-wins = { $count } برد
app-seat-awaited = در نوبت
app-seat-out = باخت فنی
app-move-by = مهلت تا { $time }
app-stop-offer = درخواست توقف رسیده است
app-time-low = وقتت رو به پایان است.
app-result-over = پایان بازی
app-result-draw = مساوی شد
app-result-you-win = بردی!
app-result-winner =
    { $count ->
        [1] { $names } برنده شد!
       *[other] رتبهٔ اول مشترک: { $names }
    }
app-place = رتبهٔ { $place }
app-rating = ریتینگ { $rating }
app-show-table = دیدن میز
app-show-result = نمایش نتیجه
app-next-game = بازی بعدی‌ات شروع شد.
