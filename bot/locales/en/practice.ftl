app-start-practice = Practice
practice-due = { $count ->
    [one] { $count } mistake of yours to solve
   *[other] { $count } mistakes of yours to solve
}
practice-waiting = { $count ->
    [one] { $count } mistake comes back tomorrow
   *[other] { $count } mistakes come back tomorrow
}
practice-title = Practice · { $count } left
practice-solved = Solved. It won't come back.
practice-comes-back = It comes back tomorrow.
refusal-exercise-gone = This mistake is no longer in your practice.
