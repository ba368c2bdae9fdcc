app-geier-progress = { $round } dari { $rounds }
app-geier-round = Ronde { $round }
app-geier-rule =
    { $kind ->
        [mice] untuk tertinggi
       *[vulture] terendah kena
    }
app-geier-pot = Pot { $pot }: { app-geier-rule }.
app-geier-pot-lost = tak ada yang dapat
app-geier-to-come = Sisa hadiah: { $prizes }
app-geier-last-prize = Ronde terakhir
app-geier-score =
    { $points } { $count ->
       *[other] poin
    }
app-geier-leads = memimpin
app-geier-has-bid = Sudah menawar
app-geier-cards-left = Sisa kartu: { $name }
app-geier-no-prizes = Tanpa hadiah
app-geier-hand = Kartumu
app-geier-card-sealed = { $card }, tawaranmu
app-geier-card-hinted = { $card }, saran pelatih
app-geier-choose = Pilih tawaran rahasia
app-geier-last-card = Tinggal satu kartu
app-geier-next-prize = Hadiah berikut: { $prize }
app-geier-waiting =
    { $others ->
        [0] Menunggu { $name }
       *[other] Menunggu { $name } dan { $others } lainnya
    }
app-geier-bid-nothing = Pilih kartu
app-geier-bid = Tawar { $card }
app-geier-bid-instead = Ganti ke { $card }
app-geier-can-change = Tawaranmu { $card }, masih bisa diganti
app-geier-sealed = Tawaranmu { $card }
app-geier-own-place = Kartumu
app-geier-bids = Tawaran: { $bids }.
app-geier-bid-of = { $name } { $card }
app-geier-equal = { $card }
app-geier-cancel = Kartu { $cards } gugur.
app-geier-you-take =
    { $kind ->
        [mice] Kartu { $card } milikmu merebut { $pot }.
       *[vulture] Kartu { $card } milikmu kena { $pot }.
    }
app-geier-takes =
    { $kind ->
        [mice] { $name } merebut { $pot } dengan { $card }.
       *[vulture] { $name } kena { $pot } dengan { $card }.
    }
app-geier-stays = Semua tawaran gugur, { $pot } tetap di meja.
app-geier-lost = Semua tawaran gugur, tak ada yang dapat { $pot }.
app-geier-cancelled = { $card }, gugur
app-geier-took = { $card }, dapat { $pot }
app-geier-pot-heading = Pot
app-geier-no-rounds = Belum ada tawaran yang dibuka.
