coach-reason-jungo-wins = Damit ist deine Hand leer, und du gewinnst sofort.
coach-reason-jungo-one-play-left = Den Rest deiner Hand kannst du dann auf einmal ausspielen.
coach-reason-jungo-blocks = Ein Gegner hat nur noch { $count ->
    [one] eine Karte
   *[other] { $count } Karten
}: zu wenig, um das zu schlagen.
coach-reason-jungo-joins = Die Lücke schließt sich, und { $count } Karten mit Wert { $value } rücken zusammen.
coach-reason-jungo-wins-a-run = Du kannst dann das Geschlagene nehmen und hast { $count } Karten mit Wert { $value } nebeneinander.
coach-reason-jungo-no-partner = Zu { $count ->
    [1] dieser Karte
   *[other] diesen Karten
} passt sonst nichts auf deiner Hand. Die Zahl der nötigen Züge sinkt von { $before } auf { $after }.
coach-reason-jungo-fewer-plays = Die Zahl der Züge bis zur leeren Hand sinkt von { $before } auf { $after }.
coach-reason-jungo-plays-drawn = Die gezogene Karte kommt gleich auf den Tisch, deine Hand wächst also nicht.
coach-reason-jungo-sheds = Deine Hand schrumpft auf { $left } Karten, und wer ausspielen will, muss { $count ->
    [1] eine einzelne { $value }
   *[other] { $count } Karten mit Wert { $value }
} schlagen.
coach-reason-jungo-cannot-beat = Nichts auf deiner Hand schlägt die Auslage.
coach-reason-jungo-saves-strongest = Zum Schlagen bräuchtest du deine { $count ->
    [1] höchste Karte, die { $value }
   *[other] stärkste Kombination: { $count } Karten mit Wert { $value }
}. Spar sie auf.
coach-reason-jungo-no-useful-play = Bis zur leeren Hand brauchst du { $plays ->
    [one] einen Zug
   *[other] { $plays } Züge
}, und nichts, was du jetzt spielen kannst, verkürzt das.
coach-reason-jungo-likely-match = Ziehen bringt wohl ein Paar: { $matching } der { $unseen } Karten, die du nicht gesehen hast, passen zu einer von deinen.
coach-reason-jungo-waits = Wenn du wartest, bleibt deine { $count ->
    [1] höchste Karte, die { $value },
   *[other] stärkste Kombination, { $count } Karten mit Wert { $value },
} für später.
coach-reason-jungo-take-run = Mit deinen eigenen { $taken ->
    [1] ergibt sie
   *[other] ergeben sie
} { $count } Karten mit Wert { $value } nebeneinander, ohne zusätzlichen Zug.
coach-reason-jungo-take-set = Zusammen sind diese { $count } Karten eine fertige Kombination.
coach-reason-jungo-take-to-collect = Daraus kann eine Kombination werden: { $matching ->
    [1] Eine Karte, die du nicht gesehen hast, passt
   *[other] { $matching } Karten, die du nicht gesehen hast, passen
} dazu.
coach-reason-jungo-take-single = So bekommst du eine { $value }, die jede niedrigere Einzelkarte schlägt.
coach-reason-jungo-no-match = { $count ->
    [one] Diese Karte passt zu nichts auf deiner Hand und würde
   *[other] Diese Karten passen zu nichts auf deiner Hand und würden
} einen Zug mehr kosten.
coach-reason-jungo-poor-match = Du hast zwar etwas Passendes, aber egal, wohin du { $count ->
    [1] diese Karte
   *[other] diese Karten
} steckst, es kostet einen Zug mehr.
coach-reason-jungo-stays-short = Deine Hand bleibt kleiner: Du musst { $count ->
    [1] eine Karte
   *[other] { $count } Karten
} loswerden statt { $grown }.
coach-reason-jungo-makes-run = Hier ergibt das { $count } Karten mit Wert { $value } nebeneinander.
coach-reason-jungo-joins-later = Hier trifft sie auf eine passende Karte, sobald die dazwischen gespielt sind, und kostet so keinen Zug mehr.
coach-reason-jungo-closes-again = Sobald du sie spielst, rücken die { $count } Karten mit Wert { $value } um sie herum wieder zusammen.
coach-reason-jungo-starts-set = Hier trennt sie nichts, und die { $count } Karten, die du einstecken musst, können als Kombination beisammen bleiben.
coach-reason-jungo-splits-nothing = Hier trennt sie keine deiner Kombinationen.
coach-reason-jungo-stands-alone = Sie passt zu nichts auf deiner Hand und braucht einen eigenen Zug. Hier trennt sie keine Kombination.
coach-nudge-jungo-play = { $way ->
    [more] Weiter rechts gibt es etwas Besseres.
    [less] Weiter links gibt es etwas Besseres.
    [same] Nah dran: Versuch mehr Karten, weniger oder einen anderen Wert.
   *[other] Such etwas zum Ausspielen.
}
coach-nudge-jungo-jungo = Schau, was du mit der gezogenen Karte spielen kannst.
coach-nudge-jungo-draw = Musst du überhaupt ausspielen?
coach-nudge-jungo-take = Überleg, was aus den geschlagenen Karten auf deiner Hand werden könnte.
coach-nudge-jungo-discard = Zähl, wie viele Züge deine Hand mit den neuen Karten braucht und wie viele ohne.
coach-nudge-jungo-place = { $way ->
    [more] Weiter rechts gibt es einen besseren Platz.
    [less] Weiter links gibt es einen besseren Platz.
   *[other] Diese Karte solltest du behalten.
}
coach-reason-jungo-best-chance = Laut Schätzung gibt kein anderer Zug eine bessere Siegchance.
coach-reason-jungo-wins-a-match = Du darfst dann das Geschlagene nehmen, und es passt zu einer Karte auf deiner Hand.
coach-reason-jungo-holds-back = Du könntest ausspielen, aber laut Schätzung sind diese Karten später mehr wert.
coach-reason-jungo-take-free = { $count ->
    [one] Diese Karte passt zu deiner Hand: Gut eingesteckt kostet sie
   *[other] Diese Karten passen zu deiner Hand: Gut eingesteckt kosten sie
} keinen zusätzlichen Zug.
