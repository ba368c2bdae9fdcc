app-title = Igroteka
app-outside = Meja ini dibuka di dalam Telegram. Buka chat dengan bot, lalu ketuk tombol di samping kolom pesan.
app-connecting = Menyambung…
app-broken = Meja tidak bisa ditampilkan. Kamu bisa lanjut main di chat.
app-reload = Coba lagi
app-close = Tutup
app-my-games = Permainanmu
app-new-game = Permainan baru
app-start-computers = Lawan komputer
app-start-daily = Tantangan harian
app-game-state =
    { $state ->
        [turn] Giliranmu
        [lobby] Belum mulai
       *[waiting] Menunggu
    }
app-option-level = Level komputer
app-option-ruleset = Aturan
app-option-pace = Waktu giliran
app-menu = Menu
app-history = Giliran terakhir
app-hint = Saran
app-shuffle = Kocokan adil
app-shuffle-text = Kocokan sudah ditetapkan sebelum langkah pertama. Ekspor permainan yang selesai memuat seed-nya, dengan SHA-256:
app-watching = Kamu menonton
app-players = Pemain
app-you = Kamu
app-level =
    komputer, { $level ->
        [easy] mudah
        [hard] sulit
       *[medium] sedang
    }
app-wins = { $count } kemenangan
app-seat-awaited = giliran
app-seat-out = kalah WO
app-move-by = Batas { $time }
app-stop-offer = Ada ajakan berhenti
app-time-low = Waktumu hampir habis.
app-result-over = Selesai
app-result-draw = Seri
app-result-you-win = Kamu menang!
app-result-winner =
    { $count ->
        [1] { $names } menang!
       *[other] Juara bersama: { $names }
    }
app-place = Posisi { $place }
app-rating = rating { $rating }
app-show-table = Lihat meja
app-show-result = Lihat hasil
app-next-game = Permainanmu berikutnya sudah dimulai.
