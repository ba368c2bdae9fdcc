button-replay = 🎞 Replay
refusal-replay-players-only = Hanya pemain permainan ini yang bisa melihat replay-nya.
refusal-review-gone = Ulasan ini sudah kedaluwarsa. Buka replay lagi untuk ulasan baru.
app-replay = Replay
app-replay-view = Lihat kartu siapa
app-replay-open = Semua terbuka
app-replay-as-you = Dari sisimu
app-replay-as = Dari sisi { $name }
app-replay-back = Mundur
app-replay-on = Maju
app-replay-timeline = Linimasa
app-replay-thinking = Pelatih sedang menelaah permainanmu…
app-replay-unreviewed = Pelatih belum mengulas permainan ini.
app-replay-review = Ulasan
app-replay-found =
    { $count ->
        [0] Pelatih tak menemukan kesalahan dalam langkahmu.
       *[other] Pelatih menandai { $count } kesalahan di grafik peluangmu.
    }
app-replay-how = Telusuri langkah demi langkah, atau geser garis di bawah.
app-replay-played = Kamu: { $move }
app-replay-better = Lebih baik: { $move }
app-replay-sound = Langkahmu di sini tepat.
app-replay-slip = Langkahmu di sini sedikit meleset.
app-replay-chance = Peluang menangmu: { $chance }%
app-replay-percent = { $chance }%
app-replay-next-mistake = Kesalahan lain
app-replay-try-all = Latih kesalahanmu
try-title = Kesalahan { $number } dari { $count }
try-best = Benar! Peluangmu { $chance }%, naik dari { $played }% saat main.
try-sound = Benar, itu juga tepat. Pilihan pelatih: { $move }.
try-answer = Pilihan pelatih: { $move }. Peluangnya { $chance }%, dibanding { $played }% saat main.
try-wrong = Dengan itu peluangmu { $chance }%, padahal bisa { $best }%.
try-same = Sama seperti saat main: { $chance }%. Padahal bisa { $best }%.
app-try = Coba lagi
app-try-task = Kamu keliru di sini. Cari langkah yang lebih baik.
app-try-answer = Lihat jawaban
app-try-done = Selesai
app-try-rival = Lawan { $number }
