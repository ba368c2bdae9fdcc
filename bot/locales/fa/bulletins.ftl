event-ended-early = پایان زودهنگام
event-an-organiser = یکی از برگزارکنندگان
event-skipped = { $name } تورنمنت { $time } را از برنامه برداشت.
event-cancelled = { $name } این تورنمنت را لغو کرد.
event-aborted = { event-cancelled }
league-cancelled = { $name } لیگ را لغو کرد.
event-banned = دیگر نمی‌توانم در گروه بازی کنم، پس این مسابقه لغو شد.
event-cut-by =
    { $reason ->
        [organiser] { $name } به آن پایان داد.
        [interrupted] بیش از یک ساعت آفلاین بودم و پس از آن بسته شد. ببخشید!
        [banned] دیگر نمی‌توانم در گروه بازی کنم.
        [deserted] بازیکن کافی نماند.
        [failed] مشکلی از سمت ما پیش آمد. ببخشید!
       *[other] یکی از برگزارکنندگان به آن پایان داد.
    }
event-no-result = هیچ بازی‌ای تمام نشد، پس نتیجه‌ای ندارد.
event-games-played = بازی‌های انجام‌شده: { $played } از { $games }.
event-no-medals = این کمتر از دوسوم است، پس مدال و عنوانی در کار نیست.
event-passed-over = به { $names } مدال نمی‌رسد: هر که مسابقه را پایان دهد یا حریفی را حذف کند مدال نمی‌گیرد.
event-no-show = به { $names } مدال نمی‌رسد: دست‌کم یک حرکت لازم است.
entrant-no-win = دور { $round }: نه بازی و نه امتیاز، چون حریفت را حذف کردی.
season-ended-early = ⏹ پایان زودهنگام: { $count }
league-standing = در لیگ: رتبهٔ <b>{ $place }</b> از { $players }. امتیاز: <b>{ $points }</b>.
event-started-early = ▶️ یکی از برگزارکنندگان مسابقه را زودتر از موعد شروع کرد.
league-started-early = ▶️ یکی از برگزارکنندگان لیگ را زودتر از موعد شروع کرد.
league-first-call = 🌙 شب‌ها کسی را صدا نمی‌زنم. کسانی را که خبری نگرفته‌اند { $time } صدا می‌زنم. برای بازی در همین لحظه، «{ LABEL("button-league-games") }» را بزن.
entrant-late-early = یکی از برگزارکنندگان آن را زودتر از موعد و پیش از اعلام حضور تو شروع کرد. تا دفعهٔ بعد!
event-check-in-call = 🔔 دعوت به اعلام حضور: { $names }
bulletin-moved =
    🔀 <b>زمان تغییر کرد.</b> زمان قبلی: { $time }.
    🗓 زمان تازه: { $start }
bulletin-pace = ⏱ <b>سرعت بازی تغییر کرد:</b> برای هر حرکت { $turn }، به‌جای { $was }.
bulletin-no-place = جایی خالی نشد، پس لیگ بدون تو شروع شد.
bulletin-day-off = 🏖 { $name } تا { $time } مرخصی است. تایمرش تا آن موقع می‌ایستد و تایمر بقیه مثل همیشه کار می‌کند.
bulletin-no-room = ⚠️ سر { $most } میز نشسته‌ای، پس نمی‌توانم همهٔ بازی‌های لیگت را شروع کنم. چند بازی دیگر را تمام کن: بازی‌ای که تا { $time } جا پیدا نکند باخت فنی می‌شود.
bulletin-shut-out = 🏳 برای بازی با { $names } جا نداشتی و باخت فنی گرفتی.
bulletin-result = یک بازی تمام شد: { $result }
bulletin-forfeited = 🏳 در بازی با { $names }، چون { $count } نوبت پیاپی را از دست دادی، باخت فنی گرفتی.
bulletin-out =
    { $how ->
        [withdrew] 🏳 { $name } انصراف داد.
        [removed] 🏳 { $name } با تصمیم { $by } حذف شد.
        [dropped-out] 🏳 { $name } پس از دو باخت فنی پیاپی حذف شد.
        [left-group] 🏳 { $name } گروه را ترک کرد و حذف شد.
       *[gone] 🏳 { $name } دیگر بازی نمی‌کند.
    }
bulletin-you-are-out =
    { $how ->
        [removed] با تصمیم { $by }،
       *[left-group] چون گروه را ترک کردی،
    } { $kind ->
        [league] از این لیگ حذف شدی.
       *[event] از این تورنمنت حذف شدی.
    }
bulletin-rivals-win = بازی‌های تمام‌شده معتبرند و بازی‌های انجام‌نشده برد حریفان حساب می‌شود.
bulletin-your-win = هر بازی‌ای که با او برایت مانده بود برد تو حساب می‌شود.
bulletin-remover-plays = { $by } خودش هم بازی می‌کند، پس از این راه بردی نمی‌گیرد و مدال و عنوانی هم به او نمی‌رسد.
bulletin-unreached = ⚠️ نمی‌توانم به این بازیکنان خصوصی خبر بدهم: { $names }
