command-daily = Tantangan harian
command-daily-group = Tantangan harian, dan siapa yang terbaik
button-daily = 📅 Tantangan harian
button-daily-continue = { $game } · lanjut
button-daily-finish = { $icon } Lanjutkan yang kemarin
button-daily-review = { $icon } Ulasan
button-daily-export = { $icon } Ekspor
button-daily-share = 📣 Bagikan hasilku
daily-title = Tantangan harian, { $date }
daily-pitch = Kartu dan komputer yang sama untuk semua. Satu kesempatan di tiap permainan, tanpa saran dan tanpa rating.
daily-open = Belum dimainkan.
daily-running = Sedang berjalan.
daily-used = Kesempatan sudah terpakai, tanpa masuk peringkat.
daily-place =
    { $place ->
        [1] Menang
       *[other] Posisi { $place } dari { $seats }
    }
daily-draw = Seri
daily-rank =
    { $players ->
        [1] Belum ada orang lain yang menyelesaikannya.
       *[other] Di antara semua pemain: <b>#{ $rank }</b> dari { $players }
    }
daily-group-rank = { $group }: <b>#{ $rank }</b> dari { $players }
daily-yesterday = <b>Kemarin</b>
daily-yesterday-buttons = Tombol Ulasan dan Ekspor di bawah untuk permainan kemarin.
daily-streak = 🔥 Beruntun: <b>{ $count }</b> hari
daily-no-streak = Selesaikan satu tantangan untuk memulai rekor beruntun
daily-best = rekor { $count }
daily-next = Tantangan berikutnya: { $time }
daily-in-groups = Kirim /daily di grup untuk adu hasil dengan teman.
daily-nobody = Belum ada hasil di sini.
daily-group-how = Ketuk permainan untuk memainkannya di chat pribadimu, atau menambahkan hasilmu di sini.
daily-clock = 📅 tantangan harian, masuk peringkat sampai { $time }
daily-leave = Ini satu-satunya kesempatanmu di tantangan harian ini. Permainan berakhir tanpa hasil.
daily-result-rank =
    { $players ->
        [1] Kamu yang pertama menyelesaikan tantangan harian ini.
       *[other] Saat selesai, kamu <b>#{ $rank }</b> dari { $players } pemain.
    }
daily-result-late = Hari berganti sebelum kamu selesai, jadi permainan ini tak masuk peringkat.
daily-result-unfinished = Kamu tidak main sampai akhir, jadi permainan ini tak masuk peringkat.
daily-result-rewound = Permainan ini dipulihkan dari salinan lama, jadi tak masuk peringkat.
daily-result-secret = 🔒 Ulasan, ekspor, dan seed di dalamnya dibuka di akhir hari: { $time }
refusal-daily-tried = Kesempatanmu hari ini di permainan ini sudah terpakai. Tantangan baru dibuka tengah malam UTC.
refusal-daily-table = Tantangan harian tak bisa dihentikan atau diulang. Permainannya menunggumu, atau kamu bisa /leave dan kehilangan kesempatan.
refusal-daily-secret = Pemain lain masih memainkan tantangan ini. Ulasan dan ekspornya dibuka tengah malam UTC, kurang dari { $hours } jam lagi.
