coach-reason-geier-last-card = Es ist deine letzte Karte.
coach-reason-geier-out-of-reach = Du führst mit { $lead }, und es geht nur noch um { $stake }. Niemand holt dich ein, egal was du bietest.
coach-reason-geier-sure-take = Niemand kommt an deine { $card } heran, also gehört der Pott dir.
coach-reason-geier-sure-dodge = Dein Gegner hat nichts über { $card }, also kannst du den Geier diesmal nicht bekommen.
coach-reason-geier-top-vulture = Niemand kommt an deine { $card } heran: Den Geier bekommst du nur, wenn sich alle anderen Gebote aufheben.
coach-reason-geier-take-or-tie = Dein Gegner kann deine { $card } nicht überbieten: Du holst den Pott, oder er bleibt bei Gleichstand liegen.
coach-reason-geier-top-shared = Niemand hat eine höhere Karte: Der Pott gehört dir, außer jemand bietet auch { $card }.
coach-reason-geier-empty-pot = Dieser Pott ergibt zusammen 0, er bringt und kostet also nichts.
coach-reason-geier-above-the-vulture = Das niedrigste gültige Gebot kostet { $points } { $points ->
    [one] Punkt
   *[other] Punkte
}. Deine { $card } liegt über { $beaten } von { $theirs } Karten { $rivals ->
    [1] des Gegners
   *[other] der Gegner
}.
coach-reason-geier-under-the-crowd = Deine { $top } könnte aufgehoben werden: { $holders } Gegner haben sie auch. Die { $card } schlägt noch { $beaten } ihrer { $theirs } Karten.
coach-reason-geier-unique-high = Die { $card } hat sonst niemand mehr: Sie wird nicht aufgehoben und schlägt { $beaten } von { $theirs } gegnerischen Karten.
coach-reason-geier-worth-a-fight = { $bigger ->
    [0] Keine spätere Beute ist
    [1] Nur eine spätere Beute ist
   *[other] Nur { $bigger } spätere Beutekarten sind
} größer als der Pott, und deine { $card } schlägt { $beaten } von { $theirs } Karten { $rivals ->
    [1] des Gegners
   *[other] der Gegner
}.
coach-reason-geier-high-with-spare = Deine { $card } schlägt { $beaten } von { $theirs } Karten { $rivals ->
    [1] des Gegners
   *[other] der Gegner
}, und du behältst { $higher ->
    [1] eine höhere
   *[other] { $higher } höhere
} für größere Beute.
coach-reason-geier-best-try = Deine höchste Karte hat die beste Chance auf den Pott: Sie schlägt { $beaten } von { $theirs } Karten { $rivals ->
    [1] des Gegners
   *[other] der Gegner
}.
coach-reason-geier-highest-left = Die meisten gegnerischen Karten sind mindestens so hoch, und mehr als { $card } kannst du nicht bieten.
coach-reason-geier-save-higher = So behältst du deine { $higher ->
    [1] höhere Karte
   *[other] { $higher } höheren Karten
}: { $bigger ->
    [1] Eine spätere Beute zählt
   *[other] { $bigger } spätere Beutekarten zählen
} mehr als dieser Pott.
coach-reason-geier-sneak = { $holders } Gegner haben die { $their_top }. Heben sich die hohen Gebote auf, kann deine { $card } den Pott billig holen.
coach-reason-geier-bait = Selbst deine { $top } holt den Pott nicht sicher. Du behältst sie, und ein Gegner opfert vielleicht eine hohe Karte.
coach-reason-geier-give-way = Selbst deine { $top } holt den Pott nicht sicher. Spar sie auf: Es geht noch um { $later } { $later ->
    [one] Punkt
   *[other] Punkte
}.
coach-reason-geier-risk-vulture = Du riskierst { $points } { $points ->
    [one] Punkt
   *[other] Punkte
}, behältst aber deine { $top }, denn es geht noch um { $later }.
coach-reason-geier-keep-top = So behältst du deine { $top }: Nach diesem Pott geht es noch um { $later } { $later ->
    [one] Punkt
   *[other] Punkte
}.
coach-nudge-geier-bid = { $way ->
    [more] Schau dir deine höheren Karten an.
   *[less] Schau dir deine niedrigeren Karten an.
}
coach-reason-geier-save-high = Behalte deine hohen Karten: { $bigger } spätere { $bigger ->
    [one] Beute zählt
   *[other] Beutekarten zählen
} mehr als dieser Pott.
coach-reason-geier-biggest-pot = Keine spätere Beute ist größer als dieser Pott, er ist also eine hohe Karte wert.
coach-reason-geier-unmatched = Die { $card } hat sonst niemand mehr, dein Gebot kann also nicht aufgehoben werden.
coach-reason-geier-big-pot = Gemessen an dem, was noch kommt, ist dieser Pott groß und eine hohe Karte wert.
coach-reason-geier-avoid-vulture = Der Geier kostet { $points } { $points ->
    [one] Punkt
   *[other] Punkte
}, und mit einer hohen Karte bekommst du ihn seltener.
coach-reason-geier-lowest = Gib jetzt deine niedrigste Karte ab und spar die stärkeren für später.
coach-reason-geier-under-the-top = Mehrere Gegner haben deine höchste Karte auch, sie könnte aufgehoben werden. Ein niedrigeres Gebot spart sie auf.
coach-reason-geier-mix = Hier sind mehrere Gebote etwa gleich gut. Wechsle ab, damit dich niemand durchschaut.
coach-reason-geier-best-estimate = Nach Schätzung des Coachs hast du mit diesem Gebot die beste Siegchance.
