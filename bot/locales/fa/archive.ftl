archive-tpast = 🗂 <b>تورنمنت‌ها و لیگ‌های گذشته</b>
archive-tseasons = 📊 <b>فصل‌ها</b>
archive-no-tpast = هنوز هیچ‌کدام اینجا به نتیجه نرسیده است.
archive-no-tseasons = هنوز فصلی نیست. فصل، نتایج یک تورنمنت یا لیگ تکرارشونده را جمع می‌زند.
archive-results = نتایج { $date }
season-leaders = در صدر: { $names }
season-champions =
    🏆 <b>{ $count ->
        [1] قهرمان
       *[other] قهرمانان
    }:</b> { $names }
season-closed-on = در { $date } بسته شد
season-confirm =
    این فصل بسته شود؟ { $champion ->
        [yes] صدرنشین قهرمان می‌شود
       *[no] قهرمانی نخواهد داشت
    } و فصل تازه از صفر شروع می‌شود. این کار برگشت ندارد. برنامه سر جایش می‌ماند و مسابقهٔ در جریان در فصل تازه حساب می‌شود.
season-now-closed = 🏁 فصل { $number } بسته شد. نتایج بعدی در فصل { $next } حساب می‌شود.
button-archive = 🗂 نتایج گذشته و فصل‌ها
button-archive-seasons = 📊 فصل‌ها
button-season-close = 🏁 بستن فصل
answer-archive-event = جدولش در راه است.
refusal-season-closed = این فصل قبلاً بسته شده است.
