game-geier = Hol's der Geier
pitch-geier = Rebut hadiah dengan tawaran rahasia. Tawaran yang sama gugur.
profile-geier = 🦅 Hol's der Geier: rebut hadiah dengan tawaran rahasia. Tawaran yang sama gugur.
names-geier = geier, nasar, burung nasar, hol's der geier, hol’s der geier, hols der geier, raj
geier-round = ronde { $round } dari { $rounds }
geier-pot-good = 🐭 <b>Pot { $pot }</b>{ $parts }: untuk tawaran <b>tertinggi</b>
geier-pot-bad = 🦅 <b>Pot { $pot }</b>{ $parts }: tawaran <b>terendah</b> kena
geier-to-come = Sisa hadiah: { $prizes }
geier-score =
    <b>{ $points }</b> { $count ->
       *[other] poin
    }
geier-taken = Ronde { $round }: { $pot } untuk { $name }
geier-untaken = Ronde { $round }: semua gugur, { $pot } tetap di meja
geier-last-untaken = Ronde { $round }: semua gugur, tak ada yang dapat { $pot }
geier-prompt = Ketuk kartu untuk menawar diam-diam.
geier-waiting-for =
    { $others ->
        [0] ⏳ Menunggu { $name }
       *[other] ⏳ Menunggu { $name } dan { $others } lainnya
    }
geier-your-bid = Tawaranmu <b>{ $card }</b>, dan masih bisa diganti.
geier-bid-made = Kamu menawar { $card }. Sisa: { $left }
geier-last-bid-made = Kamu menawar { $card }, kartu terakhirmu.
refusal-card-spent = Kartu { $card } sudah kamu mainkan.
rules-page-geier =
    Setiap pemain memegang kartu 1 sampai 15, masing-masing sekali pakai. Poin terbanyak setelah 15 ronde menang.
    
    Tiap ronde satu hadiah dibuka, lalu semua <b>menawar diam-diam dengan satu kartu</b>.
    
    🐭 Tikus, +1 sampai +10, untuk tawaran <b>tertinggi</b>.
    🦅 Burung nasar, −1 sampai −5, untuk yang <b>terendah</b>.
    
    <b>Tawaran yang sama gugur.</b> Dari <s>15</s>, <s>15</s>, dan 2, kartu 2 yang merebut tikus.
    
    Jika semua tawaran gugur, hadiah tetap di meja dan digabung dengan hadiah berikutnya. Pot bernilai nol atau lebih jatuh ke tawaran tertinggi, dan pot di bawah nol ke yang terendah.
lesson-geier-1 = Semua punya kartu yang sama, dan menawar diam-diam dengan satu kartu. Tikus 🐭 adalah poin untuk tawaran tertinggi, dan +8 itu banyak. Tawar <b>12 atau lebih</b>.
lesson-geier-1-hint = Lumayan, tapi yang lain juga mau +8, dan tawaran itu akan kalah. Coba 12 atau lebih.
lesson-geier-2 = Tikusnya milikmu, dan kartu tadi sudah terpakai. Sekarang burung nasar 🦅: tawaran terendah kena poin minusnya. Hindari tanpa boros kartu: tawar <b>3 sampai 6</b>.
lesson-geier-2-hint = Terlalu rendah, kamu kena nasar; terlalu tinggi, kartu bagus terbuang. Coba 3, 4, 5, atau 6.
lesson-geier-3 = Kancil menawar paling rendah dan kena nasar. Berikutnya hadiah terbaik. Bocoran, sekali ini saja: kedua lawan akan menawar 15, dan tawaran yang sama gugur. Tawar <b>1 atau 2</b>!
lesson-geier-3-hint = Kedua kartu 15 mereka saling menggugurkan, jadi kartu terendahmu pun menang. Simpan yang lebih bagus: tawar 1 atau 2.
lesson-geier-4 = +10 nyaris gratis! Lalu, kalau semua tawaran gugur? Kedua lawan akan menawar 7. Tawar <b>7</b> juga, dan lihat.
lesson-geier-4-hint = Jeli: itu akan merebut hadiahnya. Tapi kali ini tawar 7, untuk melihat apa jadinya kalau semua gugur.
lesson-geier-5 = Tak ada yang dapat +3, jadi tetap di meja dan digabung dengan hadiah berikutnya. Satu tawaran merebut keduanya: tawar <b>10 atau lebih</b>.
lesson-geier-5-hint = Pot kini bernilai +9, dan tawaran itu tak akan merebutnya. Coba 10 atau lebih.
lesson-geier-end =
    🏆 <b>Kamu memimpin dengan { $points } poin!</b>
    Begitu saja cara mainnya. Permainan sungguhan berlangsung 15 ronde, dan tak ada yang membocorkan tawarannya.
move-bid = tawar { $card }
situation-geier = Pot { $pot }. Kartumu: { $cards }
review-at-geier = Ronde { $turn }
review-chart-geier = ronde
geier-cards-left = Sisa kartu:
daily-score-geier =
    { $points } { $count ->
       *[other] poin
    }
