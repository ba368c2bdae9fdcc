refusal-name-too-long = Der Name hat { $length } Zeichen, zeigen kann ich { $most }. Bitte kürze ihn.
refusal-name-unclosed = Ein Anführungszeichen fehlt. Der Name steht zwischen zweien: "Familienpokal".
refusal-two-names = Da stehen zwei Namen in Anführungszeichen, es geht aber nur einer: "Familienpokal".
refusal-name-missing = Setz den neuen Namen in Anführungszeichen, ohne etwas dahinter: /{ $command } rename "Familienpokal"
refusal-name-not-text = Ein Name besteht aus Text. Bitte antworte noch einmal auf meine Frage.
refusal-nothing-to-rename = { $command ->
    [arena] Hier ist keine Arena geplant.
    [league] Hier ist keine Liga offen.
   *[tournament] Hier ist weder ein Turnier noch eine Liga geplant.
} Beim Anlegen kannst du einen Namen angeben: /{ $command } "Familienpokal"
rename-which = Was soll den neuen Namen bekommen?
rename-done = ✅ Umbenannt.
wizard-title = 🏆 <b>{ $kind ->
    [arena] Neue Arena
    [league] Neue Liga
   *[event] Neues Turnier
}</b>
wizard-move = 🗓 <b>{ $kind ->
    [arena] Neuer Termin für die Arena
    [league] Neuer Start für die Liga
   *[event] Neuer Termin für das Turnier
}</b>
wizard-game = { $kind ->
    [arena] Eine feste Zeit lang folgt Partie auf Partie. Man kann dazukommen und Pausen machen.
    [league] Jeder gegen jeden über Tage oder Wochen. Man macht seinen Zug, wann es passt.
   *[event] Jeder gegen jeden am Stück, zu einem festen Termin.
} Welches Spiel?
wizard-days = { $kind ->
    [league] Wann beginnen die Partien? Bis dahin ist die Anmeldung offen.
   *[event] Wann?
}
wizard-pace = { option-pace-question } Im Zweifel nimm 24 h.
wizard-a-move = { $time }/Zug
refusal-wizard-moved-on = Dieser Button gehört zu einer früheren Frage. Schau bitte noch mal hin.
refusal-nothing-ticked = Noch ist kein Tag angehakt.
wizard-now-at = Bisher: { $time }.
wizard-reading = Das lässt sich verschieden lesen. Was meinst du?
wizard-weekdays = An welchen Tagen? Hake sie an und tippe dann auf „{ LABEL("wizard-done") }“.
wizard-date = An welchem Datum?
wizard-first-date = Wann ist der erste Termin?
wizard-monthly = An welchem Tag jedes Monats?
wizard-from = ab { $date }
wizard-done = Fertig
wizard-cancel = Abbrechen
wizard-cancelled = Abgebrochen. Nichts hat sich geändert.
refusal-date-past = Dieser Tag ist schon vorbei: { $date }. Wähle einen späteren: /tournament { GAME(0) } tomorrow 20:00
refusal-time-mismatch = { $time } passt nicht zur genannten Tageszeit. Nimm das 24-Stunden-Format: /tournament { GAME(0) } 20:00
refusal-repeat-unclear = Ein monatliches Turnier braucht einen Tag und eine Uhrzeit an diesem Tag: /tournament { GAME(0) } every first friday 20:00
repeat-at = 🔁 { $days } um { $time }
repeat-or-last-day = { $repeat }, in kürzeren Monaten am letzten Tag
repeat-daily = { $count ->
    [1] Jeden Tag
   *[other] Alle { $count } Tage
}
repeat-weekly = { $count ->
    [1] Jede Woche
   *[other] Alle { $count } Wochen
}
repeat-monthly = { $count ->
    [1] Jeden Monat
   *[other] Alle { $count } Monate
}
repeat-on = { $period } { $days }
repeat-on-weekdays = { $period } am { $days }
repeat-every-weekday = Jeden { $days }
repeat-working-days = Montag bis Freitag
repeat-weekends = Jeden Samstag und Sonntag
repeat-date = am { $day }.
repeat-last-day = am letzten Tag
repeat-nth-weekday = am { $nth ->
    [n1] ersten
    [n2] zweiten
    [n3] dritten
    [n4] vierten
   *[last] letzten
} { $day ->
    [day0] Montag
    [day1] Dienstag
    [day2] Mittwoch
    [day3] Donnerstag
    [day4] Freitag
    [day5] Samstag
   *[day6] Sonntag
}
repeat-weekday = { $day ->
    [day0] Montag
    [day1] Dienstag
    [day2] Mittwoch
    [day3] Donnerstag
    [day4] Freitag
    [day5] Samstag
   *[day6] Sonntag
}
