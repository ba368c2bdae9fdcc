league-title = Liga
command-league = Buat liga beberapa hari, untuk panitia
table-in-league = liga
league-pace = Semua saling bertemu, semua permainanmu berjalan sekaligus, dengan <b>{ $turn }</b> per langkah. Jika peserta paling banyak { $most }, mainnya satu lawan satu; jika lebih, satu meja diisi beberapa pemain.
league-length = Liga berakhir setelah permainan terakhirnya, paling lama <b>{ $time }</b>. Libur ({ $days } hari per orang) dan waktu saat aku offline bisa memperpanjangnya.
league-unfinished = Permainan yang saat itu belum usai diselesaikan komputer.
league-repeats = 🔁 Format musim: pendaftaran liga berikutnya dibuka saat liga ini usai.
league-progress = { $done } dari { $games } permainan selesai
league-ends = 🏁 Berakhir paling lambat { $time }.
league-warning = ⚠️ <b>Batas akhir sudah dekat: { $time }.</b>
league-digest = kabar hari ini
league-digest-more = … dan { $count } lagi
league-called-off = Tak ada yang mendaftar, jadi liga dibatalkan.
league-card-opened = Pendaftaran liga sudah dibuka.
league-moved-up = Ada tempat kosong, dan kamu pindah dari daftar tunggu ke liga.
answer-league-entered = Kamu ikut liga. Permainannya muncul di chat pribadi kita.
league-days = 🏖 { $count } hari
league-days-off =
    { $count ->
        [0] Hari liburmu sudah habis.
       *[other] Sisa liburmu { $count } hari. Libur langsung menghentikan timermu, dan tak bisa dibatalkan.
    }
league-off-until = 🏖 Liburmu sampai { $time }. Timermu berhenti sampai saat itu, tapi kamu tetap boleh main.
league-night = 🌙 Aku tak memanggilmu dari { $night } sampai { $morning } ({ $zone }).
league-no-zone = 🌙 Pilih zona waktumu, supaya aku tak memanggilmu di malam hari.
league-zone-chosen = 🌙 Zona waktumu diatur ke { $zone }. Pengingat liga tak akan mengganggu malammu.
agenda-waiting =
    { $count ->
        [0] ✅ Tak ada permainan yang menunggumu.
       *[other] 👉 <b>Giliranmu di { $count } permainan:</b>
    }
agenda-others = Giliran lawan di { $count } permainan.
agenda-by = sebelum { $time }
agenda-closed = Tak ada permainan ligamu yang berjalan. Hasil yang sudah selesai ada di /games.
button-next-league-game = ⏭ Berikutnya
button-league-games = 🃏 Permainanku
button-league-own = 🏖 Libur dan lainnya
answer-league-started = Liga sudah dimulai.
answer-league-left = Kamu keluar dari liga.
league-withdrew = { answer-league-left }
answer-league-already-open = Pendaftaran liga seperti itu sudah dibuka. Ada di bawah.
refusal-league-over = Liga ini sudah usai.
refusal-league-usage = Sebut satu permainan, dan kalau mau, judul dalam tanda kutip: /league { GAME(1) } "Piala Merdeka". Tanggal dan tempo dipilih lewat tombol.
refusal-nobody-entered = Belum ada yang mendaftar.
refusal-league-not-entered = Kamu tidak main di liga ini.
refusal-league-no-computer = Tak ada komputer di liga ini.
refusal-league-already-off = Kamu memang sedang libur.
refusal-league-no-days-off = Sisa liburmu tak sebanyak itu.
refusal-no-other-game = Tak ada permainan liga lain yang menunggumu.
refusal-too-many-leagues = Grup ini sudah punya { $most } liga. Tunggu satu usai dulu.
refusal-league-already-entered = Kamu sudah ikut liga ini.
refusal-league-join-in-group = Untuk ikut liga ini, ketuk { LABEL("button-join") } di bawah pengumumannya di grup.
refusal-league-stop = Tak ada meja terbuka di sini. Panitia bisa mengakhiri liga lewat { LABEL("button-event-manage") } di bawah pesannya. Cari di /tournaments.
refusal-league-table = Permainan liga tak bisa dihentikan. Kamu bisa /leave, yang berarti kalah WO.
answer-league-waiting = Liga penuh, jadi kamu nomor { $place } di daftar tunggu. Kamu main jika ada tempat kosong sebelum mulai.
