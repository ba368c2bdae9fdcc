former-player = mantan pemain
forget-question =
    <b>{ $name }, hapus semua datamu?</b>
    Aku akan menghapus nama, pengaturan, rating, dan riwayatmu di semua chat, dan kamu akan keluar dari permainan dan turnamenmu. Hasil pemain lain tetap ada.
    
    Ini tak bisa dibatalkan.
forget-confirm = Ya, hapus
forget-cancel = Batal
forget-under-way = Menghapus…
forget-done = Selesai: nama dan riwayatmu sudah dihapus. Jika memakai bot lagi, kamu mulai dari awal.
forget-cancelled = Tak ada yang dihapus.
refusal-forget-not-yours = Pertanyaan ini untuk orang lain. Untuk menghapus datamu sendiri, kirim /forgetme.
refusal-forget-expired = Pertanyaan ini sudah kedaluwarsa, dan tak ada yang dihapus. Kirim /forgetme lagi.
refusal-forget-too-late = Kamu sudah mengonfirmasi, dan datamu sedang dihapus.
refusal-forget-erased = Datamu sudah dihapus.
refusal-forget-cancelled = Kamu membatalkannya, dan tak ada yang dihapus. Untuk menghapus datamu, kirim /forgetme lagi.
