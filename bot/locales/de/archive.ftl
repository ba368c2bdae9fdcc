archive-tpast = 🗂 <b>Frühere Turniere und Ligen</b>
archive-tseasons = 📊 <b>Saisons</b>
archive-no-tpast = Hier wurde noch nichts bis zu einem Ergebnis gespielt.
archive-no-tseasons = Noch keine. Eine Saison zählt die Ergebnisse eines wiederkehrenden Turniers oder einer wiederkehrenden Liga zusammen.
archive-results = Ergebnisse vom { $date }
season-leaders = In Führung: { $names }
season-champions = 🏆 <b>{ $count ->
    [1] Champion
   *[other] Champions
}:</b> { $names }
season-closed-on = Beendet am { $date }
season-confirm = Diese Saison beenden? { $champion ->
    [yes] Wer führt, wird Champion
   *[no] Sie bleibt ohne Champion
}, und eine neue Saison beginnt bei null. Das ist endgültig. Die Termine bleiben, und was gerade läuft, zählt zur neuen Saison.
season-now-closed = 🏁 Saison { $number } ist beendet. Weitere Ergebnisse zählen für Saison { $next }.
button-archive = 🗂 Archiv und Saisons
button-archive-seasons = 📊 Saisons
button-season-close = 🏁 Saison beenden
answer-archive-event = Die Tabelle kommt gleich.
refusal-season-closed = Diese Saison ist schon beendet.
