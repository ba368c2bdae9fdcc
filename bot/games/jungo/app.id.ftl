app-jungo-set =
    { $count ->
        [1] { app-jungo-one }
        [2] sepasang { app-jungo-few }
        [3] tiga kartu { app-jungo-few }
        [4] empat kartu { app-jungo-few }
        [5] lima kartu { app-jungo-many }
        [6] enam kartu { app-jungo-many }
        [7] tujuh kartu { app-jungo-many }
        [8] delapan kartu { app-jungo-many }
        [9] sembilan kartu { app-jungo-many }
       *[10] sepuluh kartu { app-jungo-many }
    }
app-jungo-one = kartu { $value }
app-jungo-few = { $value }
app-jungo-many = { $value }
app-jungo-listed =
    { $count ->
        [1] kartu { $cards }
       *[other] { $cards }
    }
app-jungo-dual = { $low } atau { $high }
app-jungo-count = { $count } kartu
app-jungo-card =
    { $card }, kartu ke-{ $place } dari { $count }{ $state ->
        [new] , baru
        [playable] , bisa dimainkan
       *[other] { "" }
    }
app-jungo-hand = Kartumu
app-jungo-deck = Dek
app-jungo-discards = Buangan
app-jungo-pile = { $pile }: { app-jungo-count }
app-jungo-laid =
    { $own ->
        [yes] Kamu
       *[no] { $name }
    }: { $count ->
        [1] kartu { $value }
       *[other] { app-jungo-set }
    }
app-jungo-empty = Meja kosong
app-jungo-known = Kartu yang diketahui: { $cards }
app-jungo-holds = { $name } diketahui memegang
app-jungo-last-card = Kartu { $name } tinggal satu!
app-jungo-left-with =
    { $count ->
        [0] kartu habis
       *[other] { app-jungo-count }
    }
app-jungo-box-rules = aturan lanjutan
app-jungo-did-draw = tarik
app-jungo-did-pass = lewat
app-jungo-did-play = main
app-jungo-did-jungo = Jungo!
app-jungo-thinking = { $name } berpikir…
app-jungo-ask-lead = Giliranmu: main apa saja
app-jungo-ask-beat = Giliranmu: kalahkan { app-jungo-set }
app-jungo-ask-draw = Tak bisa mengalahkan { app-jungo-set }
app-jungo-ask-beaten = Ambil atau buang kartu yang kalah?
app-jungo-ask-drawn = Kamu dapat kartu { $card }. Taruh di mana?
app-jungo-ask-taken = Taruh kartu yang diambil
app-jungo-ask-jungo = Jungo! Kartu { $card } bisa dimainkan
app-jungo-draw = Tarik
app-jungo-pass = Lewat tanpa menarik
app-jungo-choose = Pilih kartu
app-jungo-play = Mainkan { app-jungo-set }
app-jungo-variant = Pilih { app-jungo-set }
app-jungo-take =
    { $count ->
        [1] Ambil kartu { $card }
       *[other] Ambil { $count } kartu
    }
app-jungo-discard = Buang
app-jungo-left = Ke kiri
app-jungo-right = Ke kanan
app-jungo-event-deal = Kartu sudah dibagikan.
app-jungo-event-shuffle = Buangan dikocok menjadi dek baru.
app-jungo-event-clear = Tak ada yang mengalahkan kartu itu, jadi meja dikosongkan.
app-jungo-event-draw =
    { $own ->
        [yes] Kamu
       *[no] { $name }
    } menarik kartu
app-jungo-event-pass =
    { $own ->
        [yes] Kamu
       *[no] { $name }
    } lewat
app-jungo-event-play =
    { $own ->
        [yes] Kamu
       *[no] { $name }
    } memainkan { app-jungo-set }
app-jungo-event-jungo = Jungo! { app-jungo-event-play }
app-jungo-event-take =
    { $own ->
        [yes] Kamu
       *[no] { $name }
    } mengambil { app-jungo-listed }
app-jungo-event-discard =
    { $own ->
        [yes] Kamu
       *[no] { $name }
    } membuang { app-jungo-listed }
app-jungo-then-take =
    { $turn } dan { $own ->
        [yes] mengambil
       *[no] mengambil
    } { app-jungo-listed }
app-jungo-then-discard =
    { $turn } dan { $own ->
        [yes] membuang
       *[no] membuang
    } { app-jungo-listed }
app-jungo-chosen = Dipilih: { app-jungo-set }
app-jungo-none-chosen = Belum ada kartu dipilih
app-jungo-moved = Posisi { $place } dari { $count }
app-jungo-hinted = Saran: { $move }
