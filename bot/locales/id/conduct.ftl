seat-absent = 🏳 kalah WO
seat-interfered = 🏳 kalah WO
seat-obstructed = 🏳 kalah WO
panel-warning =
    ⚠️ <b>Waktumu habis, dan komputer menjalankan giliranmu.</b> { $count ->
        [1] Jika giliran berikutnya terlewat juga, kamu kalah WO.
       *[other] Jika { $count } giliran lagi terlewat berturut-turut, kamu kalah WO.
    }
board-warning =
    ⚠️ { $name }, waktu habis, jadi komputer yang jalan. { $count ->
        [1] Jika giliran berikutnya terlewat juga, dianggap kalah WO.
       *[other] Jika { $count } giliran lagi terlewat berturut-turut, dianggap kalah WO.
    }
agenda-warning =
    ⚠️ { $count ->
        [1] jika giliran ini terlewat juga, kamu kalah WO
       *[other] jika { $count } giliran lagi terlewat, kamu kalah WO
    }
panel-absent = 🏳 <b>Kamu kalah WO di permainan ini,</b> karena waktumu habis { $count } kali berturut-turut. Komputer menggantikanmu.
board-absent = 🏳 { $name }, kamu kalah WO di permainan ini, karena waktumu habis { $count } kali berturut-turut. Komputer menggantikanmu.
panel-removed = Panitia mengeluarkanmu dari meja ini.
panel-interfered = 🏳 Kamu kalah WO di permainan ini, karena mengeluarkan lawan.
panel-result-follows = Hasilnya akan muncul di sini.
refusal-you-forfeited = Kamu kalah WO di permainan ini, karena waktumu terlalu sering habis. Komputer menggantikanmu.
table-friendly = 🤝 tanpa rating
table-day-off = 🏖 { $name } libur sampai { $time }, dan timernya berhenti.
table-slowed = 🐢 Permainan ini sempat terputus, jadi dilanjutkan dengan satu hari per langkah.
table-cut-off = ⏸ Aku tak bisa menampilkan papan, jadi permainan menunggu { $names }, yang bisa melihat kartunya dengan mengirim /hand ke chat pribadiku. Jika masih menunggu pada { $time }, permainan berakhir.
table-muted-by = Saat itu, yang membisukanku kalah WO: { $names }
menu-your-move = 👉 <b>Giliranmu</b>
answer-menu = Menunya ada di bawah.
leave-forfeits-rated = Keluar berarti kalah WO: kamu di posisi terakhir, dan itu dihitung dalam ratingmu.
leave-keeps-win = Yang lain sudah kalah WO, jadi permainan berakhir dan kamu tetap di atas mereka.
result-forfeit-obstructed = 🏳 Posisi terakhir, karena membisukan bot: { $names }
result-forfeit-interfered = 🏳 Posisi terakhir, karena mengeluarkan lawan: { $names }
result-draw = 🤝 <b>Seri.</b>
result-hurried = ⌛ Waktu habis, jadi komputer menyelesaikan permainan.
result-abandoned = Permainan terlalu lama menunggu langkah, dan ditutup tanpa hasil.
result-stopped-by = Dihentikan oleh { $name }.
stop-question = Hentikan permainan ini? Tak bisa dilanjutkan lagi.
stop-cost = Permainan berakhir tanpa hasil.
stop-cost-forfeits = Posisi terakhir untuk { $names } karena WO, dan yang lain berbagi posisi pertama.
stop-stopped = Permainan dihentikan.
stop-over = Permainan sudah selesai.
stop-dropped = Permainan tidak dihentikan.
stop-offer = { $name } mengajak menghentikan permainan. Belum setuju: { $others }
stop-offer-unasked = Aku tak bisa mengirim pesan ke { $names }. Untuk setuju, cukup kirim /stop ke chat pribadiku.
stop-offer-terms = Ajakan ini berlaku satu putaran langkah, dan timer terus berjalan. Untuk pergi tanpa kesepakatan, kirim /leave dan terima posisi terakhir.
stop-offer-agreed = Permainan dihentikan atas kesepakatan.
stop-offer-declined = { $asker }, { $name } menolak menghentikan permainan.
stop-offer-withdrawn = { $name } menarik ajakan berhenti.
stop-offer-lapsed = Ajakan berhenti ini sudah kedaluwarsa.
button-stop-now = Ya, hentikan
button-stop-agree = 🤝 Ya, stop
button-stop-withdraw = Batal, lanjut main
answer-stopped = Meja ditutup.
answer-not-stopped = Permainan berlanjut.
answer-agreed = Kamu setuju berhenti. Yang lain belum.
refusal-stop-lapsed = Ajakan berhenti ini tak berlaku lagi.
refusal-stop-awaits-others = Kamu sudah bilang ingin berhenti. Yang lain belum setuju.
refusal-stop-asked-already = Kamu baru saja mengajak berhenti. Ajak lagi setelah satu putaran langkah, atau /leave dan terima posisi terakhir.
refusal-stop-players-or-admin = Hanya pemain di meja itu atau admin yang bisa menghentikan permainan.
