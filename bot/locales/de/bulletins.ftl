event-ended-early = Vorzeitig beendet
event-an-organiser = Die Spielleitung
event-skipped = { $name } lässt das Turnier am { $time } ausfallen.
event-cancelled = { $name } hat dieses Turnier abgesagt.
event-aborted = { event-cancelled }
league-cancelled = { $name } hat die Liga abgesagt.
event-banned = Ich kann in der Gruppe nicht mehr spielen, darum fällt das aus.
event-cut-by = { $reason ->
    [organiser] { $name } hat den Wettbewerb abgebrochen.
    [interrupted] Beendet, nachdem ich über eine Stunde offline war. Tut mir leid!
    [banned] Ich kann in der Gruppe nicht mehr spielen.
    [deserted] Es waren zu wenige Spieler übrig.
    [failed] Bei uns ist etwas schiefgegangen. Tut mir leid!
   *[other] Die Spielleitung hat den Wettbewerb abgebrochen.
}
event-no-result = Keine Partie wurde beendet, also gibt es kein Ergebnis.
event-games-played = Gespielte Partien: { $played } von { $games }.
event-no-medals = Das sind weniger als zwei Drittel, also gibt es weder Medaille noch Titel.
event-passed-over = Keine Medaille für { $names }: Wer einen Wettbewerb abbricht oder Gegner ausschließt, bekommt keine.
event-no-show = Keine Medaille für { $names }: Dafür braucht es mindestens einen Zug.
entrant-no-win = Runde { $round }: keine Partie und kein Punkt, da du dein Gegenüber ausgeschlossen hast.
season-ended-early = ⏹ Vorzeitig beendet: { $count }
league-standing = In der Liga: Platz <b>{ $place }</b> von { $players }. Punkte: <b>{ $points }</b>.
event-started-early = ▶️ Die Spielleitung hat das Turnier früher gestartet.
league-started-early = ▶️ Die Spielleitung hat die Liga früher gestartet.
league-first-call = 🌙 Nachts störe ich niemanden. Wer noch nichts gehört hat, bekommt am { $time } Bescheid. Um gleich zu spielen, tippe auf „{ LABEL("button-league-games") }“.
entrant-late-early = Die Spielleitung hat früher gestartet, bevor du eingecheckt hattest. Bis zum nächsten Mal!
event-check-in-call = 🔔 Bitte einchecken: { $names }
bulletin-moved =
    🔀 <b>Der Termin wurde verlegt.</b> Bisher: { $time }.
    🗓 Neu: { $start }
bulletin-pace = ⏱ <b>Das Tempo wurde geändert:</b> { $turn } pro Zug statt { $was }.
bulletin-no-place = Es wurde kein Platz frei, darum hat die Liga ohne dich begonnen.
bulletin-day-off = 🏖 { $name } hat frei bis { $time }. So lange stehen die Uhren dieser Person, alle anderen laufen weiter.
bulletin-no-room = ⚠️ Du sitzt an { $most } Tischen, darum kann ich nicht alle deine Ligapartien starten. Beende ein paar andere: Eine Partie, für die am { $time } noch kein Platz ist, verlierst du kampflos.
bulletin-shut-out = 🏳 Du hattest keinen Platz für deine Partie gegen { $names } und hast sie kampflos verloren.
bulletin-result = Eine Partie ist zu Ende: { $result }
bulletin-forfeited = 🏳 Du hast { $count } Züge in Folge verpasst und deine Partie gegen { $names } kampflos verloren.
bulletin-out = { $how ->
    [withdrew] 🏳 { $name } ist ausgestiegen.
    [removed] 🏳 { $by } hat { $name } ausgeschlossen.
    [dropped-out] 🏳 { $name } ist nach zwei kampflosen Niederlagen in Folge raus.
    [left-group] 🏳 { $name } hat die Gruppe verlassen und ist damit raus.
   *[gone] 🏳 { $name } spielt nicht mehr mit.
}
bulletin-you-are-out = { $how ->
    [removed] { $by } hat dich ausgeschlossen. Du bist raus aus
   *[left-group] Du hast die Gruppe verlassen und bist damit raus aus
} { $kind ->
    [league] dieser Liga.
   *[event] diesem Turnier.
}
bulletin-rivals-win = Beendete Partien zählen, die ungespielten gewinnen die Gegner.
bulletin-your-win = Was du gegen diese Person noch zu spielen hattest, zählt als dein Sieg.
bulletin-remover-plays = { $by } spielt selbst mit und bekommt darum keinen Sieg dafür und weder Medaille noch Titel.
bulletin-unreached = ⚠️ Diese Spieler erreiche ich privat nicht: { $names }
