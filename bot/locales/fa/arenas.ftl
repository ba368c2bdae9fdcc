arena-title = آرنا
command-arena = باز کردن آرنا با ورود آزاد، برای برگزارکنندگان
arena-format = بازی‌ها سر میزهای 3 تا 5 نفره به مدت <b>{ $time }</b> پشت سر هم انجام می‌شود. می‌توانی دیرتر بیایی و استراحت کنی.
arena-scoring = نفر اول { $win } امتیاز می‌گیرد، نفر آخر 0 و بقیه با فاصلهٔ برابر بین این دو.
arena-clocks = ⏱ هر نوبت { $turn }. بازی‌هایی را که تا پایان تمام نشوند رایانه‌ها تمام می‌کنند.
arena-open = هنوز همه می‌توانند بپیوندند.
arena-closed = آخرین بازی‌ها در جریان است.
arena-ends = 🏁 آرنا حداکثر تا { $time } تمام می‌شود.
arena-standing = در آرنا: رتبهٔ <b>{ $place }</b> از { $players }. امتیاز: <b>{ $points }</b>.
table-in-arena = آرنا
table-arena-standing = آرنا: رتبهٔ { $place }، امتیاز: { $points }
table-arena-practice = آرنا: تمرین بی‌امتیاز، تا آزاد شدن حریفان
crosstable-first-places = برد
crosstable-played = بازی
wizard-length = به چه مدت؟
option-length = ⏳ مدت: { $value }
option-length-question = { wizard-length }
button-arena-new = 🗓 آرنای جدید
button-arena-break = ☕ استراحت
button-arena-back = ▶️ برگشت به بازی
arena-playing = یک بازی در جریان داری. /hand نشانش می‌دهد.
arena-waiting = در صف بازی بعدی هستی؛ همین‌جا می‌آید.
arena-break-next = ☕ استراحتت بعد از این بازی شروع می‌شود.
arena-on-break = ☕ <b>در حال استراحت هستی</b> و تا برنگردی بازی‌ای به تو نمی‌رسد.
arena-done = برای یک بازی دیگر وقت کافی نمانده. نتایج پس از پایان آخرین بازی‌ها می‌آید.
answer-arena-entered = وارد شدی. بازی‌هایت به چت خصوصی‌مان می‌آید.
answer-arena-break-next = استراحتت بعد از این بازی شروع می‌شود.
answer-arena-on-break = در حال استراحت هستی. دست‌کم یک دقیقه طول می‌کشد.
answer-arena-back = خوش برگشتی!
refusal-arena-length = آرنا از { $least } تا { $most } دقیقه طول می‌کشد. مثلاً: /arena { GAME(1) } 90
refusal-arena-two-lengths = دو مدت دیدم، اما یکی لازم است. برای تعیین زمان شروع هم: /arena { GAME(1) } in 10m for 1h
refusal-arena-word-unclear = «{ $word }» را نمی‌فهمم. مثلاً: /arena { GAME(1) } 30m یا /arena { GAME(0) } friday 20:00 for 1h یا برای دکمه‌ها فقط /arena
refusal-arena-no-duels = آرنا سر میزهای 3 تا 5 نفره است. برای بازی دونفره از /tournament استفاده کن.
refusal-arena-exists = چنین آرنایی اینجا باز است. با /tournaments پیدایش کن.
refusal-too-many-arenas = این چت همین حالا { $most } آرنا دارد. اول یکی را لغو کن: /tournaments
refusal-arena-closed = وقت کمی مانده، پس آرنا بازی تازه‌ای شروع نمی‌کند.
refusal-arena-out = از این آرنا بیرون رفته‌ای و نمی‌توانی برگردی.
refusal-arena-already-entered = قبلاً وارد شده‌ای. بازی‌هایت به چت خصوصی‌مان می‌آید.
refusal-arena-not-entered = در این آرنا نیستی. برای ورود، زیر پیامش در گروه «{ LABEL("button-join") }» را بزن.
refusal-arena-no-hand = { answer-event-no-table }
ask-arena-start = آرنا همین حالا شروع شود؟ بعدش هم می‌شود به آن پیوست.
event-check-in-open-in-arena = 🔔 <b>اعلام حضور باز است.</b> اولین بازی‌ها به کسانی می‌رسد که ✅ دارند و بقیه می‌توانند بعداً بیایند. اگر الان بپیوندی، حضورت هم ثبت می‌شود.
entrant-check-in-in-arena = 🔔 <b>همین حالا اعلام حضور کن</b> تا به یکی از اولین بازی‌ها برسی.
ask-progress-in-arena = { $done } از { $games } دقیقه گذشته
event-games-played-in-arena = زمان بازی‌شده: { $played } از { $games } دقیقه.
ask-ending-in-arena =
    { $outcome ->
        [medals] بازی‌های تمام‌شده معتبرند و بقیه متوقف می‌شوند. دوسوم زمان گذشته، پس مدال داده می‌شود.
        [results] بازی‌های تمام‌شده معتبرند و بقیه متوقف می‌شوند. کمتر از دوسوم زمان گذشته، پس مدال و عنوانی در کار نیست.
       *[nothing] هیچ بازی‌ای تمام نشده، پس نتیجه‌ای نخواهد داشت.
    }
ask-own-ending-in-arena = چون خودت هم بازی می‌کنی، اگر وسط بازی باشی باخت فنی می‌گیری و مدال، عنوان یا امتیاز فصل به تو نمی‌رسد.
ask-removal-in-arena =
    { $stage ->
        [started] { $name } کنار گذاشته شود؟ امتیازهایش می‌ماند و اگر وسط بازی باشد باخت فنی می‌گیرد. نمی‌تواند برگردد و به گروه گفته می‌شود کار چه کسی بوده.
       *[other] { ask-removal }
    }
ask-own-removal-in-arena = چون خودت هم بازی می‌کنی، اگر الان با او وسط بازی باشی باخت فنی می‌گیری و مدال، عنوان یا امتیاز فصل به تو نمی‌رسد.
ask-withdraw-in-arena = برای همیشه انصراف می‌دهی؟ امتیازهایت می‌ماند، اگر وسط بازی باشی باخت فنی می‌گیری و نمی‌توانی برگردی. برای کمی استراحت، به‌جایش «{ LABEL("button-arena-break") }» را بزن.
bulletin-rivals-win-in-arena = امتیازهایی که گرفته سر جایش می‌ماند.
bulletin-your-win-in-arena = در بازی میز تو باخت فنی گرفت.
bulletin-remover-plays-in-arena = { $by } خودش هم بازی می‌کند، پس مدال و عنوانی نمی‌گیرد.
arena-withdrew = { event-withdrew }
arena-called-off = { event-called-off }
arena-missed = { event-missed }
arena-skipped = { event-skipped }
arena-cancelled = { event-cancelled }
arena-aborted = { event-cancelled }
arena-failed = { event-failed }
answer-arena-waiting = { answer-event-waiting }
answer-arena-left = { answer-event-left }
button-arena-start = { button-event-start }
button-arena-open = { button-event-open }
button-arena-skip = { button-event-skip }
button-arena-abort = { button-event-abort }
button-arena-cancel = { button-event-cancel }
refusal-arena-over = { refusal-event-over }
refusal-arena-started = { refusal-event-started }
refusal-arena-join-in-group = { refusal-event-join-in-group }
refusal-arena-table = { refusal-event-table }
