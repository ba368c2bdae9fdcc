command-daily = Das Tagesspiel
command-daily-group = Tagesspiel und Tagesbeste
button-daily = 📅 Tagesspiel
button-daily-continue = { $game } · weiter
button-daily-finish = { $icon } Partie von gestern
button-daily-review = { $icon } Analyse
button-daily-export = { $icon } Export
button-daily-share = 📣 Ergebnis teilen
daily-title = Tagesspiel vom { $date }
daily-pitch = Dieselben Karten und dieselben Bots für alle. Ein Versuch pro Spiel, ohne Tipps und ohne Wertung.
daily-open = Noch nicht gespielt.
daily-running = Läuft.
daily-used = Der Versuch ist verbraucht, ohne Platz in der Rangliste.
daily-place = { $place ->
    [1] Sieg
   *[other] Platz { $place } von { $seats }
}
daily-draw = Unentschieden
daily-rank = { $players ->
    [1] Sonst hat es noch niemand zu Ende gespielt.
   *[other] Unter allen Spielern: <b>Nr. { $rank }</b> von { $players }
}
daily-group-rank = { $group }: <b>Nr. { $rank }</b> von { $players }
daily-yesterday = <b>Gestern</b>
daily-yesterday-buttons = „Analyse“ und „Export“ unten gelten für gestern.
daily-streak = 🔥 Serie: <b>{ $count }</b> { $count ->
    [one] Tag
   *[other] Tage
}
daily-no-streak = Spiel ein Tagesspiel zu Ende, um eine Serie zu starten
daily-best = Rekord: { $count }
daily-next = Nächstes Tagesspiel: { $time }
daily-in-groups = Sende /daily in einer Gruppe, um dich mit Freunden zu messen.
daily-nobody = Hier gibt es noch keine Ergebnisse.
daily-group-how = Tippe auf ein Spiel, um es im privaten Chat zu spielen oder dein Ergebnis hier einzutragen.
daily-clock = 📅 Tagesspiel, zählt bis { $time }
daily-leave = Das ist dein einziger Versuch in diesem Tagesspiel. Er endet ohne Ergebnis.
daily-result-rank = { $players ->
    [1] Vor dir hat niemand dieses Tagesspiel beendet.
   *[other] Als du fertig warst, warst du <b>Nr. { $rank }</b> von { $players }.
}
daily-result-late = Der Tag war um, bevor du fertig warst, darum kommt die Partie nicht in die Rangliste.
daily-result-unfinished = Du hast die Partie nicht zu Ende gespielt, darum kommt sie nicht in die Rangliste.
daily-result-rewound = Die Partie wurde aus einer älteren Kopie wiederhergestellt, darum kommt sie nicht in die Rangliste.
daily-result-secret = 🔒 Die Analyse und den Export samt Seed gibt es am Ende des Tages: { $time }
refusal-daily-tried = Deinen heutigen Versuch in diesem Spiel hattest du schon. Neue Karten gibt es um Mitternacht UTC.
refusal-daily-table = Das Tagesspiel lässt sich weder abbrechen noch neu starten. Es wartet auf dich, oder du gehst mit /leave und verlierst den Versuch.
refusal-daily-secret = Andere spielen diese Karten noch. Analyse und Export gibt es um Mitternacht UTC, in weniger als { $hours } Std.
