button-hint = 💡 Tipp
hint-text = 💡 Tipp: { $move }.
hint-coming = Der Coach überlegt…
hint-coming-to-board = Der Coach überlegt. Tippe gleich noch mal auf „{ LABEL("button-hint") }“: Nur du siehst ihn.
hint-failed = 💡 Diesmal hat der Coach keinen Tipp gefunden. Tut mir leid!
refusal-no-hints = Tipps gibt es nur, wenn du allein gegen Bots spielst, und nicht in Turnieren oder im Tagesspiel.
# A thin space lets the label fit a third of a row.
button-review = 🎓{ "\u2009" }Analyse
review-coming = Der Coach geht deine Partie durch…
review-coming-to-dm = Der Coach geht deine Partie durch. Die Analyse kommt in unseren privaten Chat.
review-title = 🎓 <b>Analyse deiner Partie</b> · { $game }
review-mistakes = { $count ->
    [1] Eine Entscheidung hat deine Siegchance gesenkt:
   *[other] Diese Entscheidungen haben deine Siegchance am meisten gesenkt:
}
review-no-mistakes = Der Coach hat in deinen Zügen keinen Fehler gefunden. Gut gespielt!
review-no-decisions = Es gibt nichts zu analysieren: Wo es eine Wahl gab, hast du keinen Zug selbst gemacht.
review-played = Dein Zug: { $move } → { $chance } %
review-better = Besser: <b>{ $move }</b> → { $chance } %
review-estimates = Die Chancen sind geschätzt, und zwar nur aus dem, was du damals sehen konntest.
review-only-last = Die Partie war lang, darum wurden nur deine letzten { $count } Entscheidungen beurteilt.
review-chart = Deine Siegchance
review-caption = Deine geschätzte Chance vor jeder deiner Entscheidungen. Die gestrichelte Linie steht für gleiche Chancen.{ $marks ->
    [0] {""}
   *[other] {" "}Die Zahlen markieren die Entscheidungen aus der Analyse.
}
review-failed = Der Coach konnte diese Partie nicht auswerten. Tut mir leid! Versuch es später noch mal mit dem Button.
refusal-review-players-only = In der Analyse geht es um deine eigenen Züge, und du hast hier nicht mitgespielt.
