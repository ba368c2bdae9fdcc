event-ended-early = Diakhiri lebih awal
event-an-organiser = Panitia
event-skipped = { $name } meniadakan turnamen { $time }.
event-cancelled = { $name } membatalkan turnamen ini.
event-aborted = { event-cancelled }
league-cancelled = { $name } membatalkan liga.
event-banned = Aku tak bisa lagi main di grup, jadi acara ini batal.
event-cut-by =
    { $reason ->
        [organiser] { $name } mengakhirinya.
        [interrupted] Ditutup setelah aku offline lebih dari satu jam. Maaf!
        [banned] Aku tak bisa lagi main di grup.
        [deserted] Pemain yang tersisa terlalu sedikit.
        [failed] Ada gangguan di sistem kami. Maaf!
       *[other] Panitia mengakhirinya.
    }
event-no-result = Tak ada permainan yang selesai, jadi tak ada hasil.
event-games-played = Sudah dimainkan: { $played } dari { $games }.
event-no-medals = Itu kurang dari dua pertiga, jadi tak ada medali atau gelar.
event-passed-over = Tak ada medali untuk { $names }: yang mengakhiri acara atau mengeluarkan lawan tidak mendapatkannya.
event-no-show = Tak ada medali untuk { $names }: perlu minimal satu langkah.
entrant-no-win = Babak { $round }: tanpa permainan dan tanpa poin, karena kamu mengeluarkan lawanmu.
season-ended-early = ⏹ Diakhiri lebih awal: { $count }
league-standing = Di liga: posisi <b>{ $place }</b> dari { $players }. Poin: <b>{ $points }</b>.
event-started-early = ▶️ Panitia memulai acara ini lebih awal dari jadwal.
league-started-early = ▶️ Panitia memulai liga lebih awal dari jadwal.
league-first-call = 🌙 Aku tak memanggil siapa pun di malam hari. Yang belum dapat kabar akan dipanggil pada { $time }. Untuk main sekarang, ketuk { LABEL("button-league-games") }.
entrant-late-early = Panitia memulainya lebih awal, sebelum kamu check-in. Sampai jumpa lain kali!
event-check-in-call = 🔔 Dipanggil untuk check-in: { $names }
bulletin-moved =
    🔀 <b>Jadwal dipindah.</b> Sebelumnya { $time }.
    🗓 Sekarang: { $start }
bulletin-pace = ⏱ <b>Tempo diubah:</b> { $turn } per langkah, sebelumnya { $was }.
bulletin-no-place = Tak ada tempat yang kosong, jadi liga dimulai tanpamu.
bulletin-day-off = 🏖 { $name } libur sampai { $time }. Timernya berhenti sampai saat itu, dan timer pemain lain berjalan seperti biasa.
bulletin-no-room = ⚠️ Kamu duduk di { $most } meja, jadi aku tak bisa memulai semua permainan ligamu. Selesaikan yang lain: permainan yang belum dapat tempat pada { $time } dihitung kalah WO.
bulletin-shut-out = 🏳 Kamu tak punya tempat untuk permainan melawan { $names }, jadi kamu kalah WO.
bulletin-result = Satu permainan selesai: { $result }
bulletin-forfeited = 🏳 Kamu kalah WO melawan { $names }, karena melewatkan { $count } giliran berturut-turut.
bulletin-out =
    { $how ->
        [withdrew] 🏳 { $name } mengundurkan diri.
        [removed] 🏳 { $by } mengeluarkan { $name }.
        [dropped-out] 🏳 { $name } tersingkir setelah dua kali kalah WO berturut-turut.
        [left-group] 🏳 { $name } keluar dari grup, jadi tersingkir.
       *[gone] 🏳 { $name } tidak main lagi.
    }
bulletin-you-are-out =
    { $how ->
        [removed] { $by } mengeluarkanmu dari
       *[left-group] Kamu meninggalkan grup, jadi keluar juga dari
    } { $kind ->
        [league] liga ini.
       *[event] turnamen ini.
    }
bulletin-rivals-win = Permainan yang selesai tetap sah, dan yang belum dimainkan jadi kemenangan lawan.
bulletin-your-win = Sisa permainanmu melawannya dihitung sebagai kemenanganmu.
bulletin-remover-plays = { $by } ikut main, jadi tak dapat kemenangan dari ini, juga medali atau gelar.
bulletin-unreached = ⚠️ Aku tak bisa mengabari pemain ini lewat chat pribadi: { $names }
