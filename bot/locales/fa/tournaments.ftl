event-title = تورنمنت
event-decimal-mark = .
event-in = { $time } دیگر
event-days = { $count } روز
event-your-time = به وقت تو: { $time }
event-is-halted = ⏸ توقف موقت پس از اختلال
event-under-way = ▶️ در حال برگزاری
event-format =
    همه با هم روبه‌رو می‌شوند، { $tables ->
        [duel] در بازی‌های دونفره
       *[group] سر میزهای 3 تا 5 نفره
    }.
event-outlook = با { $players } بازیکن: { $rounds } دور، حدود { $time }.
event-clocks = ⏱ هر نوبت { $turn }، هر دور حداکثر { $cap }
event-entrants = بازیکنان: { $count }
button-event-check-in = ✅ اعلام حضور
button-event-start = ▶️ شروع فوری
button-event-manage = ⚙️ مدیریت
button-event-new = 🗓 برنامه‌ریزی تورنمنت
button-event-yes = بله
button-event-crosstable = 🖼 جدول نتایج
button-event-season = 📊 فصل
button-event-tables =
    { $tables ->
        [duel] دونفره
        [group] 3 تا 5
       *[auto] خودکار
    }
button-event-watch = 👁 تماشا
button-event-resume = ▶️ ادامه
button-event-close = 🏁 بستن با همین وضع
button-event-withdraw = 🏳 انصراف
wizard-move-hint = انتخاب یک روز فقط همین تورنمنت را جابه‌جا می‌کند. تکرار، مثل «هر هفته»، برنامهٔ تازه‌ای می‌گذارد.
wizard-weekday = چه روزی؟
wizard-hour = چه ساعتی (به وقت { $zone })؟
wizard-minute = دقیقاً چه ساعتی (به وقت { $zone })؟
wizard-or-type =
    می‌توانی به انگلیسی هم بنویسی: <code>/{ $kind ->
        [arena] arena
       *[event] tournament
    }@{ $bot } { GAME(0) } every friday 20:00</code>
wizard-in = { $time } دیگر
wizard-days-choice =
    { $choice ->
        [today] امروز
        [tomorrow] فردا
        [weekday] روزی دیگر
        [daily] هر روز
        [several] چند روز هفته
        [fortnightly] هر 2 هفته
        [monthly] هر ماه
       *[weekly] هر هفته
    }
wizard-weekday-choice =
    { $choice ->
        [day0] 2شنبه
        [day1] 3شنبه
        [day2] 4شنبه
        [day3] 5شنبه
        [day4] جمعه
        [day5] شنبه
       *[day6] 1شنبه
    }
event-scheduled = ✅ در برنامه قرار گرفت.
event-moved = ✅ زمان تغییر کرد.
event-to-be-announced = { $time } پیش از شروع همین‌جا اعلامش می‌کنم و بعد همه می‌توانند بپیوندند.
event-invite = برای بازی «ورود» را بزن. اعلام حضور { $time } پیش از شروع باز می‌شود و بازی‌ها در چت خصوصی‌ات با من است.
event-check-in-open = 🔔 <b>اعلام حضور باز است.</b> فقط کسانی بازی می‌کنند که ✅ دارند. اگر الان بپیوندی، حضورت هم ثبت می‌شود.
event-starting = کارت‌های دور اول در حال پخش است. کارت‌هایت به چت خصوصی‌ات با من می‌آید.
event-round-of = دور { $round } از { $rounds }
event-playing = بازی‌ها در چت خصوصی‌تان با من در جریان است.
event-pause = این دور تمام شد. دور بعد به‌زودی شروع می‌شود.
event-bye = ☕ { $name } این دور استراحت دارد
event-standings = <b>جدول</b>
event-struck = بدون رتبه
event-final = نتایج نهایی
event-next = 🗓 بعدی: { $time }
event-next-below = بعدی:
event-moved-from = 🔀 <b>زمان تغییر کرد.</b> زمان قبلی: { $time }.
event-early-sign-up = ثبت‌نام هر کدام با پایان قبلی باز می‌شود.
event-field-full = ظرفیت پر است. اگر الان بپیوندی، به فهرست انتظار می‌روی.
event-waiting-list = <b>فهرست انتظار:</b> { $names }
event-walkover = برد فنی
event-halted =
    ⏸ <b>بیش از یک ساعت آفلاین بودم، پس تورنمنت موقتاً متوقف است.</b> ببخشید! همهٔ بازی‌های تمام‌شده محفوظ‌اند. برگزارکننده می‌تواند آن را ادامه دهد یا ببندد. اگر کسی این کار را نکند، خودم آن را { $results ->
        [yes] با جدول فعلی
       *[no] بدون نتیجه
    } می‌بندم: { $time }
event-also-missed =
    { $count ->
        [1] وقتی آفلاین بودم، تورنمنت بعد از این برگزار نشد.
       *[other] وقتی آفلاین بودم، { $count } تورنمنت بعد از این برگزار نشد.
    }
event-decided-resume = ▶️ تورنمنت از سر گرفته شد.
event-decided-close = 🏁 تورنمنت بسته شد.
event-false-start = کسی برای شروع زودهنگام نیامد، پس تورنمنت در همین زمان می‌ماند.
event-called-off = کسی اعلام حضور نکرد، پس تورنمنت لغو شد.
event-missed =
    { $count ->
        [1] هنگام شروع آفلاین بودم، پس این تورنمنت برگزار نشد. ببخشید!
       *[other] مدت زیادی آفلاین بودم، پس { $count } تورنمنت برگزار نشد. ببخشید!
    }
event-failed = مشکلی از سمت ما پیش آمد و این تورنمنت بدون نتیجه تمام شد. ببخشید!
event-files-forbidden = این گروه اجازهٔ ارسال فایل به من نمی‌دهد. دکمهٔ پایین را بزن تا آن را در چت خصوصی‌مان بگیری.
events-title = 🏆 <b>تورنمنت‌ها و لیگ‌ها</b>
events-none = اینجا هنوز برنامه‌ای نیست. برگزارکننده می‌تواند <b>تورنمنت</b> بگذارد که در یک نشست بازی می‌شود، <b>آرنا</b> که وسطش هم می‌شود آمد، یا <b>لیگ</b> که چند روز طول می‌کشد.
events-none-of-yours = به هیچ تورنمنتی نپیوسته‌ای. تورنمنت‌ها در گروه برگزار می‌شوند: برگزارکننده آنجا با /tournament برنامه‌اش را می‌گذارد.
season-title = فصل { $number }
season-events = امتیازهای { $count } تورنمنت
season-points = امتیاز: { $points }
season-played = حضور: { $count }
crosstable-player = بازیکن
crosstable-points = امتیاز
crosstable-sonneborn-berger = SB
crosstable-forfeit = باخت فنی
crosstable-encounter = امتیاز برابر: برتری با نتیجهٔ بازی‌های رودررو
crosstable-struck = حساب نشده: کمتر از نیمی از بازی‌ها انجام شد
entrant-invited = دفعهٔ قبل بازی کردی. باز هم هستی؟
entrant-not-entered = در فهرست نیستی. اگر خواستی بازی کنی، در گروه ثبت‌نام کن.
entrant-entered = نامت در فهرست است. { $time } پیش از شروع از تو می‌خواهم اعلام حضور کنی.
entrant-check-in = 🔔 <b>همین حالا اعلام حضور کن</b>، وگرنه بدون تو شروع می‌شود.
entrant-checked-in = ✅ حضورت ثبت شد. کارت‌هایت همین‌جا می‌آید.
entrant-waiting = در فهرست انتظار نفر { $place } هستی.
entrant-will-check-in = اگر جایی خالی شود خبرت می‌کنم و { $time } پیش از شروع از تو می‌خواهم اعلام حضور کنی.
entrant-waiting-checked-in = ✅ حضورت ثبت شد. جای کسانی که اعلام حضور نکنند به فهرست انتظار می‌رسد.
entrant-moved-up = 🎉 <b>جایی خالی شد و مال توست.</b>
entrant-no-place = جایی خالی نشد، پس بدون تو شروع شد. تا دفعهٔ بعد!
entrant-after-the-others = پس از پایان میزهای دیگر
entrant-last-games = همهٔ بازی‌هایت را انجام دادی. نتایج پس از پایان میزهای دیگر می‌آید.
entrant-resumed = 🔔 <b>برگزارکننده تورنمنت را از سر گرفت.</b> بازی‌های ناتمام دوباره پخش می‌شوند. تایمرها تا { $time } منتظر برگشتنت می‌مانند. /hand بازی‌ات را نشان می‌دهد.
entrant-result =
    دور { $round }: { $outcome ->
        [won] بردی.
        [lost] باختی.
        [draw] مساوی شد.
        [forfeit] باخت فنی گرفتی.
        [walkover] بدون بازی، برد فنی گرفتی.
        [void] بازی از سمت ما خراب شد و مساوی حساب می‌شود.
       *[bye] استراحت داشتی.
    }
entrant-result-place = دور { $round }: رتبهٔ { $place } از { $players } سر میز خودت.
event-standing = در تورنمنت: رتبهٔ <b>{ $place }</b> از { $players }. امتیاز: <b>{ $points }</b>.
entrant-rivals = بازی تو با: { $names }
entrant-bye = این دور استراحت داری.
entrant-walkover = بدون بازی، برد فنی می‌گیری.
entrant-withdrawn = 🏳 پس از دو باخت فنی پیاپی از این تورنمنت کنار گذاشته شدی. تا دفعهٔ بعد!
event-withdrew = 🏳 از این تورنمنت خارج شدی. تا دفعهٔ بعد!
entrant-late = اعلام حضور نکردی، پس بدون تو شروع شد. تا دفعهٔ بعد!
entrant-recall = 🔔 <b>آفلاین بودم و حالا تورنمنت ادامه دارد.</b> ببخشید! تایمرها تا { $time } منتظر برگشتنت می‌مانند. /hand بازی‌ات را نشان می‌دهد.
entrant-recall-step = 🔔 <b>ساعت من پرش داشت و تورنمنت ادامه دارد.</b> برای احتیاط، تایمرها تا { $time } منتظرت می‌مانند. /hand بازی‌ات را نشان می‌دهد.
entrant-suspended = دیگر نمی‌توانم در گروه بازی کنم، پس این تورنمنت لغو شد. اگر دوباره راهم بدهند، می‌توانی همان‌جا دوباره بپیوندی.
answer-event-entered = نامت در فهرست است. اعلام حضور را یادت می‌اندازم.
answer-event-checked-in = حضورت ثبت شد. کارت‌هایت به چت خصوصی‌مان می‌آید.
answer-event-open-dm = بازی‌ها در چت خصوصی‌مان است. آنجا «شروع» (Start) را بزن تا وارد شوی.
answer-event-waiting = ظرفیت پر است، پس در فهرست انتظار نفر { $place } هستی. اگر جایی خالی شود خبرت می‌کنم.
answer-sign-up-open = ثبت‌نام باز شد.
answer-event-left = از فهرست خارج شدی.
answer-event-computer = { $name } به فهرست اضافه شد.
answer-event-removed = { $name } حذف شد.
answer-event-started = تورنمنت دارد شروع می‌شود.
answer-event-short-check-in = هنوز کسی نپیوسته، پس اول یک اعلام حضور کوتاه داریم.
answer-event-confirm = لطفاً پایین تأیید کن.
answer-event-no-table = الان بازی‌ای نداری.
answer-chosen-already = همین انتخاب شده است.
answer-event-file = فایل در راه است.
refusal-admins-schedule = فقط مدیر این چت می‌تواند تورنمنت بگذارد. /tournaments برنامه‌ها را نشان می‌دهد.
refusal-too-many-events = این چت همین حالا { $most } تورنمنت دارد. اول یکی را لغو کن: /tournaments
refusal-event-exists = این تورنمنت از قبل در برنامه است: /tournaments را ببین.
refusal-double-tap = انگار دو بار پشت هم زدی، پس فقط اولی را حساب کردم. اگر عمدی بود، دوباره بزن.
refusal-draft-gone = این دکمه‌ها قدیمی شده‌اند. /tournaments را ببین یا با /tournament از نو شروع کن.
refusal-event-over = این تورنمنت تمام یا لغو شده است. /tournaments برنامهٔ بعدی را نشان می‌دهد.
refusal-event-other-chat = این تورنمنت مال چت دیگری است.
refusal-event-not-open = این تورنمنت هنوز اعلام نشده است.
refusal-event-started = این تورنمنت شروع شده است.
refusal-event-stop = اینجا تورنمنتی در جریان است. برگزارکننده می‌تواند به آن پایان دهد: /tournaments و بعد ⚙️.
refusal-event-full = تورنمنت پر است: ظرفیتش { $most } بازیکن است.
refusal-event-waiting-list-full = هم تورنمنت پر است و هم فهرست انتظارش.
refusal-event-already-waiting = همین حالا در فهرست انتظار نفر { $place } هستی.
refusal-event-not-halted = این تورنمنت قبلاً از سر گرفته شده است.
refusal-event-already-entered = نامت از قبل در فهرست است. اعلام حضور را یادت می‌اندازم.
refusal-event-already-checked-in = حضورت قبلاً ثبت شده است.
refusal-event-not-entered = در این تورنمنت بازی نمی‌کنی.
refusal-event-already-out = آن بازیکن قبلاً خارج شده است.
refusal-event-join-in-group = در این تورنمنت نیستی. برای شرکت، زیر اطلاعیه‌اش در گروه «{ LABEL("button-join") }» را بزن.
refusal-event-nobody-checked-in = هنوز کسی اعلام حضور نکرده، پس کسی نیست که با او شروع کنیم.
refusal-season-empty = فصل پس از برگزاری اولین تورنمنتش شروع می‌شود.
refusal-unknown-format = قالب «{ $tables }» را نمی‌شناسم. یا duel است یا group.
refusal-field-size = این قالب { $least } تا { $most } بازیکن می‌خواهد.
refusal-two-games = هر تورنمنت یک بازی دارد و من دو تا دیدم. مثلاً: /tournament { GAME(0) } 20:00
refusal-two-formats = یا duel را انتخاب کن یا group را، نه هر دو. مثلاً: /tournament { GAME(1) } duel 20:00
refusal-phrase-too-long = این بیش از { $most } نویسه است. چند کلمه کافی است: /tournament { GAME(0) } every friday 20:00
refusal-word-unclear = «{ $word }» را نمی‌فهمم. مثلاً: /tournament { GAME(0) } every friday 20:00 یا /tournament { GAME(1) } in 10m یا برای دکمه‌ها فقط /tournament
refusal-time-missing = ساعت جا افتاده است. مثلاً: /tournament { GAME(0) } friday 20:00
refusal-weekday-missing = کدام روزها؟ روز را بنویس: /tournament { GAME(0) } every friday 20:00 یا /tournament { GAME(0) } every day 20:00
refusal-time-impossible = ساعت { $time } وجود ندارد. شبانه‌روز از 00:00 تا 23:59 است: /tournament { GAME(0) } 20:00
refusal-date-impossible = تاریخ { $date } وجود ندارد. تاریخ میلادی است و روز پیش از ماه می‌آید: /tournament { GAME(0) } 31.12 20:00
refusal-time-conflict = دو ساعت یا روز متفاوت نوشته‌ای و من یکی لازم دارم. مثلاً: /tournament { GAME(0) } friday 20:00
refusal-time-past = ساعت { $time } روز { $date } گذشته است. زمان دیرتری انتخاب کن: /tournament { GAME(0) } tomorrow { $time }
refusal-time-skipped = در { $zone }، روز { $date } ساعت { $time } ندارد: ساعت‌ها جلو کشیده می‌شوند. یک ساعت دیرتر را انتخاب کن.
refusal-time-too-far = بیش از { $days } روز به آن مانده. زمان نزدیک‌تری انتخاب کن: /tournament { GAME(0) } friday 20:00
refusal-zone-needed = اول منطقهٔ زمانی این چت را لازم دارم. آن را در /settings انتخاب کن یا بگو چقدر دیگر: /tournament { GAME(1) } in 10m
refusal-zone-unknown = منطقهٔ زمانی «{ $zone }» را نمی‌شناسم. در /settings یکی دیگر انتخاب کن.
