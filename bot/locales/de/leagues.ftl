league-title = Liga
command-league = Mehrtägige Liga eröffnen, für Spielleiter
table-in-league = Liga
league-pace = Jeder gegen jeden: Alle deine Partien laufen gleichzeitig, mit <b>{ $turn }</b> pro Zug. Bis zu { $most } Spieler spielen Duelle, bei mehr gibt es größere Tische.
league-length = Die Liga endet mit der letzten Partie und kann bis zu <b>{ $time }</b> dauern. Freie Tage ({ $days } pro Person) und meine Ausfallzeiten kommen hinzu.
league-unfinished = Was dann noch läuft, spielen Bots zu Ende.
league-repeats = 🔁 Eine Saison: Wenn diese Liga endet, öffnet die Anmeldung für die nächste.
league-progress = { $done } von { $games } Partien gespielt
league-ends = 🏁 Die Liga endet spätestens am { $time }.
league-warning = ⚠️ <b>Das Ende naht: { $time }.</b>
league-digest = Neues vom Tag
league-digest-more = … und noch { $count }
league-called-off = Niemand hat sich angemeldet, darum fällt die Liga aus.
league-card-opened = Die Anmeldung zur Liga ist offen.
league-moved-up = Ein Platz ist frei geworden, und du bist von der Warteliste in die Liga nachgerückt.
answer-league-entered = Du bist für die Liga angemeldet. Die Partien kommen in unseren privaten Chat.
league-days = { $count ->
    [one] 🏖 1 Tag
   *[other] 🏖 { $count } Tage
}
league-days-off = { $count ->
    [0] Du hast alle freien Tage verbraucht.
    [one] Du hast noch 1 freien Tag. Er hält deine Uhren sofort an und lässt sich nicht zurückgeben.
   *[other] Du hast noch { $count } freie Tage. Sie halten deine Uhren sofort an und lassen sich nicht zurückgeben.
}
league-off-until = 🏖 Du hast frei bis { $time }. So lange stehen deine Uhren, spielen darfst du trotzdem.
league-night = 🌙 Von { $night } bis { $morning } ({ $zone }) störe ich dich nicht.
league-no-zone = 🌙 Wähle deine Zeitzone, dann störe ich dich nachts nicht.
league-zone-chosen = 🌙 Deine Zeitzone ist jetzt { $zone }. Nachts kommen keine Erinnerungen der Liga.
agenda-waiting = { $count ->
    [0] ✅ Keine Partie wartet auf dich.
    [one] 👉 <b>Du bist in 1 Partie dran:</b>
   *[other] 👉 <b>Du bist in { $count } Partien dran:</b>
}
agenda-others = { $count ->
    [one] In 1 Partie ist jemand anderes dran.
   *[other] In { $count } Partien sind andere dran.
}
agenda-by = bis { $time }
agenda-closed = Du hast keine laufende Ligapartie. Die Ergebnisse der beendeten zeigt /games.
button-next-league-game = ⏭ Nächste
button-league-games = 🃏 Meine Partien
button-league-own = 🏖 Freie Tage & mehr
answer-league-started = Die Liga hat begonnen.
answer-league-left = Du hast die Liga verlassen.
league-withdrew = { answer-league-left }
answer-league-already-open = Die Anmeldung für so eine Liga ist schon offen. Du findest sie unten.
refusal-league-over = Diese Liga ist vorbei.
refusal-league-usage = Nenne ein Spiel und, wenn du magst, einen Namen in Anführungszeichen: /league { GAME(1) } "Winterpokal". Termin und Tempo wählst du per Button.
refusal-nobody-entered = Es hat sich noch niemand angemeldet.
refusal-league-not-entered = Du spielst in dieser Liga nicht mit.
refusal-league-no-computer = In dieser Liga spielt kein Bot.
refusal-league-already-off = Du hast schon frei.
refusal-league-no-days-off = So viele freie Tage hast du nicht mehr.
refusal-no-other-game = Keine andere Ligapartie wartet auf dich.
refusal-too-many-leagues = Diese Gruppe hat schon { $most } Ligen. Erst muss eine enden.
refusal-league-already-entered = Du bist für diese Liga schon angemeldet.
refusal-league-join-in-group = Tippe zum Anmelden in der Gruppe unter der Ankündigung der Liga auf „{ LABEL("button-join") }“.
refusal-league-stop = Hier ist kein Tisch offen. Eine Liga beendet die Spielleitung mit „{ LABEL("button-event-manage") }“ unter deren Nachricht. Du findest sie mit /tournaments.
refusal-league-table = Eine Ligapartie lässt sich nicht abbrechen. Mit /leave kannst du sie aufgeben.
answer-league-waiting = Die Liga ist voll, du bist Nr. { $place } auf der Warteliste. Wird vor dem Start ein Platz frei, spielst du mit.
