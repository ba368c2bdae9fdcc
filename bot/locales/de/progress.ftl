stats-levels = 🤖 <i>Gegen Bots</i>
stats-level = { $level }: { $won } von { $played } gewonnen{ $hinted ->
    [0] {""}
   *[other] {" "}({ $hinted } mit Tipps)
}{ $unfinished ->
    [0] {""}
   *[other] , { $unfinished } nicht beendet
}
stats-accuracy = 🎯 <i>Genauigkeit laut Analyse</i>
stats-accuracy-duels = Duelle: <b>{ $accuracy } %</b> in { $count } { $count ->
    [one] Partie
   *[other] Partien
}
stats-accuracy-tables = Ab 3 Spielern: <b>{ $accuracy } %</b> in { $count } { $count ->
    [one] Partie
   *[other] Partien
}
stats-trend-rising = 📈 steigend
stats-trend-falling = 📉 fallend
stats-trend-level = kein klarer Trend
result-run = 🔥 { $count } Siege in Folge auf dieser Stufe.
button-next-level = Stufe höher: { $level }
refusal-next-level-not-alone = Jemand ist bei deiner Revanche dabei, darum wähle die Stufe dort am Tisch.
