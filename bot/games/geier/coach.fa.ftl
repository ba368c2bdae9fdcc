coach-reason-geier-last-card = این آخرین کارت توست.
coach-reason-geier-out-of-reach = { $lead } امتیاز جلو هستی و فقط { $stake } امتیاز در بازی مانده. هر چه بگذاری، کسی به تو نمی‌رسد.
coach-reason-geier-sure-take = هیچ حریفی { $card } یا بالاتر ندارد، پس بانک مال توست.
coach-reason-geier-sure-dodge = حریفت بالاتر از { $card } ندارد، پس در این راند کرکس به تو نمی‌افتد.
coach-reason-geier-top-vulture = هیچ حریفی { $card } یا بالاتر ندارد: کرکس فقط وقتی به تو می‌افتد که همهٔ پیشنهادهایشان خنثی شود.
coach-reason-geier-take-or-tie = حریفت بالاتر از { $card } ندارد: یا بانک را می‌بری، یا با تساوی بانک روی میز می‌ماند.
coach-reason-geier-top-shared = هیچ حریفی کارت بالاتری ندارد: بانک مال توست، مگر کس دیگری هم { $card } بگذارد.
coach-reason-geier-empty-pot = جمع جایزه‌های این بانک 0 است، پس گرفتنش نه سود دارد نه زیان.
coach-reason-geier-above-the-vulture =
    پایین‌ترین پیشنهاد خنثی‌نشده { $points } امتیاز می‌بازد و { $beaten } تا از { $theirs } کارت { $rivals ->
        [1] حریفت
       *[other] حریفانت
    } از { $card } پایین‌تر است.
coach-reason-geier-under-the-crowd = شاید کارت { $top } خنثی شود: { $holders } حریف هم آن را دارند. { $beaten } تا از { $theirs } کارتشان از { $card } هم پایین‌تر است.
coach-reason-geier-unique-high = دیگر هیچ حریفی { $card } ندارد، پس خنثی نمی‌شود؛ { $beaten } تا از { $theirs } کارتشان هم از آن پایین‌تر است.
coach-reason-geier-worth-a-fight =
    { $bigger ->
        [0] جایزه‌ای بزرگ‌تر از این بانک نمانده
        [1] فقط یک جایزهٔ بزرگ‌تر از این بانک مانده
       *[other] فقط { $bigger } جایزهٔ بزرگ‌تر از این بانک مانده
    } و { $beaten } تا از { $theirs } کارت { $rivals ->
        [1] حریفت
       *[other] حریفانت
    } از { $card } پایین‌تر است.
coach-reason-geier-high-with-spare =
    { $beaten } تا از { $theirs } کارت { $rivals ->
        [1] حریفت
       *[other] حریفانت
    } از { $card } پایین‌تر است و { $higher ->
        [1] یک
       *[other] { $higher }
    } کارت بالاتر هم برای جایزه‌های بزرگ‌تر می‌ماند.
coach-reason-geier-best-try =
    بالاترین کارتت بهترین شانس تو برای این بانک است: { $beaten } تا از { $theirs } کارت { $rivals ->
        [1] حریفت
       *[other] حریفانت
    } از آن پایین‌تر است.
coach-reason-geier-highest-left = بیشتر کارت‌های حریفان دست‌کم همین‌قدر بالا هستند و { $card } بالاترین کارتی است که داری.
coach-reason-geier-save-higher =
    این‌طور { $higher ->
        [1] کارت بالاترت
       *[other] { $higher } کارت بالاترت
    } می‌ماند: { $bigger ->
        [1] یک
       *[other] { $bigger }
    } جایزهٔ مهم‌تر از این بانک در راه است.
coach-reason-geier-sneak = کارت { $their_top } دست { $holders } حریف است. اگر پیشنهادهای بالا خنثی شوند، کارت { $card } می‌تواند بانک را ارزان ببرد.
coach-reason-geier-bait = شاید حتی کارت { $top } هم این بانک را نبرد. تو نگهش می‌داری و شاید حریف اینجا کارت بالایی خرج کند.
coach-reason-geier-give-way = شاید حتی کارت { $top } هم این بانک را نبرد. آن را برای { $later } امتیازی که در بازی مانده نگه دار.
coach-reason-geier-risk-vulture = خطر باختن { $points } امتیاز را دارد، اما کارت { $top } برای { $later } امتیاز باقی‌مانده حفظ می‌شود.
coach-reason-geier-keep-top = این‌طور کارت { $top } برای { $later } امتیازی که پس از این بانک مانده حفظ می‌شود.
coach-nudge-geier-bid =
    { $way ->
        [more] به کارت‌های بالاترت نگاه کن.
       *[less] به کارت‌های پایین‌ترت نگاه کن.
    }
coach-reason-geier-save-high = کارت‌های بالایت را نگه دار: { $bigger } جایزهٔ مهم‌تر از این بانک در راه است.
coach-reason-geier-biggest-pot = جایزه‌ای بزرگ‌تر از این بانک نمانده، پس به یک کارت بالا می‌ارزد.
coach-reason-geier-unmatched = دیگر هیچ حریفی { $card } ندارد، پس پیشنهادت خنثی نمی‌شود.
coach-reason-geier-big-pot = این بانک در مقایسه با جایزه‌های بعدی بزرگ است، پس به یک کارت بالا می‌ارزد.
coach-reason-geier-avoid-vulture = کرکس { $points } امتیاز کم می‌کند و با کارت بالا کمتر احتمال دارد به تو بیفتد.
coach-reason-geier-lowest = پایین‌ترین کارتت را حالا بده و قوی‌ترها را برای بعد نگه دار.
coach-reason-geier-under-the-top = چند حریف هم بالاترین کارت تو را دارند، پس شاید خنثی شود. پیشنهاد پایین‌تر آن را حفظ می‌کند.
coach-reason-geier-mix = اینجا چند پیشنهاد تقریباً به یک اندازه خوب‌اند. تنوع بده تا کسی دستت را نخواند.
coach-reason-geier-best-estimate = به برآورد مربی، این پیشنهاد بیشترین شانس برد را به تو می‌دهد.
