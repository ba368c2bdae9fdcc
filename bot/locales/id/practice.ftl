app-start-practice = Latihan
practice-due = { $count } kesalahanmu untuk dipecahkan
practice-waiting = { $count } kesalahan muncul lagi besok
practice-title = Latihan · sisa { $count }
practice-solved = Terpecahkan. Tak akan muncul lagi.
practice-comes-back = Muncul lagi besok.
refusal-exercise-gone = Kesalahan ini sudah tak ada di latihanmu.
