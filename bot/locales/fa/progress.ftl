stats-levels = 🤖 <i>در برابر رایانه‌ها</i>
stats-level =
    { $level }: { $won } برد از { $played }{ $hinted ->
        [0] { "" }
       *[other] { " " }({ $hinted } تا با راهنمایی)
    }{ $unfinished ->
        [0] { "" }
       *[other] ، { $unfinished } بازی نیمه‌کاره
    }
stats-accuracy = 🎯 <i>دقت در تحلیل‌ها</i>
stats-accuracy-duels = دونفره: <b>{ $accuracy }%</b> در { $count } بازی
stats-accuracy-tables = 3 نفر و بیشتر: <b>{ $accuracy }%</b> در { $count } بازی
stats-trend-rising = 📈 رو به رشد
stats-trend-falling = 📉 رو به افت
stats-trend-level = بدون تغییر محسوس
result-run = 🔥 { $count } برد پیاپی در این سطح.
button-next-level = سطح بعدی: { $level }
refusal-next-level-not-alone = کسی به بازی مجددت پیوسته، پس سطح را در لابی آن انتخاب کن.
