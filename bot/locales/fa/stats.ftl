stats-none = هنوز بازی تمام‌شده‌ای نیست. یک دست بازی کنیم؟
stats-record = { $played } بازی، { $won } برد ({ $share }%)
stats-rating = ریتینگ <b>{ $rating }</b> پس از { $count } بازی با بازیکنان واقعی
stats-unrated = هنوز ریتینگی نیست: یک بازی با بازیکنی واقعی لازم است.
stats-in-group = <i>این ریتینگ‌ها از همهٔ چت‌هاست. برای ریتینگ این گروه /top را ببین.</i>
stats-recent = <b>بازی‌های اخیر</b>
stats-place =
    { $place ->
        [1] اول
        [2] دوم
        [3] سوم
       *[other] رتبهٔ { $place }
    } از { $players }
stats-forfeit = باخت فنی
stats-draw = مساوی
stats-draws = { $count } مساوی
stats-not-rated = بدون ریتینگ
stats-friendly = دوستانه
stats-friendly-note = <i>بازی‌های دوستانه جزو بازی‌هایت شمرده می‌شوند، اما در ریتینگت نه.</i>
stats-chart-games = بازی‌های ریتینگ‌دار
top-title = 🏆 <b>ریتینگ‌های این گروه</b>
top-none = اینجا هنوز کسی ریتینگ ندارد. یک بازی ریتینگ‌دار در این گروه لازم است.
top-none-in-game = هنوز کسی در این بازی ریتینگ ندارد.
top-games = { $count } بازی
top-more = …و { $count } نفر دیگر
top-provisional = <i>موقت، تا رسیدن به { $count } بازی در اینجا:</i>
top-unlisted = { $name } هنوز در این فهرست نیست.
answer-top-page = صفحهٔ { $page }
answer-top-page-waits = به صفحهٔ { $page } می‌رویم. شاید کمی طول بکشد، چون بازی‌های اینجا اولویت دارند.
result-group-rating = ریتینگ گروه { $rating } (<b>{ $change }</b>)
result-not-in-top = این بازی در /top حساب نمی‌شود: بازی دونفره با کسی که اینجا با هیچ‌کس دیگر بازی نکرده، روزی یک بار حساب می‌شود.
button-export = 💾 خروجی
export-coming = فایل در راه است.
export-coming-to-dm = فایل را به چت خصوصی‌مان می‌فرستم.
export-caption =
    { $game }: بذر (seed) و همهٔ حرکت‌ها. برای بررسی ترتیب کارت‌ها و نتیجه:
    <code>igroteka replay { $file }</code>
refusal-never-dealt = سر این میز کارتی پخش نشد.
