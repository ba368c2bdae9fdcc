command-daily = Kartu harian
command-daily-group = Kartu harian, dan siapa yang terbaik
button-daily = 📅 Kartu harian
button-daily-continue = { $game } · lanjut
button-daily-finish = { $icon } Lanjutkan yang kemarin
button-daily-review = { $icon } Ulasan
button-daily-export = { $icon } Ekspor
button-daily-share = 📣 Bagikan hasilku
daily-title = Kartu harian, { $date }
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
daily-yesterday-buttons = Ulasan dan Ekspor di bawah untuk yang kemarin.
daily-streak = 🔥 Beruntun: <b>{ $count }</b> hari
daily-no-streak = Selesaikan satu untuk memulai rekor beruntun
daily-best = rekor { $count }
daily-next = Kartu berikutnya: { $time }
daily-in-groups = Kirim /daily di grup untuk adu hasil dengan teman.
daily-nobody = Belum ada hasil di sini.
daily-group-how = Ketuk permainan untuk memainkannya di chat pribadimu, atau menambahkan hasilmu di sini.
daily-clock = 📅 kartu harian, masuk peringkat sampai { $time }
daily-leave = Ini satu-satunya kesempatanmu di kartu harian ini. Permainan berakhir tanpa hasil.
daily-result-rank =
    { $players ->
        [1] Kamu yang pertama menyelesaikan kartu harian ini.
       *[other] Saat selesai, kamu <b>#{ $rank }</b> dari { $players } pemain.
    }
daily-result-late = Hari berganti sebelum kamu selesai, jadi permainan ini tak masuk peringkat.
daily-result-unfinished = Kamu tidak main sampai akhir, jadi permainan ini tak masuk peringkat.
daily-result-rewound = Permainan ini dipulihkan dari salinan lama, jadi tak masuk peringkat.
daily-result-secret = 🔒 Ulasan, ekspor, dan seed di dalamnya dibuka di akhir hari: { $time }
refusal-daily-tried = Kesempatanmu hari ini di permainan ini sudah terpakai. Kartu baru dibagikan tengah malam UTC.
refusal-daily-table = Kartu harian tak bisa dihentikan atau diulang. Permainannya menunggumu, atau kamu bisa /leave dan kehilangan kesempatan.
refusal-daily-secret = Pemain lain masih memainkan kartu ini. Ulasan dan ekspornya dibuka tengah malam UTC, kurang dari { $hours } jam lagi.
