plain-screen = ⚠️ Ada gangguan di sistem kami, jadi ini tampilan sederhana. Tombolnya tetap berfungsi.
plain-over = ⚠️ Ini sudah selesai, tapi ada gangguan di sistem kami dan aku tak bisa menampilkannya lengkap.
plain-notice = ⚠️ Ada gangguan di sistem kami, dan satu pesan gagal kutampilkan. Lihat keadaannya di /hand dan /tournaments.
