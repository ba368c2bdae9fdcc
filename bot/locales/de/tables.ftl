game-in-text = „{ $game }“
rules-basic = Grundregeln
level-random = zufällig
level-easy = leicht
level-medium = mittel
level-hard = schwer
computer-name = { $name ->
    [Owl] Eule
    [Fox] Fuchs
    [Badger] Dachs
    [Lynx] Luchs
    [Otter] Otter
    [Raven] Rabe
    [Beaver] Biber
    [Heron] Reiher
    [Hedgehog] Igel
    [Wolf] Wolf
    [Bison] Bison
    [Magpie] Elster
    [Panda] Panda
    [Tiger] Tiger
    [Falcon] Falke
    [Walrus] Walross
    [Elk] Elch
    [Hare] Hase
    [Crane] Kranich
    [Lemur] Lemur
    [Gecko] Gecko
    [Koala] Koala
    [Llama] Lama
    [Orca] Orca
    [Puma] Puma
    [Robin] Amsel
    [Seal] Robbe
    [Swan] Schwan
    [Toucan] Tukan
    [Yak] Yak
    [Zebra] Zebra
    [Mole] Maulwurf
   *[other] { $name }
}
seat-timed-out = ⌛ Zeit um
seat-left = 🚪 gegangen
seat-removed = 🚪 entfernt
series-game = Partie { $number }
duration-seconds = { $count } s
duration-minutes = { $count } min
duration-hours = { $count } h
page-back = ‹ Zurück
button-join = ➕ Mitspielen
button-leave = 🚪 Verlassen
button-add-computer = Bot hinzufügen
button-remove-computer = Bot entfernen
button-start = ▶️ Start
button-my-hand = 🃏 Meine Karten
button-table-rules = 📖 Regeln
button-rematch = 🔁 Revanche
button-new-table = Neuer Tisch
button-next-game = 🔔 Neue Partien abonnieren
button-mute = 🔕 Nur in der Gruppe spielen
button-unmute = 🔔 Karten hier zeigen
lobby-players = <b>Spieler</b> ({ $count } von { $most })
lobby-invited = Zum Bleiben auf „Mitspielen“ tippen: { $names }
lobby-needs-players = Warte auf jemanden oder hol einen Bot dazu.
lobby-ready = Tippe auf „Start“, wenn alle da sind.
lobby-expired = Niemand hat die Partie gestartet, darum wurde der Tisch geschlossen.
lobby-stopped = Der Tisch wurde geschlossen.
lobby-deserted = Alle sind gegangen, darum wurde der Tisch geschlossen.
lobby-failed = Bei uns ist etwas schiefgegangen, und der Tisch wurde geschlossen.
answer-joined = Du bist dabei.
answer-computer-added = { $name } setzt sich dazu.
answer-computer-removed = Ein Bot steht auf.
answer-turn-time = Die Zeit pro Zug beträgt jetzt { $time }.
answer-level = Die Bots spielen jetzt auf Stufe „{ $level }“.
answer-started = Die Karten sind verteilt.
answer-opened = Der Tisch ist eröffnet.
answer-rematch = Du bist bei der Revanche dabei. Den Tisch findest du unten.
answer-following = Ich schreibe dir, wenn hier ein Tisch eröffnet wird, höchstens alle { $hours } Stunden. Jede Nachricht hat einen Button zum Abbestellen.
following-confirmed = 🔔 Ich schreibe dir hier, wenn in der Gruppe ein Tisch eröffnet wird, höchstens alle { $hours } Stunden. Jede Nachricht hat einen Button zum Abbestellen.
button-unfollow = 🔕 Abbestellen
answer-unfollowed = Ich melde dir keine Tische dieser Gruppe mehr. Zum Wiedereinschalten tippe dort unter einem Ergebnis auf 🔔.
next-game-open = In <b>{ $chat }</b> wurde gerade ein Tisch für { $game } eröffnet. Schau dort vorbei, um mitzuspielen.
table-clock = ⏱ { $time } pro Zug
table-deadline = ⏱ Zug bis { $time }
table-hash =
    🔒 Die Kartenfolge stand vor dem ersten Zug fest. Der Export der Partie wird ihren Seed enthalten. Sein SHA-256 ist:
    <code>{ $hash }</code>
table-event-round = Turnierrunde { $round }
table-hurried = ⌛ Die Zeit ist um. Bots spielen zu Ende.
panel-left = Du hast diesen Tisch verlassen.
panel-muted = Stummgeschaltet. Spiel auf dem Spielfeld der Gruppe, hierher schicke ich deine Karten nicht.
panel-in-lobby = Du sitzt am Tisch. Deine Karten kommen hierher, wenn die Partie beginnt.
answer-left = Du hast den Tisch verlassen.
answer-muted = Stummgeschaltet. Du spielst auf dem Spielfeld der Gruppe.
answer-panel = Deine Karten findest du unten.
result-over = Partie beendet
result-winner = { $count ->
    [1] 🏆 <b>{ $names } gewinnt!</b>
   *[other] 🏆 <b>Geteilter erster Platz: { $names }</b>
}
result-series = Siege in dieser Serie: { $score }
result-forfeited = Die Partie wurde kampflos entschieden.
result-stopped = Die Partie wurde ohne Ergebnis abgebrochen.
result-stopped-early = Die Partie wurde abgebrochen. Wer kampflos verloren hat, liegt hinten, die übrigen liegen gleichauf.
result-no-winner = <b>Niemand gewinnt.</b>
result-forfeit-left = 🏳 Letzter Platz wegen Aufgabe: { $names }
result-forfeit-absent = 🏳 Letzter Platz wegen Zeitüberschreitung: { $names }
result-unrated-friendly = Ungewertet: Es war ein Freundschaftsspiel.
result-unrated-removed = Ungewertet: Die Spielleitung hat jemanden ausgeschlossen.
result-unrated-rewound = Die Partie wird nicht gewertet: Sie wurde aus einer älteren Kopie wiederhergestellt, die Karten könnten also bekannt gewesen sein.
result-unrated-unshown = Die Partie wird nicht gewertet: Ich konnte einer Person nicht zeigen, dass sie dran war.
result-unrated-nobody-moved = Die Partie wird nicht gewertet: Niemand hat selbst einen Zug gemacht.
result-unrated-all-forfeited = Die Partie wird nicht gewertet: Alle außer den Bots haben kampflos verloren.
result-deserted = Alle sind gegangen, darum endete die Partie ohne Ergebnis.
result-failed = Bei uns ist etwas schiefgegangen. Die Partie ist beendet und wird nicht gewertet.
menu-which-game = Was spielen wir?
menu-which-to-leave = Welchen Tisch möchtest du verlassen?
menu-which-to-stop = Welcher Tisch soll geschlossen werden?
menu-other-topic = In diesem Thema läuft keine Partie. Ich habe das Spielfeld in seinem eigenen neu gepostet.
menu-my-games = <b>Deine Partien</b>
menu-in-lobby = Noch nicht begonnen
menu-waits-for-others = Die anderen sind dran
menu-waits-for-you = 👉 <b>Du bist dran</b>, bis { $time }
menu-no-games = Du hast keine laufende Partie. Fangen wir eine an?
menu-only-inline = Der Tisch hier steckt in der Nachricht eines Spielers, und die kann ich nicht neu posten. Scroll hoch oder sende mir privat /hand.
menu-no-tables = Hier läuft keine Partie. Fangen wir eine an?
short-seconds = { $count }s
short-minutes = { $count }min
short-hours = { $count }h
button-another-table = Weiteren Tisch eröffnen
button-leave-yes = 🏳 Ja, verlassen
button-leave-no = Nein, ich bleibe
lobby-opener-starts = { $name } startet die Partie, wenn alle da sind.
answer-already-open = Für dieses Spiel ist schon ein Tisch offen. Du findest ihn unten.
answer-staying = Du spielst weiter.
answer-confirm = Bitte bestätige in der Nachricht.
leave-question = { $name }, diese Partie verlassen? Du kannst nicht zurück.
leave-forfeits = Wer geht, gibt auf: Du landest auf dem letzten Platz.
leave-ends = Die Partie endet ohne Ergebnis.
leave-done = { $name } hat die Partie verlassen.
leave-dropped = { $name } ist geblieben.
result-rating = Wertung { $rating } (<b>{ $change }</b>)
result-forfeit-removed = 🏳 Letzter Platz nach Ausschluss durch die Spielleitung: { $names }
result-unrated-alone = Ungewertet: Dafür braucht es zwei Menschen.
