button-replay = 🎞 بازپخش
refusal-replay-players-only = فقط بازیکنان این بازی می‌توانند بازپخشش را ببینند.
refusal-review-gone = این تحلیل منقضی شده است. برای تحلیل تازه، بازپخش را دوباره باز کن.
app-replay = بازپخش
app-replay-view = کارت‌های چه کسی
app-replay-open = همهٔ دست‌ها رو
app-replay-as-you = از دید تو
app-replay-as = از دید { $name }
app-replay-back = گام قبل
app-replay-on = گام بعد
app-replay-timeline = خط زمان
app-replay-thinking = مربی بازی‌ات را بررسی می‌کند…
app-replay-unreviewed = مربی هنوز این بازی را تحلیل نکرده است.
app-replay-review = تحلیل
app-replay-found =
    { $count ->
        [0] مربی در حرکت‌هایت اشتباهی پیدا نکرد.
       *[other] مربی { $count } اشتباه را روی نمودار شانس تو علامت زده است.
    }
app-replay-how = بازی را گام‌به‌گام ببین، یا انگشتت را روی خط پایین بکش.
app-replay-played = تو: { $move }
app-replay-better = بهتر: { $move }
app-replay-sound = حرکتت اینجا درست بود.
app-replay-slip = حرکتت اینجا لغزش کوچکی بود.
app-replay-chance = شانس برد تو: { $chance }%
app-replay-percent = { $chance }%
app-replay-next-mistake = اشتباه بعدی
app-replay-try-all = تمرین اشتباه‌ها
try-title = اشتباه { $number } از { $count }
try-best = درست است! شانست { $chance }% شد؛ در بازی { $played }% بود.
try-sound = بله، این هم درست است. انتخاب مربی: { $move }.
try-answer = انتخاب مربی: { $move }. شانس برد { $chance }%، در برابر { $played }% در بازی.
try-wrong = با این حرکت { $chance }% شانس داری، اما می‌توانی به { $best }% برسی.
try-same = مثل خود بازی: { $chance }%. می‌توانی به { $best }% برسی.
app-try = دوباره
app-try-task = اینجا اشتباه کردی. حرکت بهتری پیدا کن.
app-try-answer = نمایش پاسخ
app-try-done = تمام
app-try-rival = حریف { $number }
