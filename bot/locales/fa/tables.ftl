game-in-text = «{ $game }»
rules-basic = پایه
level-random = تصادفی
level-easy = آسان
level-medium = متوسط
level-hard = سخت
computer-name =
    { $name ->
        [Owl] جغد
        [Fox] روباه
        [Badger] گورکن
        [Lynx] سیاه‌گوش
        [Otter] سمور
        [Raven] کلاغ
        [Beaver] بیدستر
        [Heron] حواصیل
        [Hedgehog] جوجه‌تیغی
        [Wolf] گرگ
        [Bison] گاومیش
        [Magpie] زاغی
        [Panda] پاندا
        [Tiger] ببر
        [Falcon] شاهین
        [Walrus] گراز دریایی
        [Elk] گوزن
        [Hare] خرگوش
        [Crane] درنا
        [Lemur] لمور
        [Gecko] مارمولک
        [Koala] کوالا
        [Llama] لاما
        [Orca] نهنگ
        [Puma] پوما
        [Robin] سینه‌سرخ
        [Seal] فُک
        [Swan] قو
        [Toucan] توکان
        [Yak] غژگاو
        [Zebra] گورخر
        [Mole] موش کور
       *[other] { $name }
    }
seat-timed-out = ⌛ اتمام وقت
seat-left = 🚪 رفت
seat-removed = 🚪 حذف شد
series-game = بازی { $number }
duration-seconds = { $count } ثانیه
duration-minutes = { $count } دقیقه
duration-hours = { $count } ساعت
page-back = ‹ برگشت
button-join = ➕ ورود
button-leave = 🚪 خروج
button-add-computer = افزودن رایانه
button-remove-computer = حذف رایانه
button-start = ▶️ شروع
button-my-hand = 🃏 دست من
button-table-rules = 📖 قوانین
button-rematch = 🔁 یک دست دیگر
button-new-table = باز کردن میز تازه
button-next-game = 🔔 برای بازی بعدی خبرم کن
button-mute = 🔕 بی‌صدا: بازی روی تابلو
button-unmute = 🔔 کارت‌هایم اینجا بیاید
lobby-players = <b>بازیکنان</b> ({ $count } از { $most })
lobby-invited = برای ماندن «ورود» را بزنید: { $names }
lobby-needs-players = منتظر دوستی بمان یا یک رایانه اضافه کن.
lobby-ready = وقتی همه آمدند «شروع» را بزن.
lobby-expired = کسی این بازی را شروع نکرد، پس میز بسته شد.
lobby-stopped = میز بسته شد.
lobby-deserted = همه رفتند، پس میز بسته شد.
lobby-failed = مشکلی از سمت ما پیش آمد و میز بسته شد.
answer-joined = سر میز نشستی.
answer-computer-added = { $name } سر میز نشست.
answer-computer-removed = یک رایانه از سر میز بلند شد.
answer-turn-time = حالا هر نوبت { $time } است.
answer-level = حالا رایانه‌ها در سطح { $level } بازی می‌کنند.
answer-started = کارت‌ها پخش شد.
answer-opened = میز باز شد.
answer-rematch = به بازی مجدد پیوستی. لابی‌اش پایین است.
answer-following = هر وقت اینجا میزی باز شود خبرت می‌کنم، حداکثر هر { $hours } ساعت یک بار. هر پیام دکمه‌ای برای قطع این خبرها دارد.
following-confirmed = 🔔 هر وقت در آن گروه میزی باز شود همین‌جا خبرت می‌کنم، حداکثر هر { $hours } ساعت یک بار. هر پیام دکمه‌ای برای قطع این خبرها دارد.
button-unfollow = 🔕 دیگر خبرم نکن
answer-unfollowed = دیگر از میزهای آن گروه خبرت نمی‌کنم. برای شروع دوباره، آنجا زیر یک نتیجه 🔔 را بزن.
next-game-open = همین الان یک میز { $game } در <b>{ $chat }</b> باز شد. برای پیوستن به آنجا برو.
table-clock = ⏱ هر نوبت { $time }
table-deadline = ⏱ مهلت حرکت تا { $time }
table-hash =
    🔒 ترتیب کارت‌ها پیش از اولین حرکت تعیین شده است. بذر (seed) آن در خروجی بازی می‌آید و SHA-256 آن این است:
    <code>{ $hash }</code>
table-event-round = تورنمنت، دور { $round }
table-hurried = ⌛ وقت تمام شد. رایانه‌ها دارند بازی را تمام می‌کنند.
panel-left = این میز را ترک کردی.
panel-muted = بی‌صدا شد. روی تابلوی گروه بازی کن؛ کارت‌هایت را اینجا نمی‌فرستم.
panel-in-lobby = سر میز نشستی. با شروع بازی، کارت‌هایت همین‌جا می‌آید.
answer-left = میز را ترک کردی.
answer-muted = بی‌صدا شد. روی تابلوی گروه بازی می‌کنی.
answer-panel = کارت‌هایت پایین است.
result-over = پایان بازی
result-winner =
    { $count ->
        [1] 🏆 <b>{ $names } برنده شد!</b>
       *[other] 🏆 <b>رتبهٔ اول مشترک: { $names }</b>
    }
result-series = بردهای این سری: { $score }
result-forfeited = بازی با باخت فنی تمام شد.
result-stopped = بازی بدون نتیجه متوقف شد.
result-stopped-early = بازی متوقف شد. هر که باخت فنی گرفته آخر است و بقیه برابرند.
result-no-winner = <b>کسی برنده نشد.</b>
result-forfeit-left = 🏳 رتبهٔ آخر، به‌خاطر ترک بازی: { $names }
result-forfeit-absent = 🏳 رتبهٔ آخر، به‌خاطر اتمام وقت: { $names }
result-unrated-friendly = بدون ریتینگ: بازی دوستانه بود.
result-unrated-removed = بدون ریتینگ: برگزارکننده بازیکنی را حذف کرد.
result-unrated-rewound = بازی در ریتینگ حساب نمی‌شود: از نسخه‌ای قدیمی‌تر بازیابی شد، پس شاید کارت‌هایش معلوم بوده.
result-unrated-unshown = بازی در ریتینگ حساب نمی‌شود: نتوانستم نوبت بازیکنی را به او نشان بدهم.
result-unrated-nobody-moved = بازی در ریتینگ حساب نمی‌شود: هیچ‌کس خودش حرکتی نکرد.
result-unrated-all-forfeited = بازی در ریتینگ حساب نمی‌شود: همهٔ بازیکنان واقعی باخت فنی گرفتند.
result-deserted = همه رفتند، پس بازی بدون نتیجه تمام شد.
result-failed = مشکلی از سمت ما پیش آمد. بازی تمام شد و در ریتینگ حساب نمی‌شود.
menu-which-game = کدام را بازی کنیم؟
menu-which-to-leave = کدام میز را می‌خواهی ترک کنی؟
menu-which-to-stop = کدام میز بسته شود؟
menu-other-topic = در این تاپیک بازی‌ای در جریان نیست. تابلو را دوباره در تاپیک خودش فرستادم.
menu-my-games = <b>بازی‌های تو</b>
menu-in-lobby = هنوز شروع نشده
menu-waits-for-others = منتظر بقیه
menu-waits-for-you = 👉 <b>نوبت توست</b>، تا { $time }
menu-no-games = بازی‌ای در جریان نداری. یکی شروع کنیم؟
menu-only-inline = میز اینجا در پیامی است که یکی از بازیکنان فرستاده و نمی‌توانم دوباره بفرستمش. بالاتر پیدایش کن، یا /hand را خصوصی برایم بفرست.
menu-no-tables = اینجا بازی‌ای در جریان نیست. یکی شروع کنیم؟
short-seconds = { $count } ثانیه
short-minutes = { $count } دقیقه
short-hours = { $count } ساعت
button-another-table = باز کردن میزی دیگر
button-leave-yes = 🏳 بله، می‌روم
button-leave-no = نه، می‌مانم
lobby-opener-starts = وقتی همه آمدند، { $name } بازی را شروع می‌کند.
answer-already-open = برای این بازی میزی باز است. پایین می‌بینی‌اش.
answer-staying = به بازی ادامه می‌دهی.
answer-confirm = لطفاً در پیام تأیید کن.
leave-question = { $name }، این بازی را ترک می‌کنی؟ دیگر نمی‌توانی به آن برگردی.
leave-forfeits = ترک بازی یعنی باخت فنی: آخر می‌شوی.
leave-ends = بازی بدون نتیجه تمام می‌شود.
leave-done = { $name } بازی را ترک کرد.
leave-dropped = { $name } نرفت.
result-rating = ریتینگ { $rating } (<b>{ $change }</b>)
result-forfeit-removed = 🏳 رتبهٔ آخر، به‌خاطر حذف از سوی برگزارکننده: { $names }
result-unrated-alone = بدون ریتینگ: دو بازیکن واقعی لازم است.
