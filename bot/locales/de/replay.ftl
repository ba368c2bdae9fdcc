button-replay = 🎞 Replay
refusal-replay-players-only = Das Replay kann nur ansehen, wer mitgespielt hat.
refusal-review-gone = Diese Analyse ist abgelaufen. Öffne das Replay noch einmal für eine neue.
app-replay = Replay
app-replay-view = Wessen Karten
app-replay-open = Alle Karten offen
app-replay-as-you = Deine Sicht
app-replay-as = Sicht von { $name }
app-replay-back = Zurück
app-replay-on = Weiter
app-replay-timeline = Verlauf
app-replay-thinking = Der Coach geht deine Partie durch…
app-replay-unreviewed = Zu dieser Partie gibt es noch keine Analyse.
app-replay-review = Analyse
app-replay-found = { $count ->
    [0] Der Coach hat in deinen Zügen keinen Fehler gefunden.
    [one] Der Coach hat in der Kurve deiner Chancen einen Fehler markiert.
   *[other] Der Coach hat in der Kurve deiner Chancen { $count } Fehler markiert.
}
app-replay-how = Geh die Partie Zug für Zug durch oder zieh unten an der Linie.
app-replay-played = Du: { $move }
app-replay-better = Besser: { $move }
app-replay-sound = Dein Zug hier war gut.
app-replay-slip = Dein Zug hier war etwas ungenau.
app-replay-chance = Deine Siegchance: { $chance } %
app-replay-percent = { $chance }%
app-replay-next-mistake = Nächster Fehler
app-replay-try-all = Fehler üben
try-title = Fehler { $number } von { $count }
try-best = Richtig! Deine Chance ist { $chance } % statt { $played } % in der Partie.
try-sound = Richtig, das ist auch gut. Der Coach würde { $move }.
try-answer = Der Coach würde { $move }: { $chance } % statt { $played } % in der Partie.
try-wrong = Damit hast du { $chance } %, möglich sind { $best } %.
try-same = Wie in der Partie: { $chance } %. Möglich sind { $best } %.
app-try = Noch mal
app-try-task = Hier lagst du daneben. Finde einen besseren Zug.
app-try-answer = Lösung zeigen
app-try-done = Fertig
app-try-rival = Gegner { $number }
