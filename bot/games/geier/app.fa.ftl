app-geier-progress = { $round } از { $rounds }
app-geier-round = راند { $round }
app-geier-rule =
    { $kind ->
        [mice] بالاترین می‌برد
       *[vulture] سهم پایین‌ترین
    }
app-geier-pot = بانک { $pot }: { app-geier-rule }.
app-geier-pot-lost = به کسی نمی‌رسد
app-geier-to-come = جایزه‌های مانده: { $prizes }
app-geier-last-prize = راند آخر
app-geier-score =
    { $points } { $count ->
        [one] امتیاز
       *[other] امتیاز
    }
app-geier-leads = پیشتاز
app-geier-has-bid = پیشنهاد داده
app-geier-cards-left = کارت‌های ماندهٔ { $name }
app-geier-no-prizes = بی‌جایزه
app-geier-hand = کارت‌های تو
app-geier-card-sealed = { $card }، پیشنهاد تو
app-geier-card-hinted = { $card }، راهنمایی مربی
app-geier-choose = پنهانی پیشنهاد بده
app-geier-last-card = فقط یک کارت مانده
app-geier-next-prize = جایزهٔ بعدی: { $prize }
app-geier-waiting =
    { $others ->
        [0] منتظر { $name }
       *[other] منتظر { $name } و { $others } نفر دیگر
    }
app-geier-bid-nothing = انتخاب کارت
app-geier-bid = پیشنهاد { $card }
app-geier-bid-instead = تغییر به { $card }
app-geier-can-change = { $card } را گذاشتی؛ هنوز می‌شود عوضش کرد
app-geier-sealed = پیشنهاد تو: { $card }
app-geier-own-place = پیشنهاد تو
app-geier-bids = پیشنهادها: { $bids }.
app-geier-bid-of = { $name } { $card }
app-geier-equal = { $card }
app-geier-cancel = کارت‌های { $cards } خنثی شدند.
app-geier-you-take =
    { $kind ->
        [mice] با کارت { $card }، بانک { $pot } را بردی.
       *[vulture] با کارت { $card }، بانک { $pot } به تو افتاد.
    }
app-geier-takes =
    { $kind ->
        [mice] { $name } با { $card }، بانک { $pot } را برد.
       *[vulture] { $name } با { $card }، بانک { $pot } را گرفت.
    }
app-geier-stays = همه خنثی شدند، پس { $pot } می‌ماند.
app-geier-lost = همه خنثی شدند و { $pot } به کسی نرسید.
app-geier-cancelled = { $card }، خنثی شد
app-geier-took = { $card }، بانک { $pot } را گرفت
app-geier-pot-heading = بانک
app-geier-no-rounds = هنوز پیشنهادی رو نشده است.
