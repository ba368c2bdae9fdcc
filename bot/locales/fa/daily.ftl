command-daily = چالش روزانه
command-daily-group = چالش روزانه و بهترین‌هایش
button-daily = 📅 چالش روزانه
button-daily-continue = { $game } · ادامه
button-daily-finish = { $icon } ادامهٔ بازی دیروز
button-daily-review = { $icon } تحلیل
button-daily-export = { $icon } خروجی
button-daily-share = 📣 اشتراک‌گذاری نتیجه
daily-title = چالش روزانه، { $date }
daily-pitch = کارت‌ها و رایانه‌ها برای همه یکسان‌اند. برای هر بازی یک فرصت داری، بدون راهنمایی و بدون ریتینگ.
daily-open = هنوز بازی نشده.
daily-running = در جریان.
daily-used = فرصت مصرف شد، بدون جایی در رده‌بندی.
daily-place =
    { $place ->
        [1] برد
       *[other] رتبهٔ { $place } از { $seats }
    }
daily-draw = مساوی
daily-rank =
    { $players ->
        [1] کس دیگری تمامش نکرده است.
       *[other] بین همهٔ بازیکنان: <b>رتبهٔ { $rank }</b> از { $players }
    }
daily-group-rank = { $group }: <b>رتبهٔ { $rank }</b> از { $players }
daily-yesterday = <b>دیروز</b>
daily-yesterday-buttons = «تحلیل» و «خروجی» در پایین برای دیروزند.
daily-streak = 🔥 زنجیره: <b>{ $count }</b> روز
daily-no-streak = یک چالش را تمام کن تا زنجیره‌ات شروع شود
daily-best = رکورد { $count }
daily-next = چالش بعدی: { $time }
daily-in-groups = برای مقایسه با دوستانت، /daily را در گروه بفرست.
daily-nobody = اینجا هنوز نتیجه‌ای نیست.
daily-group-how = روی یک بازی بزن تا در چت خصوصی‌ات بازی کنی یا نتیجه‌ات اینجا اضافه شود.
daily-clock = 📅 چالش روزانه، رده‌بندی تا { $time }
daily-leave = این تنها فرصتت برای این چالش روزانه است. بدون نتیجه تمام می‌شود.
daily-result-rank =
    { $players ->
        [1] اولین کسی بودی که این چالش را تمام کرد.
       *[other] وقتی تمام کردی، بین { $players } بازیکن <b>رتبهٔ { $rank }</b> را داشتی.
    }
daily-result-late = پیش از آنکه تمام کنی روز به پایان رسید، پس این بازی رده‌بندی نمی‌شود.
daily-result-unfinished = این بازی را تا آخر انجام ندادی، پس رده‌بندی نمی‌شود.
daily-result-rewound = این بازی از نسخه‌ای قدیمی‌تر بازیابی شده، پس رده‌بندی نمی‌شود.
daily-result-secret = 🔒 تحلیل، خروجی و بذر داخل آن در پایان روز باز می‌شوند: { $time }
refusal-daily-tried = فرصت امروزت در این بازی را استفاده کرده‌ای. چالش تازه نیمه‌شب به وقت UTC می‌آید.
refusal-daily-table = چالش روزانه را نمی‌شود متوقف یا از نو شروع کرد. منتظرت می‌ماند، یا می‌توانی با /leave بروی و فرصتت را از دست بدهی.
refusal-daily-secret = دیگران هنوز این چالش را بازی می‌کنند. تحلیل و خروجی‌اش نیمه‌شب UTC باز می‌شود، کمتر از { $hours } ساعت دیگر.
