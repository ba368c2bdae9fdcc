stats-levels = 🤖 <i>Melawan komputer</i>
stats-level =
    { $level }: menang { $won } dari { $played }{ $hinted ->
        [0] { "" }
       *[other] { " " }({ $hinted } dengan saran)
    }{ $unfinished ->
        [0] { "" }
       *[other] , { $unfinished } tak diselesaikan
    }
stats-accuracy = 🎯 <i>Akurasi dalam ulasan</i>
stats-accuracy-duels = Duel: <b>{ $accuracy }%</b> dalam { $count } permainan
stats-accuracy-tables = 3+ pemain: <b>{ $accuracy }%</b> dalam { $count } permainan
stats-trend-rising = 📈 naik
stats-trend-falling = 📉 turun
stats-trend-level = tak ada perubahan jelas
result-run = 🔥 { $count } kemenangan beruntun di level ini.
button-next-level = Naik level: { $level }
refusal-next-level-not-alone = Ada yang ikut tanding ulangmu, jadi pilih level di lobinya.
