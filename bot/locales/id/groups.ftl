topic-gone = Topik tempatku menulis sudah dihapus, jadi permainan dan turnamennya berlanjut di sini.
admin-how-to-confirm = Kamu admin anonim? Kirim { $command } di sini, lalu ketuk lagi.
admin-confirmed = Terkonfirmasi. Selama satu jam, ketukan admin itu juga berlaku.
refusal-confirm-as-group = Perintah ini untuk admin anonim, dan harus dikirim secara anonim.
refusal-confirm-unknown = Aku tak kenal kode itu, atau umurnya lebih dari 10 menit. Ketuk tombol khusus admin untuk mendapat kodemu.
refusal-as-channel = Kamu menulis sebagai channel, jadi aku tak tahu siapa kamu. Ganti ke namamu sendiri di samping kolom pesan, lalu kirim lagi.
refusal-lapsed = Aku sedang offline saat itu dikirim. Kalau masih perlu, kirim lagi, ya.
