game-geier = Hol's der Geier
pitch-geier = Biete verdeckt um Beute. Gleiche Gebote heben sich auf.
profile-geier = 🦅 Hol's der Geier: Biete verdeckt um Beute. Gleiche Gebote heben sich auf.
names-geier = geier, hol's der geier, hol’s der geier, hols der geier, hol s der geier, raj
geier-round = Runde { $round } von { $rounds }
geier-pot-good = 🐭 <b>Pott { $pot }</b>{ $parts }: an die <b>höchste</b> Karte
geier-pot-bad = 🦅 <b>Pott { $pot }</b>{ $parts }: an die <b>niedrigste</b> Karte
geier-to-come = Es folgen: { $prizes }
geier-score = <b>{ $points }</b> { $count ->
    [one] Punkt
   *[other] Punkte
}
geier-taken = Runde { $round }: { $pot } an { $name }
geier-untaken = Runde { $round }: alle aufgehoben, { $pot } bleibt
geier-last-untaken = Runde { $round }: alle Gebote aufgehoben, niemand bekommt { $pot }
geier-prompt = Tippe auf eine Karte, um sie verdeckt zu bieten.
geier-waiting-for = { $others ->
    [0] ⏳ Warten auf { $name }
    [1] ⏳ Warten auf { $name } und 1 weiteren
   *[other] ⏳ Warten auf { $name } und { $others } weitere
}
geier-your-bid = Du bietest <b>{ $card }</b> und kannst noch wechseln.
geier-bid-made = Du bietest { $card }. Übrig: { $left }
geier-last-bid-made = Du bietest { $card }, deine letzte Karte.
refusal-card-spent = Deine { $card } hast du schon gespielt.
rules-page-geier =
    Alle haben die Karten 1 bis 15 und spielen jede einmal. Wer nach 15 Runden die meisten Punkte hat, gewinnt.

    Jede Runde wird eine Beute aufgedeckt, und alle <b>bieten verdeckt eine Karte</b>.

    🐭 Mäuse, +1 bis +10, gehen an das <b>höchste</b> Gebot.
    🦅 Geier, −1 bis −5, gehen an das <b>niedrigste</b>.

    <b>Gleiche Gebote heben sich auf.</b> Bei <s>15</s>, <s>15</s> und 2 holt die 2 die Mäuse.

    Heben sich alle auf, bleibt die Beute liegen, und die nächste kommt dazu. Ein Pott ab null geht an das höchste Gebot, einer unter null an das niedrigste.
lesson-geier-1 = Alle haben dieselben Karten und bieten verdeckt eine davon. Mäuse 🐭 sind Punkte für das höchste Gebot, und +8 ist viel. Biete <b>12 oder mehr</b>.
lesson-geier-1-hint = Kein schlechtes Gebot, aber die anderen wollen die +8 auch, und es würde nicht reichen. Versuch 12 oder mehr.
lesson-geier-2 = Die Mäuse gehören dir, und die Karte ist weg. Jetzt ein Geier 🦅: Das niedrigste Gebot kassiert seine Minuspunkte. Weich ihm billig aus: Biete <b>3 bis 6</b>.
lesson-geier-2-hint = Zu niedrig, und der Geier ist deiner; zu hoch, und eine gute Karte ist verschenkt. Versuch 3, 4, 5 oder 6.
lesson-geier-3 = Eule hat am wenigsten geboten und den Geier kassiert. Jetzt die beste Beute. Ausnahmsweise verrate ich dir: Beide Gegner bieten 15, und gleiche Gebote heben sich auf. Biete <b>1 oder 2</b>!
lesson-geier-3-hint = Die beiden 15er heben sich auf, also gewinnt sogar deine niedrigste Karte. Spar die besseren: Biete 1 oder 2.
lesson-geier-4 = +10 fast geschenkt! Und wenn sich alle Gebote aufheben? Beide Gegner bieten 7. Biete auch <b>7</b> und schau, was passiert.
lesson-geier-4-hint = Gut gesehen: Damit bekämst du die Beute. Aber biete diesmal 7, um zu sehen, was passiert, wenn sich alle Gebote aufheben.
lesson-geier-5 = Niemand hat die +3 bekommen, also blieb sie liegen, und die nächste Beute kam dazu. Ein Gebot holt beide: Biete <b>10 oder mehr</b>.
lesson-geier-5-hint = Der Pott ist jetzt +9 wert, und dieses Gebot würde nicht reichen. Versuch 10 oder mehr.
lesson-geier-end =
    🏆 <b>Du führst mit { $points } Punkten!</b>
    Das ist schon das ganze Spiel. Eine echte Partie hat 15 Runden, und niemand verrät dir sein Gebot.
move-bid = { $card } bieten
situation-geier = Pott { $pot }. Deine Karten: { $cards }
review-at-geier = Runde { $turn }
review-chart-geier = Runde
geier-cards-left = Restkarten:
daily-score-geier = { $points } { $count ->
    [one] Punkt
   *[other] Punkte
}
