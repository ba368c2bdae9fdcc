coach-reason-jungo-wins = Kartumu habis dan kamu langsung menang.
coach-reason-jungo-one-play-left = Sisa kartumu lalu bisa habis dalam sekali main.
coach-reason-jungo-blocks = Ada lawan yang kartunya tinggal { $count }: terlalu sedikit untuk mengalahkan ini.
coach-reason-jungo-joins = Celahnya menutup, dan { $count } kartu bernilai { $value } jadi berdampingan.
coach-reason-jungo-wins-a-run = Kamu lalu bisa mengambil kartu yang kalah, dan punya { $count } kartu bernilai { $value } berdampingan.
coach-reason-jungo-no-partner =
    { $count ->
        [1] Kartu ini
       *[other] Kartu-kartu ini
    } tak punya pasangan lain di tanganmu. Langkah sampai habis turun dari { $before } ke { $after }.
coach-reason-jungo-fewer-plays = Langkah untuk menghabiskan kartumu turun dari { $before } ke { $after }.
coach-reason-jungo-plays-drawn = Kartu yang ditarik langsung turun ke meja, jadi kartumu tidak bertambah.
coach-reason-jungo-sheds =
    Kartumu tinggal { $left }, dan untuk bisa main, lawan harus mengalahkan { $count ->
        [1] satu kartu { $value }
       *[other] { $count } kartu bernilai { $value }
    }.
coach-reason-jungo-cannot-beat = Tak ada kartumu yang mengalahkan kartu di meja.
coach-reason-jungo-saves-strongest =
    Untuk mengalahkan kartu di meja, kamu harus memakai { $count ->
        [1] kartu tertinggimu, yaitu { $value }
       *[other] kombinasi terkuatmu: { $count } kartu bernilai { $value }
    }. Simpan saja.
coach-reason-jungo-no-useful-play = Kartumu perlu { $plays } langkah untuk habis, dan apa pun yang bisa kamu mainkan sekarang tidak menguranginya.
coach-reason-jungo-likely-match = Tarikanmu kemungkinan dapat pasangan: { $matching } dari { $unseen } kartu yang belum kamu lihat cocok dengan kartumu.
coach-reason-jungo-waits =
    Dengan menunggu, { $count ->
        [1] kartu tertinggimu, yaitu { $value },
       *[other] kombinasi terkuatmu, { $count } kartu bernilai { $value },
    } tersimpan untuk giliran nanti.
coach-reason-jungo-take-run =
    Bersama kartumu, { $taken ->
        [1] kartu ini
       *[other] kartu-kartu ini
    } membentuk deret { $count } kartu bernilai { $value }, tanpa langkah tambahan.
coach-reason-jungo-take-set = Jika ditaruh bersama, { $count } kartu ini sudah jadi kombinasi.
coach-reason-jungo-take-to-collect =
    Ini bisa tumbuh jadi kombinasi: { $matching ->
        [1] satu
       *[other] { $matching }
    } kartu yang belum kamu lihat cocok dengannya.
coach-reason-jungo-take-single = Kamu dapat kartu bernilai { $value }, yang mengalahkan kartu tunggal mana pun di bawahnya.
coach-reason-jungo-no-match =
    Tak ada kartumu yang cocok dengan { $count ->
        [1] kartu ini
       *[other] kartu-kartu ini
    }, jadi akan perlu langkah tambahan.
coach-reason-jungo-poor-match =
    Ada yang cocok di tanganmu, tapi di mana pun { $count ->
        [1] kartu ini
       *[other] kartu-kartu ini
    } ditaruh, akan perlu langkah tambahan.
coach-reason-jungo-stays-short =
    Kartumu tetap lebih sedikit: { $count ->
        [1] satu
       *[other] { $count }
    } kartu yang harus dihabiskan, bukan { $grown }.
coach-reason-jungo-makes-run = Di sini terbentuk { $count } kartu bernilai { $value } yang berdampingan.
coach-reason-jungo-joins-later = Di sini ia bertemu pasangannya setelah kartu di antaranya dimainkan, jadi tak perlu langkah tambahan.
coach-reason-jungo-closes-again = Setelah kartu ini dimainkan, { $count } kartu bernilai { $value } di kedua sisinya menyatu lagi.
coach-reason-jungo-starts-set = Di sini tak ada yang terpisah, dan { $count } kartu yang harus kamu taruh bisa berdampingan sebagai kombinasi.
coach-reason-jungo-splits-nothing = Di sini tak ada kombinasimu yang terpisah.
coach-reason-jungo-stands-alone = Kartu ini tak punya pasangan di tanganmu, jadi perlu langkah sendiri. Di sini tak ada kombinasi yang terpisah.
coach-nudge-jungo-play =
    { $way ->
        [more] Ada langkah lebih baik di sebelah kanan.
        [less] Ada langkah lebih baik di sebelah kiri.
        [same] Hampir: coba kartu lebih banyak, lebih sedikit, atau nilai lain.
       *[other] Cari kartu yang bisa dimainkan.
    }
coach-nudge-jungo-jungo = Lihat apa yang bisa dimainkan dengan kartu yang kamu tarik.
coach-nudge-jungo-draw = Apa kamu memang harus main?
coach-nudge-jungo-take = Pikirkan, kartu yang kalah bisa jadi apa di tanganmu.
coach-nudge-jungo-discard = Hitung langkah yang kamu perlukan dengan kartu baru itu, dan tanpanya.
coach-nudge-jungo-place =
    { $way ->
        [more] Ada tempat lebih baik di sebelah kanan.
        [less] Ada tempat lebih baik di sebelah kiri.
       *[other] Kartu ini layak disimpan.
    }
coach-reason-jungo-best-chance = Menurut perkiraan, tak ada langkah lain yang peluang menangnya lebih besar.
coach-reason-jungo-wins-a-match = Kamu lalu boleh mengambil kartu yang kalah, dan itu cocok dengan salah satu kartumu.
coach-reason-jungo-holds-back = Kamu bisa main, tapi menurut perkiraan kartu itu lebih berharga nanti.
coach-reason-jungo-take-free =
    { $count ->
        [1] Kartu ini
       *[other] Kartu-kartu ini
    } cocok di tanganmu: jika tempatnya pas, tak perlu langkah tambahan.
