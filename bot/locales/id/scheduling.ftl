refusal-name-too-long = Panjang nama itu { $length } karakter, sedangkan aku hanya bisa menampilkan { $most }. Persingkat, ya.
refusal-name-unclosed = Satu tanda kutip hilang. Nama ditulis di antara dua tanda kutip: "Piala Keluarga".
refusal-two-names = Ada dua nama dalam tanda kutip, padahal hanya boleh satu: "Piala Keluarga".
refusal-name-missing = Tulis nama baru dalam tanda kutip, tanpa apa pun setelahnya: /{ $command } rename "Piala Keluarga"
refusal-name-not-text = Nama harus berupa teks. Balas pertanyaanku lagi, ya.
refusal-nothing-to-rename =
    { $command ->
        [arena] Tak ada arena yang dijadwalkan di sini.
        [league] Tak ada liga yang dibuka di sini.
       *[tournament] Tak ada turnamen atau liga yang dijadwalkan di sini.
    } Yang baru bisa diberi nama: /{ $command } "Piala Keluarga"
rename-which = Mana yang diberi nama baru?
rename-done = ✅ Nama diubah.
wizard-title =
    🏆 <b>{ $kind ->
        [arena] Arena baru
        [league] Liga baru
       *[event] Turnamen baru
    }</b>
wizard-move =
    🗓 <b>{ $kind ->
        [arena] Jadwal baru arena
        [league] Waktu mulai baru liga
       *[event] Jadwal baru turnamen
    }</b>
wizard-game =
    { $kind ->
        [arena] Selama waktu tertentu, tiap permainan langsung disambung yang baru. Pemain boleh menyusul dan beristirahat.
        [league] Semua saling bertemu selama beberapa hari atau pekan, dan main saat sempat.
       *[event] Semua saling bertemu dalam satu sesi, pada waktu yang ditentukan.
    } Permainan apa?
wizard-days =
    { $kind ->
        [league] Kapan permainan dimulai? Pendaftaran dibuka sampai saat itu.
       *[event] Kapan?
    }
wizard-pace = { option-pace-question } Kalau ragu, pilih 24 jam.
wizard-a-move = { $time } per langkah
refusal-wizard-moved-on = Tombol itu dari pertanyaan sebelumnya. Lihat lagi, ya.
refusal-nothing-ticked = Belum ada hari yang dicentang.
wizard-now-at = Saat ini: { $time }.
wizard-reading = Itu bisa kubaca dengan beberapa cara. Yang mana maksudmu?
wizard-weekdays = Hari apa saja? Centang, lalu ketuk { LABEL("wizard-done") }.
wizard-date = Tanggal berapa?
wizard-first-date = Yang pertama tanggal berapa?
wizard-monthly = Kapan di tiap bulannya?
wizard-from = mulai { $date }
wizard-done = Selesai
wizard-cancel = Batal
wizard-cancelled = Dibatalkan. Tak ada yang berubah.
refusal-date-past = { $date } sudah lewat. Pilih hari setelahnya: /tournament { GAME(0) } tomorrow 20:00
refusal-time-mismatch = { $time } tak sesuai dengan bagian hari yang kamu sebut. Pakai format 24 jam: /tournament { GAME(0) } 20:00
refusal-repeat-unclear = Turnamen bulanan perlu satu hari, dan jam pada hari itu: /tournament { GAME(0) } every first friday 20:00
repeat-at = 🔁 { $days } pukul { $time }
repeat-or-last-day = { $repeat }, atau hari terakhir jika bulannya lebih pendek
repeat-daily =
    { $count ->
        [1] Setiap hari
       *[other] Setiap { $count } hari
    }
repeat-weekly =
    { $count ->
        [1] Setiap pekan
       *[other] Setiap { $count } pekan
    }
repeat-monthly =
    { $count ->
        [1] Setiap bulan
       *[other] Setiap { $count } bulan
    }
repeat-on = { $period } { $days }
repeat-on-weekdays = { $period } pada hari { $days }
repeat-every-weekday = Setiap hari { $days }
repeat-working-days = Senin sampai Jumat
repeat-weekends = Setiap Sabtu dan Minggu
repeat-date = pada tanggal { $day }
repeat-last-day = pada hari terakhir
repeat-nth-weekday =
    pada { $day ->
        [day0] Senin
        [day1] Selasa
        [day2] Rabu
        [day3] Kamis
        [day4] Jumat
        [day5] Sabtu
       *[day6] hari Minggu
    } { $nth ->
        [n1] pertama
        [n2] kedua
        [n3] ketiga
        [n4] keempat
       *[last] terakhir
    }
repeat-weekday =
    { $day ->
        [day0] Senin
        [day1] Selasa
        [day2] Rabu
        [day3] Kamis
        [day4] Jumat
        [day5] Sabtu
       *[day6] Minggu
    }
