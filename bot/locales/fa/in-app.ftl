lobby-guest-in-app = سر میز نشستی. { $name } بازی را شروع می‌کند.
panel-warning-in-app =
    ⚠️ <b>وقت تمام شد و رایانه بازی کرد.</b> { $count ->
        [one] نوبت بعد هم از دست برود، باخت فنی می‌گیری.
       *[other] { $count } نوبت پیاپی دیگر از دست برود، باخت فنی می‌گیری.
    }
stop-offer-terms-in-app = این درخواست تا یک دور حرکت اعتبار دارد و تایمرها نمی‌ایستند. برای رفتن بدون توافق، در منو «{ LABEL("button-leave") }» را بزن و رتبهٔ آخر را بپذیر.
stop-offer-declined-in-app = { $name } توقف بازی را نپذیرفت.
refusal-stop-asked-already-in-app = همین الان درخواست توقف دادی. پس از یک دور حرکت می‌توانی دوباره بخواهی، یا بروی و آخر شوی.
refusal-join-in-group-in-app = بازی شروع نشده است. برای بازی، از چت وارد میز شو.
refusal-stranger-waits-in-app = یک غریبه سر میز سریع منتظر توست. اول آن را تمام یا ترک کن.
refusal-table-gone-in-app = این میز مدت‌هاست جمع شده.
refusal-too-many-chat-tables-in-app = چت همین حالا { $most } میز باز دارد. اول باید یکی تمام شود.
answer-rematch-in-app = به بازی مجدد پیوستی.
entrant-opens-here =
    <b>{ $round }</b> { $after ->
        [pause] به‌زودی
       *[tables] پس از پایان میزهای دیگر
    } شروع می‌شود. اگر در آن بازی داشته باشی، همین‌جا باز می‌شود.
