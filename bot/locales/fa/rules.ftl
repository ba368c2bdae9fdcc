link-rules = روش بازی
button-rules = 📖 قوانین
button-rules-play = بازی کن
refusal-unknown-game = این بازی را نمی‌شناسم. قوانین این‌ها را دارم: { $games }.
rules-game-listed = { $command } («{ TITLE($command) }»)
