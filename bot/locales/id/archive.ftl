archive-tpast = 🗂 <b>Turnamen dan liga yang lalu</b>
archive-tseasons = 📊 <b>Musim</b>
archive-no-tpast = Belum ada yang dimainkan sampai ada hasilnya di sini.
archive-no-tseasons = Belum ada. Musim menjumlahkan hasil turnamen atau liga yang berulang.
archive-results = Hasil { $date }
season-leaders = Memimpin: { $names }
season-champions =
    🏆 <b>{ $count ->
        [1] Juara
       *[other] Juara bersama
    }:</b> { $names }
season-closed-on = Ditutup pada { $date }
season-confirm =
    Tutup musim ini? { $champion ->
        [yes] Yang memimpin menjadi juaranya
       *[no] Tidak akan ada juaranya
    }, dan musim baru dimulai dari nol. Ini tak bisa dibatalkan. Jadwalnya tetap, dan acara yang sedang berjalan dihitung di musim baru.
season-now-closed = 🏁 Musim { $number } ditutup. Hasil berikutnya masuk ke musim { $next }.
button-archive = 🗂 Arsip hasil dan musim
button-archive-seasons = 📊 Musim
button-season-close = 🏁 Tutup musim
answer-archive-event = Tabelnya sedang dikirim.
refusal-season-closed = Musim itu sudah ditutup.
