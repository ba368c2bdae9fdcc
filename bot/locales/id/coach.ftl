button-hint = 💡 Saran
hint-text = 💡 Saran: { $move }.
hint-coming = Pelatih sedang berpikir…
hint-coming-to-board = Pelatih sedang berpikir. Sesaat lagi, ketuk { LABEL("button-hint") } kembali: hanya kamu yang akan melihatnya.
hint-failed = 💡 Kali ini pelatih tak berhasil menemukan saran. Maaf!
refusal-no-hints = Saran hanya ada saat semua lawanmu komputer, di luar turnamen dan tantangan harian.
button-review = 🎓 Ulasan
review-coming = Pelatih sedang menelaah permainanmu…
review-coming-to-dm = Pelatih sedang menelaah permainanmu. Ulasannya akan dikirim ke chat pribadi kita.
review-title = 🎓 <b>Ulasanmu</b> · { $game }
review-mistakes =
    { $count ->
        [1] Satu keputusan menurunkan peluang menangmu:
       *[other] Keputusan ini paling menurunkan peluang menangmu:
    }
review-no-mistakes = Pelatih tak menemukan kesalahan dalam langkahmu. Mantap!
review-no-decisions = Tak ada yang bisa diulas: kamu tak pernah jalan sendiri saat ada pilihan.
review-played = Langkahmu: { $move } → { $chance }%
review-better = Lebih baik: <b>{ $move }</b> → { $chance }%
review-estimates = Peluang ini perkiraan, hanya dari apa yang bisa kamu lihat saat itu.
review-only-last = Permainannya panjang, jadi hanya { $count } keputusan terakhirmu yang dinilai.
review-chart = Peluang menangmu
review-caption =
    Perkiraan peluangmu sebelum tiap keputusanmu. Garis putus-putus berarti peluang sama rata.{ $marks ->
        [0] { "" }
       *[other] { " " }Angka menandai keputusan yang diulas.
    }
review-failed = Pelatih tak bisa mengulas permainan ini. Maaf! Coba tombolnya lagi nanti.
refusal-review-players-only = Ulasan membahas langkahmu sendiri, dan kamu tidak ikut permainan ini.
