league-title = لیگ
command-league = باز کردن لیگ چندروزه، برای برگزارکنندگان
table-in-league = لیگ
league-pace = همه با هم روبه‌رو می‌شوند، همهٔ بازی‌هایت هم‌زمان باز است و برای هر حرکت <b>{ $turn }</b> وقت داری. با حداکثر { $most } بازیکن، بازی‌ها دونفره است و با تعداد بیشتر، سر میزهای چندنفره.
league-length = لیگ با آخرین بازی‌اش تمام می‌شود و ممکن است تا <b>{ $time }</b> طول بکشد. مرخصی‌ها (هر نفر { $days } روز) و مدتی که آفلاین باشم به آن اضافه می‌شود.
league-unfinished = بازی‌هایی را که تا آن موقع تمام نشوند رایانه‌ها تمام می‌کنند.
league-repeats = 🔁 فصلی: با پایان این لیگ، ثبت‌نام لیگ بعدی باز می‌شود.
league-progress = { $done } از { $games } بازی انجام شده
league-ends = 🏁 حداکثر تا { $time } تمام می‌شود.
league-warning = ⚠️ <b>تاریخ پایان نزدیک است: { $time }.</b>
league-digest = خبرهای روز
league-digest-more = … و { $count } مورد دیگر
league-called-off = کسی ثبت‌نام نکرد، پس لیگ لغو شد.
league-card-opened = ثبت‌نام لیگ باز شد.
league-moved-up = جایی خالی شد و از فهرست انتظار وارد لیگ شدی.
answer-league-entered = وارد لیگ شدی. بازی‌هایش به چت خصوصی‌مان می‌آید.
league-days = 🏖 { $count } روز
league-days-off =
    { $count ->
        [0] همهٔ مرخصی‌ات را استفاده کرده‌ای.
       *[other] { $count } روز مرخصی برایت مانده. مرخصی تایمرت را فوراً نگه می‌دارد و نمی‌شود پسش گرفت.
    }
league-off-until = 🏖 مرخصی‌ات تا { $time } است. تایمرت تا آن موقع می‌ایستد، اما همچنان می‌توانی حرکت کنی.
league-night = 🌙 از { $night } تا { $morning } ({ $zone }) صدایت نمی‌زنم.
league-no-zone = 🌙 منطقهٔ زمانی‌ات را انتخاب کن تا شب‌ها صدایت نزنم.
league-zone-chosen = 🌙 منطقهٔ زمانی‌ات { $zone } شد. یادآوری‌های لیگ شب‌ها مزاحمت نمی‌شوند.
agenda-waiting =
    { $count ->
        [0] ✅ هیچ بازی‌ای منتظر تو نیست.
       *[other] 👉 <b>در { $count } بازی نوبت توست:</b>
    }
agenda-others = در { $count } بازی نوبت حریف است.
agenda-by = تا { $time }
agenda-closed = بازی لیگی در جریان نداری. نتیجهٔ بازی‌های تمام‌شده در /games است.
button-next-league-game = ⏭ بازی بعدی
button-league-games = 🃏 بازی‌هایم
button-league-own = 🏖 مرخصی و موارد دیگر
answer-league-started = لیگ شروع شد.
answer-league-left = از لیگ خارج شدی.
league-withdrew = { answer-league-left }
answer-league-already-open = ثبت‌نام چنین لیگی باز است. پایین می‌بینی‌اش.
refusal-league-over = این لیگ تمام شده است.
refusal-league-usage = یک بازی را نام ببر و اگر عنوان می‌خواهی، در گیومه بنویس. تاریخ و سرعت با دکمه انتخاب می‌شود. مثلاً: /league { GAME(1) } "Winter cup"
refusal-nobody-entered = هنوز کسی ثبت‌نام نکرده است.
refusal-league-not-entered = در این لیگ بازی نمی‌کنی.
refusal-league-no-computer = در این لیگ رایانه‌ای نیست.
refusal-league-already-off = همین حالا در مرخصی هستی.
refusal-league-no-days-off = این‌قدر مرخصی برایت نمانده است.
refusal-no-other-game = بازی لیگ دیگری منتظر تو نیست.
refusal-too-many-leagues = این گروه همین حالا { $most } لیگ دارد. بگذار اول یکی تمام شود.
refusal-league-already-entered = قبلاً وارد این لیگ شده‌ای.
refusal-league-join-in-group = برای ورود به این لیگ، زیر اطلاعیه‌اش در گروه «{ LABEL("button-join") }» را بزن.
refusal-league-stop = اینجا میزی باز نیست. برگزارکننده می‌تواند با «{ LABEL("button-event-manage") }» زیر پیام لیگ به آن پایان دهد. /tournaments آن پیام را پیدا می‌کند.
refusal-league-table = بازی لیگ را نمی‌شود متوقف کرد. می‌توانی با /leave ترکش کنی که باخت فنی است.
answer-league-waiting = لیگ پر است، پس در فهرست انتظار نفر { $place } هستی. اگر پیش از شروع جایی خالی شود، بازی می‌کنی.
