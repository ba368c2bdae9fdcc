arena-title = Arena
command-arena = Buat arena yang bisa diikuti kapan saja, untuk panitia
arena-format = Main terus-menerus selama <b>{ $time }</b>, di meja berisi 3 sampai 5 pemain. Kamu boleh menyusul dan beristirahat.
arena-scoring = Posisi pertama dapat { $win } poin dan posisi terakhir 0; yang lain di antaranya, dengan selisih yang sama.
arena-clocks = ⏱ { $turn } per giliran. Permainan yang belum usai saat arena berakhir diselesaikan komputer.
arena-open = Siapa pun masih bisa ikut.
arena-closed = Permainan terakhir sedang berlangsung.
arena-ends = 🏁 Arena berakhir paling lambat { $time }.
arena-standing = Di arena: posisi <b>{ $place }</b> dari { $players }. Poin: <b>{ $points }</b>.
table-in-arena = arena
table-arena-standing = arena: posisi { $place }, poin: { $points }
table-arena-practice = arena: latihan tanpa poin, sampai ada lawan
crosstable-first-places = Menang
crosstable-played = Main
wizard-length = Berapa lama?
option-length = ⏳ Durasi: { $value }
option-length-question = { wizard-length }
button-arena-new = 🗓 Buat arena
button-arena-break = ☕ Istirahat
button-arena-back = ▶️ Lanjut main
arena-playing = Kamu sedang dalam permainan. Lihat dengan /hand.
arena-waiting = Kamu sedang antre. Permainan berikutnya akan muncul di sini.
arena-break-next = ☕ Istirahatmu dimulai setelah permainan ini.
arena-on-break = ☕ <b>Kamu sedang istirahat</b>, dan tak dapat permainan sampai kamu kembali.
arena-done = Sisa waktu tak cukup untuk main lagi. Hasilnya keluar setelah permainan terakhir selesai.
answer-arena-entered = Kamu ikut. Permainanmu akan muncul di chat pribadi kita.
answer-arena-break-next = Istirahatmu dimulai setelah permainan ini.
answer-arena-on-break = Kamu sedang istirahat. Lamanya minimal satu menit.
answer-arena-back = Selamat datang kembali!
refusal-arena-length = Arena berlangsung { $least } sampai { $most } menit. Contoh: /arena { GAME(1) } 90
refusal-arena-two-lengths = Ada dua durasi, padahal aku perlu satu. Untuk menyebut waktu mulainya juga: /arena { GAME(1) } in 10m for 1h
refusal-arena-word-unclear = Aku tak paham “{ $word }”. Coba /arena { GAME(1) } 30m, atau /arena { GAME(0) } friday 20:00 for 1h, atau /arena saja untuk tombol.
refusal-arena-no-duels = Arena dimainkan di meja berisi 3 sampai 5 pemain. Untuk duel, pakai /tournament.
refusal-arena-exists = Arena seperti itu sudah dibuka di sini. Cari di /tournaments.
refusal-too-many-arenas = Chat ini sudah punya { $most } arena. Batalkan satu dulu: /tournaments.
refusal-arena-closed = Sisa waktu terlalu sedikit, jadi arena tak memulai permainan lagi.
refusal-arena-out = Kamu sudah keluar dari arena ini dan tak bisa kembali.
refusal-arena-already-entered = Kamu sudah ikut. Permainanmu muncul di chat pribadi kita.
refusal-arena-not-entered = Kamu tidak main di arena ini. Untuk ikut, ketuk { LABEL("button-join") } di bawah pesannya di grup.
refusal-arena-no-hand = { answer-event-no-table }
ask-arena-start = Mulai arena sekarang? Orang masih bisa ikut setelahnya.
event-check-in-open-in-arena = 🔔 <b>Check-in dibuka.</b> Yang bertanda ✅ main lebih dulu, dan yang lain bisa menyusul. Ikut sekarang berarti langsung check-in.
entrant-check-in-in-arena = 🔔 <b>Check-in sekarang</b> supaya main sejak awal.
ask-progress-in-arena = { $done } dari { $games } menit dimainkan
event-games-played-in-arena = Waktu bermain: { $played } dari { $games } menit.
ask-ending-in-arena =
    { $outcome ->
        [medals] Permainan yang selesai tetap sah, dan sisanya dihentikan. Dua pertiga waktu sudah lewat, jadi medali diberikan.
        [results] Permainan yang selesai tetap sah, dan sisanya dihentikan. Belum dua pertiga waktu lewat, jadi tak ada medali atau gelar.
       *[nothing] Belum ada permainan yang selesai, jadi tak akan ada hasil.
    }
ask-own-ending-in-arena = Karena ikut main, kamu kalah WO di permainan yang sedang kamu jalani, dan tak dapat medali, gelar, atau poin musim.
ask-removal-in-arena =
    { $stage ->
        [started] Keluarkan { $name }? Poinnya tetap, dan ia kalah WO di permainan yang sedang dijalaninya. Ia tak bisa kembali, dan grup diberi tahu siapa yang mengeluarkannya.
       *[other] { ask-removal }
    }
ask-own-removal-in-arena = Karena ikut main, kamu kalah WO jika sedang bermain dengannya, dan tak dapat medali, gelar, atau poin musim.
ask-withdraw-in-arena = Mundur untuk seterusnya? Poinmu tetap, kamu kalah WO di permainan yang sedang berjalan, dan tak bisa kembali. Untuk rehat sebentar, ketuk { LABEL("button-arena-break") } saja.
bulletin-rivals-win-in-arena = Poin yang sudah diraihnya tetap sah.
bulletin-your-win-in-arena = Ia kalah WO dalam permainan di mejamu.
bulletin-remover-plays-in-arena = { $by } ikut main, jadi tak dapat medali atau gelar.
arena-withdrew = { event-withdrew }
arena-called-off = { event-called-off }
arena-missed = { event-missed }
arena-skipped = { event-skipped }
arena-cancelled = { event-cancelled }
arena-aborted = { event-cancelled }
arena-failed = { event-failed }
answer-arena-waiting = { answer-event-waiting }
answer-arena-left = { answer-event-left }
button-arena-start = { button-event-start }
button-arena-open = { button-event-open }
button-arena-skip = { button-event-skip }
button-arena-abort = { button-event-abort }
button-arena-cancel = { button-event-cancel }
refusal-arena-over = { refusal-event-over }
refusal-arena-started = { refusal-event-started }
refusal-arena-join-in-group = { refusal-event-join-in-group }
refusal-arena-table = { refusal-event-table }
