event-title = Turnamen
event-decimal-mark = ,
event-in = { $time } lagi
event-days = { $count } hari
event-your-time = waktu setempatmu: { $time }
event-is-halted = ⏸ Dijeda setelah gangguan
event-under-way = ▶️ Sedang berlangsung
event-format =
    Semua saling bertemu, { $tables ->
        [duel] satu lawan satu
       *[group] di meja berisi 3 sampai 5 pemain
    }.
event-outlook = Dengan { $players } pemain: { $rounds } babak, sekitar { $time }.
event-clocks = ⏱ { $turn } per giliran, maksimal { $cap } per babak
event-entrants = Pemain: { $count }
button-event-check-in = ✅ Check-in
button-event-start = ▶️ Mulai saja
button-event-manage = ⚙️ Kelola
button-event-new = 🗓 Jadwalkan turnamen
button-event-yes = Ya, lanjut
button-event-crosstable = 🖼 Tabel hasil
button-event-season = 📊 Musim
button-event-tables =
    { $tables ->
        [duel] duel
        [group] 3–5
       *[auto] otomatis
    }
button-event-watch = 👁 Tonton
button-event-resume = ▶️ Lanjutkan
button-event-close = 🏁 Tutup apa adanya
button-event-withdraw = 🏳 Mundur
wizard-move-hint = Memilih satu hari memindahkan turnamen ini saja. Pengulangan, seperti “Tiap pekan”, membuat jadwal baru.
wizard-weekday = Hari apa?
wizard-hour = Jam berapa (waktu { $zone })?
wizard-minute = Tepatnya pukul berapa (waktu { $zone })?
wizard-or-type =
    Bisa juga diketik, dalam bahasa Inggris: <code>/{ $kind ->
        [arena] arena
       *[event] tournament
    }@{ $bot } { GAME(0) } every friday 20:00</code>
wizard-in = { $time } lagi
wizard-days-choice =
    { $choice ->
        [today] Hari ini
        [tomorrow] Besok
        [weekday] Hari lain
        [daily] Tiap hari
        [several] Beberapa hari
        [fortnightly] Tiap 2 pekan
        [monthly] Tiap bulan
       *[weekly] Tiap pekan
    }
wizard-weekday-choice =
    { $choice ->
        [day0] Sen
        [day1] Sel
        [day2] Rab
        [day3] Kam
        [day4] Jum
        [day5] Sab
       *[day6] Min
    }
event-scheduled = ✅ Terjadwal.
event-moved = ✅ Waktunya diubah.
event-to-be-announced = Akan kuumumkan di sini { $time } sebelum mulai, lalu siapa pun bisa ikut.
event-invite = Ketuk Ikut untuk main. Check-in dibuka { $time } sebelum mulai, dan permainannya di chat pribadimu denganku.
event-check-in-open = 🔔 <b>Check-in dibuka.</b> Hanya yang bertanda ✅ yang akan main. Ikut sekarang berarti langsung check-in.
event-starting = Kartu babak pertama sedang dibagikan. Kartumu akan muncul di chat pribadimu denganku.
event-round-of = Babak { $round } dari { $rounds }
event-playing = Permainan sedang berlangsung, di chat pribadi kalian denganku.
event-pause = Babak ini selesai. Babak berikutnya segera dimulai.
event-bye = ☕ { $name } istirahat di babak ini
event-standings = <b>Klasemen</b>
event-struck = tanpa peringkat
event-final = Hasil akhir
event-next = 🗓 Berikutnya: { $time }
event-next-below = Berikutnya:
event-moved-from = 🔀 <b>Jadwal dipindah.</b> Sebelumnya { $time }.
event-early-sign-up = Pendaftaran tiap turnamen dibuka begitu yang sebelumnya usai.
event-field-full = Peserta sudah penuh. Ikut sekarang berarti masuk daftar tunggu.
event-waiting-list = <b>Daftar tunggu:</b> { $names }
event-walkover = menang WO
event-halted =
    ⏸ <b>Aku offline lebih dari satu jam, jadi turnamen dijeda.</b> Maaf! Semua permainan yang selesai tersimpan. Panitia bisa melanjutkan atau menutupnya. Jika tidak, aku akan menutupnya { $results ->
        [yes] dengan klasemen sejauh ini
       *[no] tanpa hasil
    }: { $time }
event-also-missed =
    { $count ->
        [1] Turnamen setelah ini terlewat saat aku offline.
       *[other] { $count } turnamen setelah ini terlewat saat aku offline.
    }
event-decided-resume = ▶️ Turnamen dilanjutkan.
event-decided-close = 🏁 Turnamen ditutup.
event-false-start = Tak ada yang datang saat dimulai lebih awal, jadi turnamen tetap pada jadwal ini.
event-called-off = Tak ada yang check-in, jadi turnamen dibatalkan.
event-missed =
    { $count ->
        [1] Aku offline saat waktunya mulai, jadi turnamen ini terlewat. Maaf!
       *[other] Aku offline cukup lama, jadi { $count } turnamen terlewat. Maaf!
    }
event-failed = Ada gangguan di sistem kami, dan turnamen ini berakhir tanpa hasil. Maaf!
event-files-forbidden = Grup ini tak mengizinkanku mengirim file. Ketuk di bawah untuk menerimanya di chat pribadi kita.
events-title = 🏆 <b>Turnamen dan liga</b>
events-none = Belum ada jadwal di sini. Panitia bisa menjadwalkan <b>turnamen</b>, yang selesai dalam satu sesi, <b>arena</b>, yang bisa diikuti kapan saja, atau <b>liga</b>, yang dimainkan berhari-hari.
events-none-of-yours = Kamu belum ikut turnamen apa pun. Turnamen digelar di grup: panitia menjadwalkannya di sana dengan /tournament.
season-title = Musim { $number }
season-events = Poin dari { $count } turnamen
season-points = poin: { $points }
season-played = ikut: { $count }
crosstable-player = Pemain
crosstable-points = Poin
crosstable-sonneborn-berger = SB
crosstable-forfeit = kalah WO
crosstable-encounter = poin sama: unggul dari hasil pertemuan langsung
crosstable-struck = tak dihitung: main kurang dari separuh permainan
entrant-invited = Kamu ikut yang lalu. Mau main lagi?
entrant-not-entered = Kamu tak ada di daftar. Kalau jadi main, daftarlah di grup.
entrant-entered = Kamu terdaftar. Aku akan memintamu check-in { $time } sebelum mulai.
entrant-check-in = 🔔 <b>Check-in sekarang</b>, atau acara dimulai tanpamu.
entrant-checked-in = ✅ Kamu sudah check-in. Kartumu akan muncul di sini.
entrant-waiting = Kamu nomor { $place } di daftar tunggu.
entrant-will-check-in = Kukabari jika ada tempat kosong, dan kamu akan kuminta check-in { $time } sebelum mulai.
entrant-waiting-checked-in = ✅ Kamu sudah check-in. Tempat mereka yang tak check-in diberikan ke daftar tunggu.
entrant-moved-up = 🎉 <b>Ada tempat kosong, dan itu untukmu.</b>
entrant-no-place = Tak ada tempat yang kosong, jadi sudah dimulai tanpamu. Sampai jumpa lain kali!
entrant-after-the-others = setelah meja lain selesai
entrant-last-games = Semua permainanmu sudah selesai. Hasilnya keluar setelah meja lain selesai.
entrant-resumed = 🔔 <b>Panitia melanjutkan turnamen.</b> Permainan yang belum selesai dibagikan ulang. Timer ditahan hingga { $time } untuk menunggumu. Lihat permainanmu dengan /hand.
entrant-result =
    Babak { $round }: { $outcome ->
        [won] kamu menang.
        [lost] kamu kalah.
        [draw] seri.
        [forfeit] kamu kalah WO.
        [walkover] kamu menang WO, tanpa perlu main.
        [void] ada gangguan di sistem kami, jadi permainan dihitung seri.
       *[bye] kamu istirahat.
    }
entrant-result-place = Babak { $round }: posisi { $place } dari { $players } di mejamu.
event-standing = Di turnamen: posisi <b>{ $place }</b> dari { $players }. Poin: <b>{ $points }</b>.
entrant-rivals = Lawanmu: { $names }
entrant-bye = Kamu istirahat di babak ini.
entrant-walkover = Kamu menang WO, tanpa perlu main.
entrant-withdrawn = 🏳 Setelah dua kali kalah WO berturut-turut, kamu dikeluarkan dari turnamen ini. Sampai jumpa lain kali!
event-withdrew = 🏳 Kamu keluar dari turnamen ini. Sampai jumpa lain kali!
entrant-late = Kamu tidak check-in, jadi sudah dimulai tanpamu. Sampai jumpa lain kali!
entrant-recall = 🔔 <b>Aku sempat offline, dan turnamen kini berlanjut.</b> Maaf! Timer ditahan hingga { $time } untuk menunggumu. Lihat permainanmu dengan /hand.
entrant-recall-step = 🔔 <b>Jam sistemku sempat melompat, dan turnamen berlanjut.</b> Supaya aman, timer ditahan hingga { $time } untuk menunggumu. Lihat permainanmu dengan /hand.
entrant-suspended = Aku tak bisa lagi main di grup, jadi turnamen ini batal. Jika aku diizinkan kembali, kamu bisa ikut lagi di sana.
answer-event-entered = Kamu terdaftar. Nanti kuingatkan untuk check-in.
answer-event-checked-in = Kamu sudah check-in. Kartumu akan muncul di chat pribadi kita.
answer-event-open-dm = Permainannya di chat pribadi kita. Tekan Mulai (Start) di sana, dan kamu langsung ikut.
answer-event-waiting = Peserta sudah penuh, jadi kamu nomor { $place } di daftar tunggu. Kukabari jika ada tempat kosong.
answer-sign-up-open = Pendaftaran dibuka.
answer-event-left = Namamu dihapus dari daftar.
answer-event-computer = { $name } masuk daftar.
answer-event-removed = { $name } dikeluarkan.
answer-event-started = Turnamen dimulai.
answer-event-short-check-in = Belum ada yang ikut, jadi ada check-in singkat dulu.
answer-event-confirm = Konfirmasi di bawah, ya.
answer-event-no-table = Saat ini kamu tak punya permainan.
answer-chosen-already = Itu sudah dipilih.
answer-event-file = File sedang dikirim.
refusal-admins-schedule = Hanya admin chat ini yang bisa menjadwalkan turnamen. Lihat jadwalnya di /tournaments.
refusal-too-many-events = Chat ini sudah punya { $most } turnamen. Batalkan satu dulu: /tournaments.
refusal-event-exists = Turnamen itu sudah dijadwalkan: lihat /tournaments.
refusal-double-tap = Sepertinya itu ketukan ganda, jadi hanya yang pertama kuhitung. Ketuk lagi kalau memang sengaja.
refusal-draft-gone = Tombol ini sudah usang. Lihat /tournaments, atau mulai lagi dengan /tournament.
refusal-event-over = Turnamen ini sudah usai atau dibatalkan. Lihat yang berikutnya di /tournaments.
refusal-event-other-chat = Turnamen ini milik chat lain.
refusal-event-not-open = Turnamen ini belum diumumkan.
refusal-event-started = Turnamen ini sudah dimulai.
refusal-event-stop = Ada turnamen berlangsung di sini. Panitia bisa mengakhirinya: /tournaments, lalu ⚙️.
refusal-event-full = Turnamen penuh: kuotanya { $most } pemain.
refusal-event-waiting-list-full = Turnamen penuh, begitu juga daftar tunggunya.
refusal-event-already-waiting = Kamu sudah nomor { $place } di daftar tunggu.
refusal-event-not-halted = Turnamen ini sudah dilanjutkan.
refusal-event-already-entered = Kamu sudah terdaftar. Nanti kuingatkan untuk check-in.
refusal-event-already-checked-in = Kamu sudah check-in.
refusal-event-not-entered = Kamu tidak main di turnamen ini.
refusal-event-already-out = Pemain itu sudah keluar.
refusal-event-join-in-group = Kamu belum ikut turnamen ini. Untuk mendaftar, ketuk { LABEL("button-join") } di bawah pengumumannya di grup.
refusal-event-nobody-checked-in = Belum ada yang check-in, jadi belum bisa dimulai.
refusal-season-empty = Musim dimulai setelah turnamen pertamanya dimainkan.
refusal-unknown-format = Aku tak kenal format “{ $tables }”. Pilihannya duel atau group.
refusal-field-size = Format ini untuk { $least } sampai { $most } pemain.
refusal-two-games = Satu turnamen hanya satu permainan, dan aku membaca dua. Contoh: /tournament { GAME(0) } 20:00
refusal-two-formats = Pilih duel atau group, jangan keduanya. Contoh: /tournament { GAME(1) } duel 20:00
refusal-phrase-too-long = Itu lebih dari { $most } karakter. Beberapa kata saja cukup: /tournament { GAME(0) } every friday 20:00
refusal-word-unclear = Aku tak paham “{ $word }”. Coba /tournament { GAME(0) } every friday 20:00, atau /tournament { GAME(1) } in 10m, atau /tournament saja untuk tombol.
refusal-time-missing = Jamnya belum disebut. Contoh: /tournament { GAME(0) } friday 20:00
refusal-weekday-missing = Setiap apa? Sebut harinya: /tournament { GAME(0) } every friday 20:00, atau /tournament { GAME(0) } every day 20:00
refusal-time-impossible = Tak ada pukul { $time }. Pilih dari 00:00 sampai 23:59: /tournament { GAME(0) } 20:00
refusal-date-impossible = Tak ada tanggal { $date }. Tanggal ditulis sebelum bulan: /tournament { GAME(0) } 31.12 20:00
refusal-time-conflict = Itu menyebut dua jam atau hari yang berbeda, padahal aku perlu satu. Contoh: /tournament { GAME(0) } friday 20:00
refusal-time-past = Pukul { $time } pada { $date } sudah lewat. Pilih waktu setelahnya: /tournament { GAME(0) } tomorrow { $time }
refusal-time-skipped = Tak ada pukul { $time } pada { $date } di { $zone }: jam dimajukan melewatinya. Pilih satu jam setelahnya.
refusal-time-too-far = Itu lebih dari { $days } hari lagi. Pilih waktu yang lebih dekat: /tournament { GAME(0) } friday 20:00
refusal-zone-needed = Aku perlu zona waktu chat ini dulu. Pilih di /settings, atau sebut berapa lama lagi: /tournament { GAME(1) } in 10m
refusal-zone-unknown = Aku tak kenal zona waktu “{ $zone }”. Pilih yang lain di /settings.
