game-jungo = Jungo
pitch-jungo = Habiskan kartumu lebih dulu, tanpa boleh mengubah urutannya.
rules-box = lanjutan
answer-rules-jungo-basic = Aturan dasar: kartu yang ditarik masuk ke tanganmu.
answer-rules-jungo-box = Aturan lanjutan: kartu yang ditarik juga boleh dibuang, atau langsung dimainkan.
profile-jungo = 🐒 Jungo: habiskan kartumu lebih dulu, tanpa boleh mengubah urutannya.
names-jungo = jungo
jungo-turn = giliran { $turn }
jungo-cards =
    { $count ->
        [1] <b>1 kartu</b>
       *[other] { $count } kartu
    }
jungo-cards-left =
    { $count ->
        [0] kartu habis
       *[other] sisa { $count } kartu
    }
jungo-one-card = kartu { $card }
jungo-known =
    mengambil { $count ->
        [1] kartu { $cards }
       *[other] { $cards }
    }
jungo-deck = dek { $count }
jungo-box-rules = aturan lanjutan
jungo-on-table = 🎯 Kalahkan: <b>{ $cards }</b>
jungo-empty-table = 🎯 Meja kosong: main apa saja
jungo-duals-as = { $cards } sebagai { $value }
jungo-thinking = { $name } berpikir…
jungo-log-play = { $name } memainkan <b>{ $cards }</b>
jungo-log-jungo = { $name } menarik dan berseru Jungo: <b>{ $cards }</b>
jungo-log-draw = { $name } menarik kartu
jungo-log-pass = { $name } lewat
jungo-log-take = mengambil { $cards }
jungo-log-discard = membuang { $cards }
jungo-board-turn = <b>{ $name }, giliranmu.</b> Ketuk { LABEL("jungo-peek") } untuk melihat kartumu. Lalu ketuk angka untuk memainkannya, atau ketuk { LABEL("jungo-draw") }.
jungo-board-beaten = <b>{ $name }:</b> Ambil atau Buang { $cards } yang kalah?
jungo-board-drawn =
    <b>{ $name }:</b> { $rules ->
        [box] Ambil atau Buang kartu yang kamu tarik. Jika bisa mengalahkan kartu di meja, ketuk angkanya untuk langsung memainkannya: itulah berseru Jungo.
       *[basic] taruh kartu yang kamu tarik. Tombol Ambil menaruhnya di samping kartu yang senilai.
    }
jungo-board-taken = <b>{ $name }:</b> taruh kartu yang kamu ambil. Tombol Ambil menaruhnya di samping kartu yang senilai.
jungo-panel-turn = 👉 <b>Giliranmu.</b> Ketuk kartu untuk memainkan seluruh deretnya, atau tarik kartu.
jungo-panel-must-draw = 👉 <b>Giliranmu.</b> Tak ada kartumu yang mengalahkan kartu di meja, jadi tarik kartu.
jungo-panel-picking-turn = 👉 Tandai kartu pertama dan terakhir yang mau dimainkan, lalu ketuk { LABEL("jungo-play") } atau nilainya.
jungo-panel-beaten = 👉 Kamu mengalahkan <b>{ $cards }</b>. Ambil atau buang?
jungo-panel-drawn = 👉 Kamu menarik <b>{ $card }</b>. Sisipkan sebelum kartu mana? Ketuk kartu itu, atau ▾ untuk di ujung.
jungo-panel-may-call = ⚡ Atau ketuk <b>{ LABEL("jungo-law") }</b> untuk langsung memainkannya, dengan deret mana pun yang senilai.
jungo-panel-picking-drawn = 👉 Tandai kartu yang mau dimainkan bersama <b>{ $card }</b> yang kamu tarik, jika ada, lalu ketuk { LABEL("jungo-play") } atau nilainya.
jungo-panel-taken =
    { $count ->
        [1] 👉 Sisipkan <b>{ $card }</b> sebelum kartu mana? Ketuk kartu itu, atau ▾ untuk di ujung.
       *[other] 👉 Perlu ditaruh: <b>{ $cards }</b>. Sisipkan <b>{ $card }</b> sebelum kartu mana? Tandai kartu itu, atau ▾ untuk di ujung, lalu ketuk { LABEL("jungo-put-here") }.
    }
jungo-answer-hand = Kartumu: { $cards }
jungo-answer-plays = Tombol { $value } memainkan { $cards }
jungo-answer-brackets = Tanda kurung menunjukkan kartu yang dimainkan tiap angka.
jungo-answer-won = Itu kartu terakhirmu!
jungo-answer-beaten = Kamu mengalahkan { $cards }. Sekarang ketuk { LABEL("jungo-take") } atau { LABEL("jungo-discard") }.
jungo-answer-drawn =
    Kamu menarik { $cards }. Sekarang ketuk { LABEL("jungo-take") }{ $rules ->
        [box] { " " }atau { LABEL("jungo-discard") }.
       *[basic] { "." }
    }
jungo-answer-may-call = Kamu menarik { $cards }. Ketuk angkanya untuk berseru Jungo: langsung main bersama deretnya. Atau ketuk { LABEL("jungo-take") } atau { LABEL("jungo-discard") }.
jungo-answer-taken = Perlu ditaruh: { $cards }. Sekarang ketuk { LABEL("jungo-take") }.
jungo-said-play = Kamu memainkan { $cards }.
jungo-said-draw = Kamu menarik { $cards }.
jungo-said-pass = Tak ada lagi kartu untuk ditarik, jadi kamu lewat.
jungo-said-take = Kamu mengambil { $cards }.
jungo-said-discard = Kamu membuang { $cards }.
jungo-said-place = Kamu menaruh { $cards } di tanganmu.
jungo-said-placed-all = Kartunya sudah di tanganmu.
jungo-said-marked = Ditandai: { $cards }
jungo-said-unmarked-turn = Belum ada yang ditandai. Ketuk kartu pertama dan terakhir yang mau dimainkan.
jungo-said-unmarked-drawn = Tak ada yang ditandai, jadi tombol { LABEL("jungo-play") } hanya memainkan { $card }.
jungo-said-back-turn = Mengetuk kartu kini memainkan seluruh deretnya lagi.
jungo-said-back-drawn = Taruh kartu { $card }, atau buang.
jungo-said-placing = Sisipkan { $card } sebelum kartu mana? Ketuk kartu itu.
jungo-said-gap = Ditandai: { $cards }. Sekarang ketuk { LABEL("jungo-put-here") }.
jungo-draw = Tarik
jungo-take = Ambil
jungo-discard = Buang
jungo-peek = 👀 Intip
jungo-place-beside = 📥 Ke yang senilai
jungo-place-at-end = 📥 Di ujung
jungo-part-of-run = ✂️ Sebagian
jungo-law = ⚡ Jungo!
jungo-by-hand = Taruh…
jungo-put-here = Di sini
jungo-play = Main
jungo-as = jadi { $value }
refusal-no-such-place = Tak ada tempat itu di tanganmu.
refusal-panel-behind = Layarmu tertinggal selangkah, jadi tak ada yang dimainkan. Ketuk lagi setelah diperbarui.
refusal-choose-value = Kartu yang ditandai bisa dimainkan dengan dua nilai. Pilih salah satu saat tombolnya muncul.
refusal-no-such-value = Kamu tak punya { $value }. Ketuk { LABEL("jungo-peek") } untuk melihat kartumu.
refusal-not-the-drawn-value = Kartu yang kamu tarik bukan { $value }.
refusal-not-a-combination = Kartu-kartu itu tidak senilai.
refusal-too-weak = Itu tidak mengalahkan kartu di meja. Perlu kartu lebih banyak, atau sama banyak dengan nilai lebih tinggi.
refusal-must-play = Tak ada kartu untuk ditarik dan meja kosong, jadi kamu harus main.
refusal-box-rules-only = Dalam aturan dasar, kartu yang ditarik masuk ke tanganmu.
refusal-step-turn = Mainkan kombinasi atau tarik kartu dulu.
refusal-step-beaten = Ketuk dulu { LABEL("jungo-take") } atau { LABEL("jungo-discard") } untuk kartu yang kamu kalahkan.
refusal-step-drawn = Tentukan dulu mau diapakan kartu yang kamu tarik.
refusal-step-taken = Taruh dulu kartu yang kamu ambil.
rules-more-jungo = Aturan lanjutan, main di grup ›
rules-page-jungo =
    Habiskan kartumu lebih dulu. <b>Urutannya tak boleh diubah.</b>
    
    Pada giliranmu, main atau tarik kartu.
    
    <b>Mainkan</b> satu kartu, atau deret senilai yang berdampingan, untuk mengalahkan kartu di meja. Kartu lebih banyak selalu menang: <code>2 2 2</code> mengalahkan <code>7 7</code>. Jika sama banyak, nilai lebih tinggi menang. Kartu ganda seperti <code>5|6</code> bisa jadi 5 atau 6.
    
    Celah di tanganmu lalu menutup. <b>Ambil</b> kartu yang kamu kalahkan dan taruh di mana saja, atau <b>buang</b>.
    
    <b>Tarik</b> kartu, sekalipun kamu bisa main, dan taruh di mana saja.
    
    Jika kartumu tak kalah sampai giliranmu lagi, meja dikosongkan dan kamu membuka.
rules-page-jungo-more =
    <b>Aturan lanjutan</b> 📜 bisa dipilih sebelum kartu dibagikan. Kartu yang baru kamu tarik juga boleh dibuang, atau langsung dimainkan, sendiri atau bersama deret senilai, asalkan mengalahkan kartu di meja. Itulah berseru <b>Jungo!</b>
    
    <b>Di grup</b> kamu bisa main di papan:
    • <b>Intip</b> membuka kartumu hanya bagimu.
    • <b>1 sampai 8</b> memainkan deret terpanjangmu dengan nilai itu.
    • <b>Tarik</b> dan <b>Ambil</b> menaruh kartu di samping yang senilai.
    
    Untuk memilih sendiri kartu dan tempatnya, ketuk <b>Kartuku</b> dan main di chat pribadi kita.
    
    Begitu ada yang kartunya habis, pemain lain diurutkan dari sisa kartu paling sedikit.
rules-more-jungo-in-app = Aturan lanjutan, main di meja ini ›
rules-page-jungo-more-in-app =
    <b>Aturan lanjutan</b> 📜 bisa dipilih sebelum kartu dibagikan. Kartu yang baru kamu tarik juga boleh dibuang, atau langsung dimainkan, sendiri atau bersama deret senilai, asalkan mengalahkan kartu di meja. Itulah berseru <b>Jungo!</b>
    
    <b>Di meja ini:</b>
    • Ketuk kartu untuk memilih deretnya. Pilihan di atas kartumu memainkan sebagiannya.
    • Untuk memindahkan kartu baru, seret kartunya atau ketuk tempat tujuannya.
    • Ketuk buangan untuk melihat kartu yang sudah keluar dan yang diketahui.
    
    Begitu ada yang kartunya habis, pemain lain diurutkan dari sisa kartu paling sedikit.
lesson-jungo-1 = Tombol di bawah adalah kartumu: habiskan untuk menang. Urutannya tak bisa diubah, jadi 7 memisahkan kartu-kartu 3 milikmu. Kartu lebih tinggi mengalahkan 2: mainkan <b>7</b>.
lesson-jungo-1-hint = Boleh saja, tapi kartu-kartu 3 milikmu akan tetap terpisah. Mainkan 7 yang ada di antaranya.
lesson-jungo-2 = Celahnya menutup, dan kartu-kartu 3 kini jadi deret: bisa dimainkan bersama. Kartu 2 yang kalah tak cocok dengan kartumu, jadi <b>Buang</b>.
lesson-jungo-2-hint = Boleh, tapi 2 yang sendirian hanya menambah kartu yang harus dihabiskan. Buang saja.
lesson-jungo-3 = Jika kartunya sama banyak, kamu perlu nilai lebih tinggi, dan 3 3 lebih rendah dari 8 8. <b>Tarik</b> kartu: ini boleh di setiap giliran.
lesson-jungo-3-hint = Belum ada kartumu yang mengalahkan 8 8. Ketuk Tarik.
lesson-jungo-4 = Kartu ganda! Bisa jadi 3 atau 4. Kartu baru boleh ditaruh di mana saja: taruh <b>di samping kartu 3</b>.
lesson-jungo-4-hint = Boleh di situ, tapi 5 akan memisahkannya dari kartu-kartu 3. Pilih tempat di samping 3.
lesson-jungo-5 = Tak ada yang mengalahkan 8 8, jadi meja dikosongkan dan Kancil membuka dengan 5 5. Kartu yang lebih banyak selalu menang, berapa pun nilainya: mainkan <b>ketiga kartu 3</b>.
lesson-jungo-5-hint = Boleh menarik, tapi tak perlu: tiga kartu rendah mengalahkan dua kartu tinggi. Mainkan kartu-kartu 3.
lesson-jungo-6 = Dua kartu ini cocok dengan kartu terakhirmu, dan deret panjang sulit dikalahkan. <b>Ambil</b> keduanya.
lesson-jungo-6-hint = Boleh, tapi 5 yang sendirian mudah dihadang, sedangkan 5 5 5 tidak. Ambil saja.
lesson-jungo-7 = Kancil tak bisa mengalahkan tiga kartu, jadi kamu yang membuka. Mainkan <b>5 5 5</b> dan menang!
lesson-jungo-7-hint = Tak perlu: mainkan 5 5 5, dan kartumu habis.
lesson-jungo-end =
    🏆 <b>Kartumu habis: kamu menang!</b>
    Begitu saja cara mainnya: tutup celah, susun deret, habiskan lebih dulu. Di permainan sungguhan kamu dapat 8 atau 10 kartu.
move-play = mainkan { $cards }
move-jungo = serukan Jungo dengan { $cards }
move-draw = tarik kartu
move-take = ambil { $cards }
move-discard = buang { $cards }
move-place = taruh { $card } di sini
situation-jungo = Kartumu: { $cards }
situation-jungo-table = Kalahkan: { $cards }
review-at-jungo = Giliran { $turn }
review-chart-jungo = giliran
daily-score-jungo =
    { $count ->
        [0] { $turns } giliran
       *[other] { jungo-cards-left }
    }
