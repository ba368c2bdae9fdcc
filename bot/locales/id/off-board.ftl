off-board-lobby = 📲 Permainan ini berlangsung di chat pribadi denganku, karena grup tak muat papan lagi. Hasilnya dikirim ke grup.
off-board-closed = 🔑 { $names }, aku belum bisa mengirim kartu. Ketuk { LABEL("button-my-hand") } dan mulai chat denganku, atau permainan dimulai tanpamu.
off-board-game = 📲 Mereka main di chat pribadi. Hasilnya akan muncul di sini.
off-board-blocked = 🔑 { $name }, aku tak bisa mengirim kartumu, dan timermu terus berjalan. Ketuk { LABEL("button-my-hand") } dan buka blokirku.
answer-off-board-waits = Aku belum bisa mengirim kartu ke { $names }. Setelah { $time }, tombol { LABEL("button-start") } memulai permainan tanpa menunggu lagi.
off-board-others-closed = 🔑 Aku belum bisa mengirim kartu ke { $names }. Yang belum memulai chat denganku akan ditinggal saat permainan dimulai.
off-board-lobby-in-app = 📲 Grup tak punya papan untuk permainan ini, dan hanya menerima hasilnya.
