events-legend = Mit ⚙️ verwaltest du einen Wettbewerb, 📣 holt seine Nachricht hierher.
events-way-out = Wo möchtest du aussteigen?
button-league-new = 🗓 Liga eröffnen
button-event-options = 🎛 Optionen
button-event-open = 📣 Anmeldung öffnen
button-event-time = 🗓 Verlegen
button-event-skip = ⏭ Termin auslassen
button-event-remove = ➖ Ausschließen
button-event-abort = ⏹ Vorzeitig beenden
button-event-cancel = { $repeats ->
    [yes] 🗑 Serie absagen
   *[no] 🗑 Turnier absagen
}
button-league-start = { button-event-start }
button-league-cancel = 🗑 Liga absagen
button-league-end = ⏹ Vorzeitig beenden
button-name = ✏️ Benennen
button-rename = ✏️ Umbenennen
name-question = ↩️ <b>Antworte auf diese Nachricht</b> mit dem Namen, höchstens { $most } Zeichen. Eine Nachricht, die keine Antwort ist, zählt nicht.
removal-whom = Wen soll ich ausschließen?
league-start-moved = ✅ Der Start ist verlegt.
options-which = Was möchtest du ändern?
option-turn = ⏱ Zeit pro Zug: { $value }
option-turn-question = Wie viel Zeit gibt es für jeden Zug? Die Runden werden entsprechend länger.
option-tables = 👥 Tische: { $value }
option-tables-question = Wie viele spielen an einem Tisch? Bei „auto“ entscheide ich nach Spiel und Spielerzahl.
option-level = 🤖 Neue Bots: { $value }
option-level-question = Wie stark sollen die Bots spielen, die ab jetzt dazukommen?
option-sign-up = 📣 Anmeldung: { $value }
option-sign-up-question = Wann öffnet die Anmeldung für die späteren Termine? „Früh“ heißt: sobald der vorige vorbei ist.
sign-up-usual = { $time } vorher
sign-up-early = früh
option-pace = ⏱ Zeit pro Zug: { $value }
option-pace-question = Wie viel Zeit gibt es für jeden Zug?
option-repeats = 🔁 Modus: { $value }
option-repeats-question = Einmalig oder als Saison? In einer Saison öffnet die Anmeldung für die nächste Liga, wenn diese endet, und die Punkte werden addiert.
league-repeat-once = einmalig
league-repeat-season = als Saison
button-event-no = Nein
ask-progress = { league-progress }, kampflose nicht mitgezählt
ask-event-start = Das Turnier jetzt starten? { $phase ->
    [check-in] Es spielt nur, wer eingecheckt hat.
   *[other] Alle auf der Liste spielen, und niemand kann mehr dazukommen.
}
ask-start-empty = Das Turnier jetzt starten? Niemand ist angemeldet, darum suche ich erst { $time } lang Mitspieler. Kommt niemand, bleibt es beim Termin.
ask-computers-fill = Bots besetzen die freien Plätze.
ask-date-used-up = Startet es jetzt, entfällt sein Termin am { $time }.
ask-next = Das nächste ist am { $time }.
ask-event-open = Jetzt ankündigen und die Anmeldung öffnen? Das lässt sich nicht zurücknehmen.{ $repeats ->
    [yes] {" "}Die Anmeldung für jeden späteren Termin öffnet dann, sobald der vorige vorbei ist, bis du das unter „{ LABEL("button-event-options") }“ änderst.
   *[no] {""}
}
ask-event-resume = Das Turnier jetzt fortsetzen? Für unbeendete Partien wird neu gegeben. Ich sage den Spielern privat Bescheid, und die Uhren warten bis zu { $time } auf sie.
ask-event-skip = Das Turnier am { $time } auslassen? Es findet dann nicht statt.
ask-event-end = Das Turnier jetzt beenden? Das ist endgültig.
ask-event-cancel = { $repeats ->
    [yes] Dieses Turnier und alle seine späteren Termine absagen? Frühere Ergebnisse und die anderen Turniere der Gruppe bleiben.
   *[no] Dieses Turnier absagen? Das ist endgültig.
}
ask-list-dropped = Die Teilnehmerliste verfällt, und ich sage allen darauf Bescheid.
ask-ending = { $outcome ->
    [medals] Beendete Partien zählen, die übrigen entfallen. Zwei Drittel sind gespielt, also gibt es Medaillen.
    [results] Beendete Partien zählen, die übrigen entfallen. Weniger als zwei Drittel sind gespielt, also gibt es weder Medaillen noch Titel.
   *[nothing] Keine Partie ist beendet, also gibt es kein Ergebnis.
}
ask-own-ending = Da du selbst mitspielst, verlierst du deine restlichen Partien kampflos und bekommst weder Medaille noch Titel noch Saisonpunkte.
ask-league-start = Die Liga jetzt starten statt am { $time }? Alle Partien beginnen, und niemand kann sich mehr anmelden.
ask-league-cancel = Diese Liga absagen? Das ist endgültig.
ask-league-end = Die Liga jetzt beenden? Das ist endgültig.
ask-league-last = Es folgt keine weitere Liga.
ask-removal = { $stage ->
    [started] { $name } ausschließen? Beendete Partien zählen, die übrigen gewinnen die Gegner. Eine Rückkehr ist nicht möglich, und die Gruppe erfährt, wer das veranlasst hat.
    [full] { $name } von der Liste streichen? Den Platz bekommt, wer auf der Warteliste vorn steht, und ich sage beiden Bescheid.
   *[open] { $name } von der Liste streichen? Ich sage Bescheid, und bis zum Start ist eine neue Anmeldung möglich.
}
ask-own-removal = Da du selbst mitspielst, verlierst du eine laufende Partie mit dieser Person kampflos. Du bekommst keinen Sieg gegen sie und weder Medaille noch Titel noch Saisonpunkte.
ask-withdraw = Endgültig aussteigen? Du verlierst alle unbeendeten Partien kampflos und kannst nicht zurück. Deine gespielten Partien zählen.
ask-leave-list = Dich von der Liste streichen? { $followed ->
    [yes] Deinen Platz bekommt, wer als Nächstes wartet. Meldest du dich wieder an, stehst du hinten auf der Warteliste.
   *[no] Bis zum Start kannst du dich wieder anmelden.
}
ask-days-off = Ab jetzt { $count ->
    [one] 1 Tag
   *[other] { $count } Tage
} freinehmen? Deine Uhren halten an, deine Gegner erfahren es, und die Liga endet vielleicht entsprechend später. Das lässt sich nicht zurücknehmen. Freie Tage danach: { $left }.
answer-below = Kommt gleich unten.
answer-page = Einen Moment…
answer-back = Es geht zurück.
answer-closed = Geschlossen.
answer-choose = Wähle in der Nachricht.
answer-confirm-in-private = Jemand bekäme deinen Platz, darum bestätige das bitte in unserem privaten Chat.
answer-asked-again = Seit meiner Frage hat sich etwas geändert, darum habe ich nichts getan. Bitte lies sie noch einmal.
answer-name = Antworte auf die Nachricht mit dem Namen.
answer-not-a-day = Tippe auf die Zahl eines Tages.
answer-days-off = Ab jetzt hast du frei.
answer-event-ended = { $action ->
    [skip] Dieser Termin fällt aus.
    [cancel] Das Turnier ist abgesagt.
   *[abort] Das Turnier ist beendet.
}
answer-league-ended = { $action ->
    [cancel] Die Liga ist abgesagt.
   *[end] Die Liga ist beendet.
}
refusal-sign-up-open = Die Anmeldung ist schon offen.
refusal-league-started = Diese Liga hat schon begonnen.
refusal-league-start-past = Dieser Zeitpunkt ist vorbei. Wähle einen späteren.
