coach-reason-jungo-wins = دستت را خالی می‌کند و همین حالا برنده می‌شوی.
coach-reason-jungo-one-play-left = بعدش بقیهٔ دستت را می‌توانی یک‌جا بیندازی.
coach-reason-jungo-blocks = یکی از حریفان فقط { $count } کارت دارد که برای شکست دادن این کم است.
coach-reason-jungo-joins = جای خالی بسته می‌شود و { $count } کارت با عدد { $value } به هم می‌رسند.
coach-reason-jungo-wins-a-run = بعدش می‌توانی کارت‌های شکست‌خورده را برداری و { $count } کارت با عدد { $value } کنار هم داشته باشی.
coach-reason-jungo-no-partner =
    چیز دیگری در دستت با { $count ->
        [1] این کارت
       *[other] این کارت‌ها
    } جور نیست. حرکت‌های لازم تا خالی شدن دست از { $before } به { $after } می‌رسد.
coach-reason-jungo-fewer-plays = حرکت‌های لازم برای خالی کردن دستت از { $before } به { $after } می‌رسد.
coach-reason-jungo-plays-drawn = کارت کشیده‌شده یک‌راست روی میز می‌رود، پس دستت بزرگ‌تر نمی‌شود.
coach-reason-jungo-sheds =
    دستت به { $left } کارت می‌رسد و حریف برای انداختن باید { $count ->
        [1] تک‌کارت { $value }
       *[other] { $count } کارت با عدد { $value }
    } را شکست بدهد.
coach-reason-jungo-cannot-beat = چیزی قوی‌تر از کارت‌های روی میز نداری.
coach-reason-jungo-saves-strongest =
    برای شکست دادن کارت‌های روی میز باید { $count ->
        [1] بالاترین کارتت، یعنی { $value }
       *[other] قوی‌ترین ترکیبت، یعنی { $count } کارت با عدد { $value }
    } را خرج کنی. نگهش دار.
coach-reason-jungo-no-useful-play = خالی کردن دستت { $plays } حرکت می‌خواهد و هر چه الان بیندازی، از آن کم نمی‌شود.
coach-reason-jungo-likely-match = کارتی که می‌کشی احتمالاً جفت می‌شود: { $matching } تا از { $unseen } کارتی که ندیده‌ای با یکی از کارت‌هایت جور است.
coach-reason-jungo-waits =
    با صبر کردن، { $count ->
        [1] بالاترین کارتت، یعنی { $value }،
       *[other] قوی‌ترین ترکیبت، یعنی { $count } کارت با عدد { $value }،
    } برای نوبت‌های بعد می‌ماند.
coach-reason-jungo-take-run =
    با کارت‌های خودت { $count } کارت با عدد { $value } کنار هم { $taken ->
        [1] می‌سازد
       *[other] می‌سازند
    }، بدون حرکت اضافه.
coach-reason-jungo-take-set = این { $count } کارت اگر کنار هم بمانند، یک ترکیب آماده‌اند.
coach-reason-jungo-take-to-collect =
    می‌تواند ترکیب شود: { $matching ->
        [1] یکی
       *[other] { $matching } تا
    } از کارت‌هایی که ندیده‌ای با آن جور است.
coach-reason-jungo-take-single = یک کارت { $value } به تو می‌دهد که هر تک‌کارت پایین‌تری را شکست می‌دهد.
coach-reason-jungo-no-match =
    چیزی در دستت با { $count ->
        [one] این کارت
       *[other] این کارت‌ها
    } جور نیست، پس یک حرکت اضافه لازم می‌شود.
coach-reason-jungo-poor-match =
    کارت جور در دستت هست، اما { $count ->
        [1] این کارت
       *[other] این کارت‌ها
    } را هر جا بگذاری یک حرکت اضافه لازم می‌شود.
coach-reason-jungo-stays-short =
    دستت کوتاه‌تر می‌ماند: باید { $count ->
        [1] یک
       *[other] { $count }
    } کارت را رد کنی، نه { $grown } تا.
coach-reason-jungo-makes-run = اینجا { $count } کارت با عدد { $value } کنار هم می‌سازد.
coach-reason-jungo-joins-later = از اینجا، با انداختن کارت‌های میانی به کارت جورش می‌رسد، پس حرکت اضافه نمی‌خواهد.
coach-reason-jungo-closes-again = وقتی آن را بیندازی، { $count } کارت با عدد { $value } که دو طرفش هستند دوباره به هم می‌رسند.
coach-reason-jungo-starts-set = اینجا چیزی را جدا نمی‌کند و { $count } کارتی که باید جا بدهی می‌توانند کنار هم یک ترکیب شوند.
coach-reason-jungo-splits-nothing = اینجا هیچ‌کدام از ترکیب‌هایت را جدا نمی‌کند.
coach-reason-jungo-stands-alone = با چیزی در دستت جور نیست، پس حرکتی جداگانه می‌خواهد. اینجا ترکیبی را جدا نمی‌کند.
coach-nudge-jungo-play =
    { $way ->
        [more] در سمت راست آن، حرکت بهتری هست.
        [less] در سمت چپ آن، حرکت بهتری هست.
        [same] نزدیک شدی: کارت بیشتر، کمتر یا عدد دیگری را امتحان کن.
       *[other] دنبال چیزی برای انداختن بگرد.
    }
coach-nudge-jungo-jungo = ببین با کارتی که کشیدی چه می‌توانی بیندازی.
coach-nudge-jungo-draw = اصلاً لازم است کارت بیندازی؟
coach-nudge-jungo-take = فکر کن با کارت‌های شکست‌خورده در دستت چه می‌توانی بسازی.
coach-nudge-jungo-discard = بشمار دستت با کارت‌های تازه و بدون آن‌ها چند حرکت می‌خواهد.
coach-nudge-jungo-place =
    { $way ->
        [more] در سمت راست آن، جای بهتری هست.
        [less] در سمت چپ آن، جای بهتری هست.
       *[other] این کارت ارزش نگه داشتن دارد.
    }
coach-reason-jungo-best-chance = طبق برآورد، هیچ حرکت دیگری شانس برد بیشتری نمی‌دهد.
coach-reason-jungo-wins-a-match = بعدش می‌توانی کارت‌های شکست‌خورده را برداری که با کارتی در دستت جورند.
coach-reason-jungo-holds-back = می‌توانی بیندازی، اما طبق برآورد آن کارت‌ها بعداً بیشتر می‌ارزند.
coach-reason-jungo-take-free =
    { $count ->
        [one] این کارت به دستت می‌خورد
       *[other] این کارت‌ها به دستت می‌خورند
    }: با جای درست، حرکت اضافه لازم نمی‌شود.
