language-name = Bahasa Indonesia
-Many =
    { GAMES() ->
        [2] Dua
       *[other] Beberapa
    }
-many =
    { GAMES() ->
        [2] dua
       *[other] beberapa
    }
welcome-title = 👋 <b>Selamat datang di Igroteka!</b> { -Many } permainan kartu singkat, bersama teman, orang baru, atau komputer.
welcome-prompt = Ketuk permainan untuk main, atau 🎓 untuk belajar dalam semenit. Tantangan harian, grup, dan lainnya: /help
button-add-to-group = 👥 Tambahkan ke grup
button-settings = ⚙️ Pengaturan
hello-title = 👋 <b>Halo! Aku punya { -many } permainan kartu singkat.</b> Kursi kosong bisa diisi komputer.
hello-prompt = Ketuk permainan untuk membuka meja, atau 🎓 untuk belajar dalam semenit. Semua perintah: { $help }
puzzled = Aku paham tombol dan perintah; daftarnya ada di /help. Main, yuk?
help-title = <b>Yang bisa kulakukan</b>
help-private = Untuk main bersama teman, buka meja di sini dan undang mereka, ketik { $bot } di chat mana pun, atau tambahkan aku ke grup, tempat kamu juga bisa menggelar turnamen. Tombol { LABEL("button-find") } mempertemukanmu dengan orang tak dikenal.
help-group = Mainlah dengan tombol di bawah meja, atau ketuk “Kartuku” untuk menerima kartumu di chat pribadi.
command-play = Pilih permainan
command-game = Main { $game }
command-hand = Lihat permainan dan kartuku
command-hand-group = Tampilkan meja lagi
command-leave = Tinggalkan meja
command-stop = Tutup meja
command-rules = Aturan dan tutorial
command-stats = Hasil dan ratingku
command-top = Pemain terbaik
command-tournament = Jadwalkan turnamen, untuk admin
command-tournaments = Turnamenku
command-tournaments-group = Turnamen mendatang
command-settings = Bahasa dan pengaturan lain
command-settings-group = Pengaturan chat, untuk admin
command-forgetme = Hapus nama dan riwayatku
command-help = Semua perintah
command-start = Kembali ke awal
profile-short = { $games }: permainan kartu singkat bersama teman di grup, atau melawan komputer.
profile-description =
    { -Many } permainan kartu singkat untuk teman dan keluarga.
    
    { $pitches }
    
    Pelajari dalam semenit dan lawan komputer di sini, atau tambahkan aku ke grup untuk main bareng dan turnamen.
