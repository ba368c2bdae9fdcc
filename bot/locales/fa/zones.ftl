zone-title = 🌍 <b>منطقهٔ زمانی</b>
zone-prompt = ساعت کدام شهر با تو یکی است؟ اگر شهرت اینجا نیست، از پایین یک ناحیه انتخاب کن.
zone-region-prompt = شهرت را انتخاب کن، یا نزدیک‌ترین شهری را که ساعتش با تو یکی است.
zone-region-europe = اروپا
zone-region-asia = آسیا
zone-region-america = آمریکا
zone-region-africa = آفریقا
zone-region-oceania = اقیانوسیه
zone-region-other = جاهای دیگر
answer-zone-page = صفحهٔ { $page } از { $pages }.
answer-zone = منطقهٔ زمانی تنظیم شد: { $zone }.
refusal-admins-choose-zone = فقط مدیر می‌تواند منطقهٔ زمانی این چت را انتخاب کند.
zone-likeliest =
    Asia/Tehran Asia/Kabul Asia/Dushanbe Asia/Dubai Europe/Istanbul Europe/Berlin Europe/London
    America/Toronto America/New_York America/Vancouver America/Los_Angeles Australia/Sydney
