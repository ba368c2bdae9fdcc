lobby-guest-in-app = Kamu ikut. { $name } yang memulai permainan.
panel-warning-in-app =
    ⚠️ <b>Waktu habis, komputer yang jalan.</b> { $count ->
        [1] Terlewat sekali lagi, kamu kalah WO.
       *[other] Terlewat { $count } kali lagi berturut-turut, kamu kalah WO.
    }
stop-offer-terms-in-app = Ajakan ini berlaku satu putaran langkah, dan timer terus berjalan. Untuk pergi tanpa kesepakatan, pilih { LABEL("button-leave") } di menu dan terima posisi terakhir.
stop-offer-declined-in-app = { $name } menolak menghentikan permainan.
refusal-stop-asked-already-in-app = Kamu baru saja mengajak berhenti. Ajak lagi setelah satu putaran langkah, atau keluar dan terima posisi terakhir.
refusal-join-in-group-in-app = Permainan belum dimulai. Untuk main, bergabunglah lewat chat.
refusal-stranger-waits-in-app = Ada pemain lain menunggumu di meja cepat. Selesaikan atau tinggalkan dulu.
refusal-table-gone-in-app = Meja ini sudah lama bubar.
refusal-too-many-chat-tables-in-app = Chat sudah punya { $most } meja terbuka. Salah satunya harus selesai dulu.
answer-rematch-in-app = Kamu ikut tanding ulang.
entrant-opens-here =
    <b>{ $round }</b> dimulai { $after ->
        [pause] sebentar lagi
       *[tables] setelah meja lain selesai
    }. Jika kamu ikut main, permainanmu terbuka di sini.
