app-jungo-set =
    { $count ->
        [1] { app-jungo-one }
        [2] جفت { app-jungo-few }
        [3] سه تا { app-jungo-few }
        [4] چهار تا { app-jungo-few }
        [5] پنج تا { app-jungo-many }
        [6] شش تا { app-jungo-many }
        [7] هفت تا { app-jungo-many }
        [8] هشت تا { app-jungo-many }
        [9] نُه تا { app-jungo-many }
       *[10] ده تا { app-jungo-many }
    }
app-jungo-one = کارت { $value }
app-jungo-few = { $value }
app-jungo-many = { $value }
app-jungo-listed =
    { $count ->
        [1] کارت { $cards }
       *[other] کارت‌های { $cards }
    }
app-jungo-dual = { $low } یا { $high }
app-jungo-count = { $count } کارت
app-jungo-card =
    { $card }، کارت { $place } از { $count }{ $state ->
        [new] ، تازه
        [playable] ، قابل بازی
       *[other] { "" }
    }
app-jungo-hand = دست تو
app-jungo-deck = مخزن
app-jungo-discards = سوخته‌ها
app-jungo-pile = { $pile }: { app-jungo-count }
app-jungo-laid =
    { $own ->
        [yes] تو
       *[no] { $name }
    }: { $count ->
        [1] کارت { $value }
       *[other] { app-jungo-set }
    }
app-jungo-empty = میز خالی است
app-jungo-known = کارت‌های معلوم: { $cards }
app-jungo-holds = کارت‌های معلومِ { $name }
app-jungo-last-card = { $name } فقط یک کارت دارد!
app-jungo-left-with =
    { $count ->
        [0] بدون کارت
       *[other] { app-jungo-count }
    }
app-jungo-box-rules = قوانین پیشرفته
app-jungo-did-draw = کشید
app-jungo-did-pass = پاس
app-jungo-did-play = انداخت
app-jungo-did-jungo = جانگو!
app-jungo-thinking = { $name } فکر می‌کند…
app-jungo-ask-lead = نوبت توست: هر چه خواستی بینداز
app-jungo-ask-beat = نوبت توست: قوی‌تر از { app-jungo-set }
app-jungo-ask-draw = قوی‌تر از { app-jungo-set } نداری
app-jungo-ask-beaten = قبلی‌ها را برمی‌داری یا می‌سوزانی؟
app-jungo-ask-drawn = کارت { $card } کشیدی. جایش کجاست؟
app-jungo-ask-taken = کارت‌های تازه را جا بده
app-jungo-ask-jungo = جانگو! می‌توانی { $card } را بیندازی
app-jungo-draw = کارت بکش
app-jungo-pass = پاس، بدون کشیدن
app-jungo-choose = انتخاب کارت
app-jungo-play = بینداز: { app-jungo-set }
app-jungo-variant = انتخاب { app-jungo-set }
# The number stands between words, as the row of this button runs from the left.
app-jungo-take =
    { $count ->
        [1] کارت { $card } را بردار
       *[other] این { $count } تا را بردار
    }
app-jungo-discard = بسوزان
app-jungo-left = به چپ
app-jungo-right = به راست
app-jungo-event-deal = کارت‌ها پخش شد.
app-jungo-event-shuffle = سوخته‌ها بُر خوردند و به مخزن برگشتند.
app-jungo-event-clear = کسی قوی‌تر نینداخت، پس میز خالی شد.
app-jungo-event-draw =
    { $own ->
        [yes] یک کارت کشیدی
       *[no] { $name } یک کارت کشید
    }
app-jungo-event-pass =
    { $own ->
        [yes] پاس دادی
       *[no] { $name } پاس داد
    }
app-jungo-event-play =
    { $own ->
        [yes] { app-jungo-set } را انداختی
       *[no] { $name } { app-jungo-set } را انداخت
    }
app-jungo-event-jungo = جانگو! { app-jungo-event-play }
app-jungo-event-take =
    { $own ->
        [yes] { app-jungo-listed } را برداشتی
       *[no] { $name } { app-jungo-listed } را برداشت
    }
app-jungo-event-discard =
    { $own ->
        [yes] { app-jungo-listed } را سوزاندی
       *[no] { $name } { app-jungo-listed } را سوزاند
    }
app-jungo-then-take =
    { $turn } و { app-jungo-listed } را { $own ->
        [yes] برداشتی
       *[no] برداشت
    }
app-jungo-then-discard =
    { $turn } و { app-jungo-listed } را { $own ->
        [yes] سوزاندی
       *[no] سوزاند
    }
app-jungo-chosen = انتخاب شد: { app-jungo-set }
app-jungo-none-chosen = کارتی انتخاب نشده
app-jungo-moved = جای { $place } از { $count }
app-jungo-hinted = راهنمایی: { $move }
