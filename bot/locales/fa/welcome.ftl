language-name = فارسی
-Many =
    { GAMES() ->
        [2] دو
       *[other] چند
    }
-many =
    { GAMES() ->
        [2] دو
       *[other] چند
    }
welcome-title = 👋 <b>به ایگروتکا خوش آمدی!</b> { -Many } بازی کارتی سریع، با دوستان، غریبه‌ها یا رایانه.
welcome-prompt = روی یک بازی بزن تا شروع کنی، یا روی 🎓 تا یک‌دقیقه‌ای یادش بگیری. چالش روزانه، گروه‌ها و بقیه: /help
button-add-to-group = 👥 افزودن به گروه
button-settings = ⚙️ تنظیمات
hello-title = 👋 <b>سلام! من { -many } بازی کارتی سریع دارم.</b> رایانه‌ها می‌توانند جاهای خالی را پر کنند.
hello-prompt = روی یک بازی بزن تا میزی باز شود، یا روی 🎓 تا یک‌دقیقه‌ای یادش بگیری. همهٔ دستورها: { $help }
puzzled = من دکمه‌ها و دستورها را می‌فهمم؛ فهرستشان در /help است. بازی کنیم؟
help-title = <b>کارهایی که بلدم</b>
help-private = برای بازی با دوستان، همین‌جا میزی باز کن و دعوتشان کن، در هر چتی { $bot } را بنویس، یا مرا به گروهی اضافه کن که آنجا تورنمنت هم می‌شود برگزار کرد. «{ LABEL("button-find") }» تو را با یک غریبه سر میز می‌نشاند.
help-group = با دکمه‌های زیر میز بازی کن، یا «دست من» را بزن تا کارت‌هایت را در چت خصوصی بگیری.
command-play = انتخاب بازی
command-game = بازی { $game }
command-hand = نمایش بازی‌ها و کارت‌هایم
command-hand-group = نمایش دوبارهٔ میز
command-leave = ترک میز
command-stop = بستن میز
command-rules = قوانین و دست آموزشی
command-stats = نتایج و ریتینگ من
command-top = بهترین بازیکنان
command-tournament = برنامه‌ریزی تورنمنت، برای مدیران
command-tournaments = تورنمنت‌های من
command-tournaments-group = تورنمنت‌های پیش رو
command-settings = زبان و تنظیمات دیگر
command-settings-group = تنظیمات چت، برای مدیران
command-forgetme = حذف نام و سابقه‌ام
command-help = همهٔ دستورها
command-start = بازگشت به آغاز
profile-short = { $games }: بازی‌های کارتی سریع، با دوستان در گروه یا در برابر رایانه.
profile-description =
    { -Many } بازی کارتی سریع برای دوستان و خانواده.
    
    { $pitches }
    
    هر کدام را یک‌دقیقه‌ای یاد بگیر و همین‌جا با رایانه بازی کن، یا برای بازی و تورنمنت مرا به گروه اضافه کن.
