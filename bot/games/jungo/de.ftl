game-jungo = Jungo
pitch-jungo = Wer zuerst alle Karten los ist, gewinnt. Umstecken verboten!
rules-box = Zusatzregeln
answer-rules-jungo-basic = Grundregeln: Eine gezogene Karte kommt auf deine Hand.
answer-rules-jungo-box = Zusatzregeln: Eine gezogene Karte darfst du auch ablegen oder sofort spielen.
profile-jungo = 🐒 Jungo: Wer zuerst alle Karten los ist, gewinnt. Umstecken verboten!
names-jungo = jungo, dschungo
jungo-turn = Zug { $turn }
jungo-cards = { $count ->
    [one] <b>1 Karte</b>
   *[other] { $count } Karten
}
jungo-cards-left = { $count ->
    [0] keine Karten mehr
    [one] noch 1 Karte
   *[other] noch { $count } Karten
}
jungo-one-card = die { $card }
jungo-known = nahm { $count ->
    [1] die { $cards }
   *[other] { $cards }
}
jungo-deck = Stapel { $count }
jungo-box-rules = Zusatzregeln
jungo-on-table = 🎯 Zu schlagen: <b>{ $cards }</b>
jungo-empty-table = 🎯 Nichts zu schlagen: Spiel, was du willst
jungo-duals-as = { $cards } als { $value }
jungo-thinking = { $name } überlegt…
jungo-log-play = { $name } spielt <b>{ $cards }</b>
jungo-log-jungo = { $name } zieht und ruft Jungo: <b>{ $cards }</b>
jungo-log-draw = { $name } zieht eine Karte
jungo-log-pass = { $name } passt
jungo-log-take = nimmt { $cards }
jungo-log-discard = legt { $cards } ab
jungo-board-turn = <b>{ $name }, du bist dran.</b> „{ LABEL("jungo-peek") }“ zeigt deine Karten. Tippe dann auf eine Zahl, um sie zu spielen, oder auf „{ LABEL("jungo-draw") }“.
jungo-board-beaten = <b>{ $name }:</b> Du hast { $cards } geschlagen. Nehmen oder Ablegen?
jungo-board-drawn = <b>{ $name }:</b> { $rules ->
    [box] Die gezogene Karte nehmen oder ablegen? Kann sie die Auslage schlagen, spielst du sie mit ihrer Zahl sofort: So rufst du Jungo.
   *[basic] Steck die gezogene Karte ein. „Nehmen“ steckt sie zu den passenden.
}
jungo-board-taken = <b>{ $name }:</b> Steck die genommenen Karten ein. „Nehmen“ steckt sie zu den passenden.
jungo-panel-turn = 👉 <b>Du bist dran.</b> Tippe auf eine Karte, um ihre ganze Reihe zu spielen, oder zieh.
jungo-panel-must-draw = 👉 <b>Du bist dran.</b> Du kannst die Auslage nicht schlagen, also zieh.
jungo-panel-picking-turn = 👉 Markiere die erste und die letzte Karte, die du spielen willst, und tippe dann auf „{ LABEL("jungo-play") }“ oder ihren Wert.
jungo-panel-beaten = 👉 Du hast <b>{ $cards }</b> geschlagen. Nehmen oder ablegen?
jungo-panel-drawn = 👉 Du hast <b>{ $card }</b> gezogen. Tippe auf die Karte, vor die sie soll, oder auf ▾ fürs Ende.
jungo-panel-may-call = ⚡ Oder tippe auf <b>{ LABEL("jungo-law") }</b>, um sie sofort zu spielen, auch mit einer Reihe ihres Werts.
jungo-panel-picking-drawn = 👉 Markiere, falls du willst, Karten zu deiner gezogenen <b>{ $card }</b> und tippe dann auf „{ LABEL("jungo-play") }“ oder ihren Wert.
jungo-panel-taken = { $count ->
    [1] 👉 Tippe auf die Karte, vor die die <b>{ $card }</b> soll, oder auf ▾ fürs Ende.
   *[other] 👉 Einzustecken: <b>{ $cards }</b>. Markiere die Karte, vor die die <b>{ $card }</b> soll, oder ▾ fürs Ende, und tippe dann auf „{ LABEL("jungo-put-here") }“.
}
jungo-answer-hand = Deine Hand: { $cards }
jungo-answer-plays = { $value } spielt { $cards }
jungo-answer-brackets = Die Klammern zeigen, welche Karten eine Zahl spielt.
jungo-answer-won = Das war deine letzte Karte!
jungo-answer-beaten = Du hast { $cards } geschlagen. Tippe jetzt auf „{ LABEL("jungo-take") }“ oder „{ LABEL("jungo-discard") }“.
jungo-answer-drawn = Du hast { $cards } gezogen. Tippe jetzt auf „{ LABEL("jungo-take") }“{ $rules ->
    [box] {" "}oder „{ LABEL("jungo-discard") }“.
   *[basic] {"."}
}
jungo-answer-may-call = Gezogen: { $cards }. Mit ihrer Zahl rufst du Jungo und spielst sie samt Reihe aus. Oder tippe auf „{ LABEL("jungo-take") }“ oder „{ LABEL("jungo-discard") }“.
jungo-answer-taken = Einzustecken: { $cards }. Tippe jetzt auf „{ LABEL("jungo-take") }“.
jungo-said-play = Du hast { $cards } gespielt.
jungo-said-draw = Du hast { $cards } gezogen.
jungo-said-pass = Es gibt nichts mehr zu ziehen, also passt du.
jungo-said-take = Du hast { $cards } genommen.
jungo-said-discard = Du hast { $cards } abgelegt.
jungo-said-place = Du hast { $cards } eingesteckt.
jungo-said-placed-all = Die Karten sind auf deiner Hand.
jungo-said-marked = Markiert: { $cards }
jungo-said-unmarked-turn = Nichts ist markiert. Tippe auf die erste und die letzte Karte, die du spielen willst.
jungo-said-unmarked-drawn = Nichts ist markiert, also spielt „{ LABEL("jungo-play") }“ die { $card } allein.
jungo-said-back-turn = Tippst du auf eine Karte, spielst du wieder ihre ganze Reihe.
jungo-said-back-drawn = Steck die { $card } ein oder leg sie ab.
jungo-said-placing = Tippe auf die Karte, vor die die { $card } soll.
jungo-said-gap = Markiert: { $cards }. Tippe jetzt auf „{ LABEL("jungo-put-here") }“.
jungo-draw = Ziehen
jungo-take = Nehmen
jungo-discard = Ablegen
jungo-peek = 👀 Ansehen
jungo-place-beside = 📥 Einsortieren
jungo-place-at-end = 📥 Ans Ende
jungo-part-of-run = ✂️ Teilreihe
jungo-law = ⚡ Jungo!
jungo-by-hand = Wohin…
jungo-put-here = Hierher
jungo-play = Spielen
jungo-as = als { $value }
refusal-no-such-place = So einen Platz gibt es auf deiner Hand nicht.
refusal-panel-behind = Deine Anzeige hinkt einen Schritt hinterher, darum wurde nichts gespielt. Tippe noch einmal, wenn sie aufgeholt hat.
refusal-choose-value = Die markierten Karten lassen sich mit beiden Werten spielen. Wähle einen, wenn sein Button erscheint.
refusal-no-such-value = Du hast keine { $value }. „{ LABEL("jungo-peek") }“ zeigt deine Hand.
refusal-not-the-drawn-value = Die gezogene Karte ist keine { $value }.
refusal-not-a-combination = Diese Karten haben keinen gemeinsamen Wert.
refusal-too-weak = Das schlägt die Auslage nicht. Du brauchst mehr Karten oder gleich viele mit höherem Wert.
refusal-must-play = Es gibt nichts mehr zu ziehen, und der Tisch ist leer, also musst du ausspielen.
refusal-box-rules-only = Nach den Grundregeln kommt eine gezogene Karte auf deine Hand.
refusal-step-turn = Spiel erst eine Kombination oder zieh.
refusal-step-beaten = Tippe für die geschlagenen Karten erst auf „{ LABEL("jungo-take") }“ oder „{ LABEL("jungo-discard") }“.
refusal-step-drawn = Entscheide erst über die gezogene Karte.
refusal-step-taken = Steck erst die genommenen Karten ein.
rules-more-jungo = Zusatzregeln, Gruppenspiel ›
rules-page-jungo =
    Wer zuerst alle Karten los ist, gewinnt. <b>Umstecken darfst du deine Karten nie.</b>

    Am Zug spielst du aus oder ziehst.

    <b>Spiel</b> eine Karte oder benachbarte mit gleichem Wert, um die Auslage zu schlagen. Mehr Karten gewinnen immer: <code>2 2 2</code> schlägt <code>7 7</code>. Bei gleich vielen gewinnt der höhere Wert. Eine Doppelkarte wie <code>5|6</code> gilt als 5 oder 6.

    Die Lücke in deiner Hand schließt sich. <b>Nimm</b> die geschlagenen Karten und steck sie beliebig ein, oder <b>leg sie ab</b>.

    <b>Zieh</b> eine Karte, auch wenn du spielen könntest, und steck sie beliebig ein.

    Schlägt dich bis zu deinem Zug niemand, wird abgeräumt, und du spielst neu aus.
rules-page-jungo-more =
    Die <b>Zusatzregeln</b> 📜 lassen sich vor dem Geben wählen. Eine gerade gezogene Karte darfst du dann auch ablegen oder sofort spielen, allein oder mit einer Reihe ihres Werts, wenn das die Auslage schlägt. Dann rufst du <b>Jungo!</b>

    <b>In einer Gruppe</b> kannst du auf dem Spielfeld spielen:
    • <b>Ansehen</b> zeigt deine Hand nur dir.
    • <b>1 bis 8</b> spielt deine längste Reihe dieses Werts.
    • <b>Ziehen</b> und <b>Nehmen</b> stecken Karten zu den passenden.

    Um Karten und Plätze genau zu wählen, tippe auf <b>Meine Karten</b> und spiel in unserem privaten Chat.

    Ist jemand fertig, gilt für den Rest: je weniger Karten, desto besser.
rules-more-jungo-in-app = Zusatzregeln, Spiel am Tisch ›
rules-page-jungo-more-in-app =
    Die <b>Zusatzregeln</b> 📜 lassen sich vor dem Geben wählen. Eine gerade gezogene Karte darfst du dann auch ablegen oder sofort spielen, allein oder mit einer Reihe ihres Werts, wenn das die Auslage schlägt. Dann rufst du <b>Jungo!</b>

    <b>An diesem Tisch:</b>
    • Tippe auf eine Karte, um ihre Reihe zu wählen. Mit der Auswahl über deiner Hand spielst du einen Teil davon.
    • Eine neue Karte verschiebst du mit dem Finger oder tippst auf ihren Platz.
    • Tippe auf die Ablage, um die abgelegten und die bekannten Karten zu sehen.

    Ist jemand fertig, gilt für den Rest: je weniger Karten, desto besser.
lesson-jungo-1 = Die Buttons unten sind deine Hand: Ist sie leer, gewinnst du. Umstecken geht nicht, also trennt die 7 deine 3er. Eine höhere Karte schlägt die 2: Spiel die <b>7</b>.
lesson-jungo-1-hint = Das ist erlaubt, aber deine 3er blieben getrennt. Spiel die 7 zwischen ihnen.
lesson-jungo-2 = Die Lücke ist zu, und deine 3er sind jetzt eine Reihe: Du kannst sie zusammen spielen. Die geschlagene 2 passt zu keiner deiner Karten, also <b>Ablegen</b>.
lesson-jungo-2-hint = Das darfst du, aber eine einzelne 2 ist eine Karte mehr, die du loswerden musst. Leg sie ab.
lesson-jungo-3 = Bei gleich vielen Karten brauchst du einen höheren Wert, und 3 3 ist niedriger als 8 8. Also <b>Ziehen</b>: Das darfst du in jedem Zug.
lesson-jungo-3-hint = Noch kannst du 8 8 nicht schlagen. Tippe auf „Ziehen“.
lesson-jungo-4 = Eine Doppelkarte! Sie gilt als 3 oder 4. Eine neue Karte steckst du ein, wo du willst: Steck sie <b>neben deine 3er</b>.
lesson-jungo-4-hint = Dort darf sie hin, aber die 5 würde sie von deinen 3ern trennen. Wähle einen Platz neben einer 3.
lesson-jungo-5 = Niemand hat 8 8 geschlagen, also wurde abgeräumt, und Eule hat 5 5 ausgespielt. Die Anzahl geht immer vor dem Wert: Spiel <b>alle drei 3er</b>.
lesson-jungo-5-hint = Du darfst ziehen, musst aber nicht: Drei niedrige Karten schlagen zwei hohe. Spiel deine 3er.
lesson-jungo-6 = Die beiden passen zu deiner letzten Karte, und eine lange Reihe ist schwer zu schlagen. Also <b>Nehmen</b>.
lesson-jungo-6-hint = Das darfst du, aber eine einzelne 5 ist leicht zu blockieren, 5 5 5 nicht. Nimm sie.
lesson-jungo-7 = Eule konnte drei Karten nicht schlagen, also spielst du aus. Spiel <b>5 5 5</b> und gewinne!
lesson-jungo-7-hint = Nicht nötig: Spiel 5 5 5, und deine Hand ist leer.
lesson-jungo-end =
    🏆 <b>Deine Hand ist leer: Du gewinnst!</b>
    Das ist schon das ganze Spiel: Lücken schließen, Reihen bilden, zuerst fertig sein. Eine echte Hand hat 8 oder 10 Karten.
move-play = { $cards } spielen
move-jungo = mit { $cards } Jungo rufen
move-draw = eine Karte ziehen
move-take = { $cards } nehmen
move-discard = { $cards } ablegen
move-place = die { $card } hier einstecken
situation-jungo = Deine Hand: { $cards }
situation-jungo-table = Zu schlagen: { $cards }
review-at-jungo = Zug { $turn }
review-chart-jungo = Zug
daily-score-jungo = { $count ->
    [0] { $turns } { $turns ->
    [one] Zug
   *[other] Züge
}
   *[other] { jungo-cards-left }
}
