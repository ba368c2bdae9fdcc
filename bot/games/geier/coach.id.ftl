coach-reason-geier-last-card = Ini kartu terakhirmu.
coach-reason-geier-out-of-reach = Kamu unggul { $lead }, dan tinggal { $stake } yang diperebutkan. Apa pun tawaranmu, kamu tak terkejar.
coach-reason-geier-sure-take = Tak ada lawan yang bisa melebihi atau menyamai { $card } milikmu, jadi pot ini untukmu.
coach-reason-geier-sure-dodge = Lawanmu tak punya kartu di atas { $card }, jadi kamu tak mungkin kena nasar di ronde ini.
coach-reason-geier-top-vulture = Tak ada yang bisa melebihi atau menyamai { $card } milikmu: kamu kena nasar hanya jika semua tawaran lawan gugur.
coach-reason-geier-take-or-tie = Lawanmu tak bisa melebihi { $card } milikmu: kamu merebut pot, atau seri dan pot tetap di meja.
coach-reason-geier-top-shared = Tak ada lawan dengan kartu lebih tinggi: pot ini untukmu, kecuali ada yang juga menawar { $card }.
coach-reason-geier-empty-pot = Jumlah hadiah di pot ini 0, jadi mengambilnya tidak untung dan tidak rugi.
coach-reason-geier-above-the-vulture =
    Tawaran terendah yang tak gugur kehilangan { $points } poin, dan { $card } milikmu di atas { $beaten } dari { $theirs } kartu { $rivals ->
        [1] lawan
       *[other] para lawan
    }.
coach-reason-geier-under-the-crowd = Kartu { $top } milikmu bisa gugur: { $holders } lawan juga punya. Kartu { $card } masih mengalahkan { $beaten } dari { $theirs } kartu mereka.
coach-reason-geier-unique-high = Lawan tak lagi punya { $card }, jadi kartu ini tak bisa gugur, dan mengalahkan { $beaten } dari { $theirs } kartu lawan.
coach-reason-geier-worth-a-fight =
    { $bigger ->
        [0] Tak ada lagi hadiah
        [1] Tinggal satu hadiah
       *[other] Tinggal { $bigger } hadiah
    } yang melebihi pot ini, dan { $card } milikmu mengalahkan { $beaten } dari { $theirs } kartu { $rivals ->
        [1] lawan
       *[other] para lawan
    }.
coach-reason-geier-high-with-spare =
    Kartu { $card } mengalahkan { $beaten } dari { $theirs } kartu { $rivals ->
        [1] lawan
       *[other] para lawan
    }, dan { $higher ->
        [1] satu
       *[other] { $higher }
    } kartu di atasnya tersimpan untuk hadiah lebih besar.
coach-reason-geier-best-try =
    Kartu tertinggimu adalah peluang terbaik untuk pot ini: mengalahkan { $beaten } dari { $theirs } kartu { $rivals ->
        [1] lawan
       *[other] para lawan
    }.
coach-reason-geier-highest-left = Kebanyakan kartu lawan setidaknya sama tinggi, dan { $card } adalah tawaran tertinggi yang kamu punya.
coach-reason-geier-save-higher =
    Dengan ini kamu menyimpan { $higher ->
        [1] kartumu
       *[other] { $higher } kartumu
    } yang lebih tinggi: masih ada { $bigger ->
        [1] satu
       *[other] { $bigger }
    } hadiah yang lebih penting daripada pot ini.
coach-reason-geier-sneak = Kartu { $their_top } dipegang { $holders } lawan. Jika tawaran tinggi gugur, { $card } milikmu bisa merebut pot dengan murah.
coach-reason-geier-bait = Kartu { $top } pun belum tentu merebut pot ini. Kamu menyimpannya, sedangkan lawan mungkin memakai kartu tinggi.
coach-reason-geier-give-way = Kartu { $top } pun belum tentu merebut pot ini. Simpan untuk { $later } poin yang masih diperebutkan.
coach-reason-geier-risk-vulture = Risikonya hilang { $points } poin, tapi kartu { $top } tersimpan untuk { $later } poin yang masih diperebutkan.
coach-reason-geier-keep-top = Kartu { $top } jadi tersimpan untuk { $later } poin yang masih diperebutkan setelah pot ini.
coach-nudge-geier-bid =
    { $way ->
        [more] Lihat kartumu yang lebih tinggi.
       *[less] Lihat kartumu yang lebih rendah.
    }
coach-reason-geier-save-high = Simpan kartu tinggimu: masih ada { $bigger } hadiah yang lebih penting daripada pot ini.
coach-reason-geier-biggest-pot = Tak ada lagi hadiah yang melebihi pot ini, jadi layak dibayar kartu tinggi.
coach-reason-geier-unmatched = Lawan tak lagi punya { $card }, jadi tawaranmu tak bisa gugur.
coach-reason-geier-big-pot = Pot ini besar dibanding hadiah yang tersisa, jadi layak dibayar kartu tinggi.
coach-reason-geier-avoid-vulture = Nasar ini mengurangi { $points } poin, dan kartu tinggi lebih kecil kemungkinannya kena.
coach-reason-geier-lowest = Lepas kartu terendahmu sekarang, dan simpan yang lebih kuat untuk nanti.
coach-reason-geier-under-the-top = Beberapa lawan juga punya kartu tertinggimu, jadi bisa gugur. Tawaran lebih rendah menghematnya.
coach-reason-geier-mix = Beberapa tawaran kira-kira sama baiknya di sini. Variasikan supaya kamu tak terbaca.
coach-reason-geier-best-estimate = Menurut perkiraan pelatih, tawaran ini memberimu peluang menang terbaik.
