language-name = Deutsch
-Many = { GAMES() ->
    [2] Zwei
   *[other] Mehrere
}
-many = { GAMES() ->
    [2] zwei
   *[other] mehrere
}
welcome-title = 👋 <b>Willkommen bei Igroteka!</b> { -Many } flotte Kartenspiele, mit Freunden, Fremden oder Bots.
welcome-prompt = Tippe auf ein Spiel, um loszulegen, oder auf 🎓, um es in einer Minute zu lernen. Tagesspiel, Gruppen und alles Weitere: /help
button-add-to-group = 👥 Zur Gruppe hinzufügen
button-settings = ⚙️ Optionen
hello-title = 👋 <b>Hallo! Ich habe { -many } flotte Kartenspiele dabei.</b> Freie Plätze können Bots besetzen.
hello-prompt = Tippe auf ein Spiel, um einen Tisch zu eröffnen, oder auf 🎓, um es in einer Minute zu lernen. Alle Befehle: { $help }
puzzled = Ich verstehe Buttons und Befehle; /help zählt sie auf. Spielen wir?
help-title = <b>Was ich kann</b>
help-private = Um mit Freunden zu spielen, eröffne hier einen Tisch und lade sie ein, schreib { $bot } in einen beliebigen Chat oder hol mich in eine Gruppe, wo es auch Turniere gibt. „{ LABEL("button-find") }“ setzt dich mit jemand Fremdem an einen Tisch.
help-group = Spiel mit den Buttons unter dem Tisch oder tippe auf „Meine Karten“, um sie im privaten Chat zu bekommen.
command-play = Spiel wählen
command-game = { $game } spielen
command-hand = Meine Partien und Karten zeigen
command-hand-group = Den Tisch noch einmal zeigen
command-leave = Den Tisch verlassen
command-stop = Den Tisch schließen
command-rules = Regeln und Lernpartie
command-stats = Meine Ergebnisse und Wertung
command-top = Die Bestenliste
command-tournament = Turnier planen, für Admins
command-tournaments = Meine Turniere
command-tournaments-group = Anstehende Turniere
command-settings = Sprache und andere Einstellungen
command-settings-group = Chat-Einstellungen, für Admins
command-forgetme = Meinen Namen und meine Ergebnisse löschen
command-help = Alle Befehle
command-start = Zurück zum Anfang
profile-short = { $games }: flotte Kartenspiele mit Freunden in der Gruppe oder gegen Bots.
profile-description =
    { -Many } flotte Kartenspiele für Freunde und Familie.

    { $pitches }

    Jedes ist in einer Minute gelernt. Spiel hier gegen Bots oder hol mich für Partien und Turniere in eine Gruppe.
