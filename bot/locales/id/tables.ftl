game-in-text = { $game }
rules-basic = dasar
level-random = acak
level-easy = mudah
level-medium = sedang
level-hard = sulit
computer-name =
    { $name ->
        [Owl] Kancil
        [Fox] Rubah
        [Badger] Musang
        [Lynx] Merak
        [Otter] Tupai
        [Raven] Gagak
        [Beaver] Tapir
        [Heron] Kuntul
        [Hedgehog] Landak
        [Wolf] Serigala
        [Bison] Banteng
        [Magpie] Murai
        [Tiger] Harimau
        [Falcon] Elang
        [Elk] Rusa
        [Hare] Kelinci
        [Crane] Bangau
        [Gecko] Tokek
        [Orca] Orka
        [Robin] Kutilang
        [Seal] Duyung
        [Swan] Angsa
        [Toucan] Rangkong
        [Yak] Anoa
        [Mole] Komodo
       *[other] { $name }
    }
seat-timed-out = ⌛ waktu habis
seat-left = 🚪 keluar
seat-removed = 🚪 dikeluarkan
series-game = permainan ke-{ $number }
duration-seconds = { $count } dtk
duration-minutes = { $count } mnt
duration-hours = { $count } jam
page-back = ‹ Kembali
button-join = ➕ Ikut
button-leave = 🚪 Keluar
button-add-computer = + Komputer
button-remove-computer = − Komputer
button-start = ▶️ Mulai
button-my-hand = 🃏 Kartuku
button-table-rules = 📖 Aturan
button-rematch = 🔁 Main lagi
button-new-table = Buka meja baru
button-next-game = 🔔 Kabari kalau main lagi
button-mute = 🔕 Bisukan: main di papan
button-unmute = 🔔 Kirim kartu ke sini
lobby-players = <b>Pemain</b> ({ $count } dari { $most })
lobby-invited = Ketuk Ikut untuk tetap main: { $names }
lobby-needs-players = Tunggu teman, atau tambah komputer.
lobby-ready = Ketuk Mulai kalau semua sudah ikut.
lobby-expired = Tak ada yang memulai permainan ini, jadi meja ditutup.
lobby-stopped = Meja ditutup.
lobby-deserted = Semua pergi, jadi meja ditutup.
lobby-failed = Ada gangguan di sistem kami, dan meja ditutup.
answer-joined = Kamu ikut.
answer-computer-added = { $name } ikut duduk.
answer-computer-removed = Satu komputer meninggalkan meja.
answer-turn-time = Satu giliran kini { $time }.
answer-level = Komputer kini main di level { $level }.
answer-started = Kartu sudah dibagikan.
answer-opened = Meja sudah dibuka.
answer-rematch = Kamu ikut tanding ulang. Lobinya ada di bawah.
answer-following = Kukabari saat ada meja dibuka di sini, paling sering sekali dalam { $hours } jam. Tiap pesan punya tombol untuk berhenti.
following-confirmed = 🔔 Kukabari di sini saat ada meja dibuka di grup itu, paling sering sekali dalam { $hours } jam. Tiap pesan punya tombol untuk berhenti.
button-unfollow = 🔕 Jangan kabari
answer-unfollowed = Aku tak akan mengabarimu soal meja di grup itu lagi. Untuk mulai lagi, ketuk 🔔 di bawah hasil permainan di sana.
next-game-open = Meja { $game } baru saja dibuka di <b>{ $chat }</b>. Mampir ke sana untuk ikut.
table-clock = ⏱ { $time } per giliran
table-deadline = ⏱ Batas giliran: { $time }
table-hash =
    🔒 Kocokan sudah ditetapkan sebelum langkah pertama. Ekspor permainan akan memuat seed-nya, dengan SHA-256:
    <code>{ $hash }</code>
table-event-round = turnamen, babak { $round }
table-hurried = ⌛ Waktu habis. Komputer sedang menyelesaikan permainan.
panel-left = Kamu meninggalkan meja ini.
panel-muted = Dibisukan. Mainlah di papan grup; kartumu tak akan kukirim ke sini.
panel-in-lobby = Kamu sudah duduk. Kartumu akan muncul di sini saat permainan dimulai.
answer-left = Kamu meninggalkan meja.
answer-muted = Dibisukan. Kamu akan main di papan grup.
answer-panel = Kartumu ada di bawah.
result-over = selesai
result-winner =
    { $count ->
        [1] 🏆 <b>{ $names } menang!</b>
       *[other] 🏆 <b>Juara bersama: { $names }</b>
    }
result-series = Kemenangan sejauh ini: { $score }
result-forfeited = Permainan berakhir karena WO.
result-stopped = Permainan dihentikan, tanpa hasil.
result-stopped-early = Permainan dihentikan. Yang kalah WO di posisi terakhir, dan yang lain seri.
result-no-winner = <b>Tak ada pemenang.</b>
result-forfeit-left = 🏳 Posisi terakhir, karena keluar: { $names }
result-forfeit-absent = 🏳 Posisi terakhir, karena kehabisan waktu: { $names }
result-unrated-friendly = Tanpa rating: ini permainan santai.
result-unrated-removed = Tanpa rating: panitia mengeluarkan seorang pemain.
result-unrated-rewound = Permainan tak masuk rating: dipulihkan dari salinan lama, jadi kartunya mungkin sudah diketahui.
result-unrated-unshown = Permainan tak masuk rating: aku tak bisa menampilkan giliran kepada seorang pemain.
result-unrated-nobody-moved = Permainan tak masuk rating: tak ada yang menjalankan gilirannya sendiri.
result-unrated-all-forfeited = Permainan tak masuk rating: semua orang kalah WO.
result-deserted = Semua pergi, jadi permainan berakhir tanpa hasil.
result-failed = Ada gangguan di sistem kami. Permainan berakhir, dan tak masuk rating.
menu-which-game = Mau main apa?
menu-which-to-leave = Mau meninggalkan meja yang mana?
menu-which-to-stop = Meja mana yang ditutup?
menu-other-topic = Tak ada permainan di topik ini. Papannya sudah kukirim ulang di topiknya sendiri.
menu-my-games = <b>Permainanmu</b>
menu-in-lobby = Belum dimulai
menu-waits-for-others = Menunggu yang lain
menu-waits-for-you = 👉 <b>Giliranmu</b>, sebelum { $time }
menu-no-games = Tak ada permainanmu yang sedang berjalan. Main, yuk?
menu-only-inline = Meja di sini ada dalam pesan kiriman pemain, dan aku tak bisa mengirimnya ulang. Gulir ke atas, atau kirim /hand ke chat pribadiku.
menu-no-tables = Sedang tak ada permainan di sini. Mulai, yuk?
short-seconds = { $count } dtk
short-minutes = { $count } mnt
short-hours = { $count } jam
button-another-table = Buka meja lain
button-leave-yes = 🏳 Ya, keluar
button-leave-no = Lanjut main
lobby-opener-starts = { $name } memulai permainan kalau semua sudah ikut.
answer-already-open = Meja untuk permainan ini sudah dibuka. Ada di bawah.
answer-staying = Kamu lanjut main.
answer-confirm = Konfirmasi di pesannya, ya.
leave-question = { $name }, keluar dari permainan ini? Kamu tak bisa kembali.
leave-forfeits = Keluar berarti kalah WO: kamu di posisi terakhir.
leave-ends = Permainan berakhir tanpa hasil.
leave-done = { $name } keluar dari permainan.
leave-dropped = { $name } tak jadi keluar.
result-rating = rating { $rating } (<b>{ $change }</b>)
result-forfeit-removed = 🏳 Posisi terakhir, karena dikeluarkan panitia: { $names }
result-unrated-alone = Tanpa rating: perlu dua pemain manusia.
