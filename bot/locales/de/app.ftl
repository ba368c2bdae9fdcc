app-title = Igroteka
app-outside = Dieser Tisch öffnet sich in Telegram. Geh in deinen Chat mit dem Bot und tippe auf den Button neben dem Eingabefeld.
app-connecting = Verbinde…
app-broken = Der Tisch lässt sich nicht anzeigen. Du kannst im Chat weiterspielen.
app-reload = Erneut versuchen
app-close = Schließen
app-my-games = Deine Partien
app-new-game = Neues Spiel
app-start-computers = Gegen Bots spielen
app-start-daily = Tagesspiel
app-game-state = { $state ->
    [turn] Dein Zug
    [lobby] Vor Beginn
   *[waiting] Warten
}
app-option-level = Stärke der Bots
app-option-ruleset = Regeln
app-option-pace = Zeit pro Zug
app-menu = Menü
app-history = Letzte Züge
app-hint = Tipp
app-shuffle = Fair gemischt
app-shuffle-text = Die Kartenfolge stand vor dem ersten Zug fest. Der Export der beendeten Partie enthält ihren Seed. Sein SHA-256 ist:
app-watching = Du schaust zu
app-players = Spieler
app-you = Du
app-level = Bot, { $level ->
    [easy] leicht
    [hard] schwer
   *[medium] mittel
}
app-wins = { $count } { $count ->
    [one] Sieg
   *[other] Siege
}
app-seat-awaited = am Zug
app-seat-out = raus
app-move-by = Zug bis { $time }
app-stop-offer = Abbruch vorgeschlagen
app-time-low = Deine Zeit läuft ab.
app-result-over = Spielende
app-result-draw = Unentschieden
app-result-you-win = Du gewinnst!
app-result-winner = { $count ->
    [1] { $names } gewinnt!
   *[other] Geteilter erster Platz: { $names }
}
app-place = Platz { $place }
app-rating = Wertung { $rating }
app-show-table = Zum Tisch
app-show-result = Zum Ergebnis
app-next-game = Deine nächste Partie hat begonnen.
