app-start-practice = Training
practice-due = { $count ->
    [one] { $count } deiner Fehler wartet
   *[other] { $count } deiner Fehler warten
} auf eine Lösung
practice-waiting = { $count } Fehler { $count ->
    [one] kommt
   *[other] kommen
} morgen wieder
practice-title = Training · noch { $count }
practice-solved = Gelöst. Dieser Fehler kommt nicht wieder.
practice-comes-back = Dieser Fehler kommt morgen wieder.
refusal-exercise-gone = Dieser Fehler ist nicht mehr in deinem Training.
