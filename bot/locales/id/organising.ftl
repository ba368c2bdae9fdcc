events-legend = ⚙️ untuk mengelola, dan 📣 untuk mengirim ulang pesannya di sini.
events-way-out = Mau keluar dari yang mana?
button-league-new = 🗓 Buat liga
button-event-options = 🎛 Opsi
button-event-open = 📣 Buka pendaftaran
button-event-time = 🗓 Ubah waktu
button-event-skip = ⏭ Lewati tanggal ini
button-event-remove = ➖ Keluarkan pemain
button-event-abort = ⏹ Akhiri lebih awal
button-event-cancel =
    { $repeats ->
        [yes] 🗑 Batalkan jadwal rutin
       *[no] 🗑 Batalkan turnamen
    }
button-league-start = { button-event-start }
button-league-cancel = 🗑 Batalkan liga
button-league-end = ⏹ Akhiri lebih awal
button-name = ✏️ Beri nama
button-rename = ✏️ Ubah nama
name-question = ↩️ <b>Balas pesan ini</b> dengan namanya, maksimal { $most } karakter. Pesan yang bukan balasan tidak dihitung.
removal-whom = Siapa yang kukeluarkan?
league-start-moved = ✅ Waktu mulai dipindah.
options-which = Apa yang mau kamu ubah?
option-turn = ⏱ Waktu giliran: { $value }
option-turn-question = Berapa lama waktu pemain untuk tiap giliran? Babak ikut memanjang.
option-tables = 👥 Meja: { $value }
option-tables-question = Berapa pemain di satu meja? Dengan “otomatis”, aku memilih menurut permainan dan jumlah pemain.
option-level = 🤖 Komputer baru: { $value }
option-level-question = Seberapa jago komputer yang ditambahkan mulai sekarang?
option-sign-up = 📣 Dibuka: { $value }
option-sign-up-question = Kapan pendaftaran untuk tanggal berikutnya dibuka? “Awal” berarti begitu yang sebelumnya usai.
sign-up-usual = { $time } sebelumnya
sign-up-early = awal
option-pace = ⏱ Waktu langkah: { $value }
option-pace-question = Berapa lama waktu pemain untuk tiap langkah?
option-repeats = 🔁 Digelar: { $value }
option-repeats-question = Digelar sekali, atau sebagai musim? Dalam musim, pendaftaran liga berikutnya dibuka saat liga ini usai, dan poinnya dijumlahkan.
league-repeat-once = sekali
league-repeat-season = sebagai musim
button-event-no = Tidak
ask-progress = { league-progress }, tak termasuk WO
ask-event-start =
    Mulai turnamen sekarang? { $phase ->
        [check-in] Hanya yang sudah check-in yang akan main.
       *[other] Semua yang terdaftar ikut main, dan tak ada lagi yang bisa bergabung.
    }
ask-start-empty = Mulai turnamen sekarang? Belum ada yang ikut, jadi aku memanggil pemain dulu selama { $time }. Jika tak ada yang datang, jadwalnya tetap.
ask-computers-fill = Komputer mengisi kursi yang kosong.
ask-date-used-up = Jika dimulai sekarang, jadwal { $time } terpakai: acara ini tak digelar lagi pada waktu itu.
ask-next = Yang berikutnya pada { $time }.
ask-event-open =
    Umumkan dan buka pendaftaran sekarang? Ini tak bisa dibatalkan.{ $repeats ->
        [yes] { " " }Pendaftaran tiap tanggal berikutnya akan dibuka begitu yang sebelumnya usai, sampai kamu mengubahnya di { LABEL("button-event-options") }.
       *[no] { "" }
    }
ask-event-resume = Lanjutkan turnamen sekarang? Permainan yang belum selesai dibagikan ulang. Aku memanggil pemain lewat chat pribadi, dan timer ditahan hingga { $time } untuk menunggu mereka.
ask-event-skip = Lewati turnamen { $time }? Turnamen itu tak akan digelar.
ask-event-end = Akhiri turnamen sekarang? Ini tak bisa dibatalkan.
ask-event-cancel =
    { $repeats ->
        [yes] Batalkan turnamen ini dan semua tanggal berikutnya? Hasil yang lalu dan turnamen lain di grup tetap ada.
       *[no] Batalkan turnamen ini? Ini tak bisa diurungkan.
    }
ask-list-dropped = Daftar pemainnya dihapus, dan mereka kukabari.
ask-ending =
    { $outcome ->
        [medals] Permainan yang selesai tetap sah, dan sisanya tak dimainkan. Dua pertiga sudah dimainkan, jadi medali diberikan.
        [results] Permainan yang selesai tetap sah, dan sisanya tak dimainkan. Belum dua pertiga dimainkan, jadi tak ada medali atau gelar.
       *[nothing] Belum ada permainan yang selesai, jadi tak akan ada hasil.
    }
ask-own-ending = Karena ikut main, kamu kalah WO di sisa permainanmu, dan tak dapat medali, gelar, atau poin musim darinya.
ask-league-start = Mulai liga sekarang, bukan pada { $time }? Semua permainannya dimulai, dan tak ada lagi yang bisa mendaftar.
ask-league-cancel = Batalkan liga ini? Ini tak bisa diurungkan.
ask-league-end = Akhiri liga sekarang? Ini tak bisa dibatalkan.
ask-league-last = Tak akan ada liga lanjutannya.
ask-removal =
    { $stage ->
        [started] Keluarkan { $name }? Permainannya yang selesai tetap sah, dan sisanya jadi kemenangan lawan. Ia tak bisa kembali, dan grup diberi tahu siapa yang mengeluarkannya.
        [full] Hapus { $name } dari daftar? Tempatnya untuk yang pertama di daftar tunggu, dan keduanya kukabari.
       *[open] Hapus { $name } dari daftar? Ia kukabari, dan bisa ikut lagi sebelum mulai.
    }
ask-own-removal = Karena ikut main, kamu kalah WO jika sedang bermain dengannya. Kamu tak dapat kemenangan atasnya, juga medali, gelar, atau poin musim.
ask-withdraw = Mundur untuk seterusnya? Kamu kalah WO di semua permainan yang belum selesai, dan tak bisa kembali. Yang sudah kamu mainkan tetap sah.
ask-leave-list =
    Hapus namamu dari daftar? { $followed ->
        [yes] Tempatmu untuk yang berikutnya dalam antrean. Jika ikut lagi, kamu paling akhir di daftar tunggu.
       *[no] Kamu bisa ikut lagi sebelum mulai.
    }
ask-days-off = Ambil libur { $count } hari, mulai sekarang? Timermu berhenti, lawanmu dikabari, dan akhir liga bisa mundur selama itu. Ini tak bisa dibatalkan, dan sisa liburmu jadi { $left } hari.
answer-below = Segera muncul di bawah.
answer-page = Sebentar…
answer-back = Kembali.
answer-closed = Ditutup.
answer-choose = Pilih di pesannya.
answer-confirm-in-private = Tempatmu akan diambil orang lain, jadi konfirmasi dulu di chat pribadi kita.
answer-asked-again = Keadaan berubah sejak aku bertanya, jadi aku belum melakukan apa pun. Baca lagi pertanyaannya, ya.
answer-name = Balas pesannya dengan nama.
answer-not-a-day = Ketuk angka tanggalnya.
answer-days-off = Liburmu sudah dimulai.
answer-event-ended =
    { $action ->
        [skip] Tanggal itu dilewati.
        [cancel] Turnamen dibatalkan.
       *[abort] Turnamen sudah berakhir.
    }
answer-league-ended =
    { $action ->
        [cancel] Liga dibatalkan.
       *[end] Liga sudah berakhir.
    }
refusal-sign-up-open = Pendaftaran sudah dibuka.
refusal-league-started = Liga ini sudah dimulai.
refusal-league-start-past = Waktu itu sudah lewat. Pilih waktu setelahnya.
