zone-title = 🌍 <b>Zona waktu</b>
zone-prompt = Kota mana yang jamnya sama denganmu? Jika tak ada, pilih wilayah di bawah.
zone-region-prompt = Pilih kotamu, atau kota terdekat yang jamnya sama.
zone-region-europe = Eropa
zone-region-asia = Asia
zone-region-america = Amerika
zone-region-africa = Afrika
zone-region-oceania = Oseania
zone-region-other = Lainnya
answer-zone-page = Halaman { $page } dari { $pages }.
answer-zone = Zona waktu diatur: { $zone }.
refusal-admins-choose-zone = Hanya admin yang bisa memilih zona waktu chat ini.
zone-likeliest =
    Asia/Jakarta Asia/Makassar Asia/Jayapura Asia/Singapore Asia/Kuala_Lumpur Asia/Hong_Kong Asia/Taipei
    Asia/Tokyo Asia/Riyadh Australia/Sydney Europe/Amsterdam America/New_York
