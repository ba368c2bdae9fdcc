event-title = Turnier
event-decimal-mark = ,
event-in = noch { $time }
event-days = { $count } { $count ->
    [one] Tag
   *[other] Tage
}
event-your-time = bei dir: { $time }
event-is-halted = ⏸ Nach einem Ausfall pausiert
event-under-way = ▶️ Läuft gerade
event-format = Jeder gegen jeden, { $tables ->
    [duel] eins gegen eins
   *[group] an Tischen mit 3 bis 5 Spielern
}.
event-outlook = Bei { $players } Spielern: { $rounds } { $rounds ->
    [one] Runde
   *[other] Runden
}, etwa { $time }.
event-clocks = ⏱ { $turn } pro Zug, höchstens { $cap } pro Runde
event-entrants = Spieler: { $count }
button-event-check-in = ✅ Einchecken
button-event-start = ▶️ Starten
button-event-manage = ⚙️ Verwalten
button-event-new = 🗓 Turnier planen
button-event-yes = Ja, los
button-event-crosstable = 🖼 Kreuztabelle
button-event-season = 📊 Saison
button-event-tables = { $tables ->
    [duel] Duell
    [group] 3 bis 5
   *[auto] auto
}
button-event-watch = 👁 Zusehen
button-event-resume = ▶️ Fortsetzen
button-event-close = 🏁 So beenden
button-event-withdraw = 🏳 Aussteigen
wizard-move-hint = Ein einzelner Tag verlegt nur dieses Turnier. Eine Wiederholung wie „Jede Woche“ legt einen neuen Terminplan fest.
wizard-weekday = An welchem Tag?
wizard-hour = Um wie viel Uhr (Ortszeit { $zone })?
wizard-minute = Wann genau (Ortszeit { $zone })?
wizard-or-type = Du kannst es auch auf Englisch eintippen: <code>/{ $kind ->
    [arena] arena
   *[event] tournament
}@{ $bot } { GAME(0) } every friday 20:00</code>
wizard-in = In { $time }
wizard-days-choice = { $choice ->
    [today] Heute
    [tomorrow] Morgen
    [weekday] Anderer Tag
    [daily] Jeden Tag
    [several] Mehrere Tage
    [fortnightly] Alle 2 Wochen
    [monthly] Jeden Monat
   *[weekly] Jede Woche
}
wizard-weekday-choice = { $choice ->
    [day0] Mo
    [day1] Di
    [day2] Mi
    [day3] Do
    [day4] Fr
    [day5] Sa
   *[day6] So
}
event-scheduled = ✅ Geplant.
event-moved = ✅ Der Termin ist geändert.
event-to-be-announced = Ich kündige es hier { $time } vor dem Start an, dann können sich alle anmelden.
event-invite = Melde dich mit „Mitspielen“ an. Der Check-in öffnet { $time } vor dem Start, gespielt wird in deinem privaten Chat mit mir.
event-check-in-open = 🔔 <b>Der Check-in läuft.</b> Es spielt nur, wer ein ✅ hat. Wer sich jetzt anmeldet, ist gleich eingecheckt.
event-starting = Die Karten für die erste Runde werden verteilt. Deine kommen in deinen privaten Chat mit mir.
event-round-of = Runde { $round } von { $rounds }
event-playing = Die Partien laufen, in euren privaten Chats mit mir.
event-pause = Die Runde ist vorbei. Gleich beginnt die nächste.
event-bye = ☕ { $name } setzt diese Runde aus
event-standings = <b>Tabelle</b>
event-struck = ohne Platzierung
event-final = Endstand
event-next = 🗓 Nächster Termin: { $time }
event-next-below = Nächster Termin:
event-moved-from = 🔀 <b>Der Termin wurde verlegt.</b> Bisher: { $time }.
event-early-sign-up = Die Anmeldung für jeden Termin öffnet, sobald der vorige vorbei ist.
event-field-full = Das Teilnehmerfeld ist voll. Wer sich jetzt anmeldet, kommt auf die Warteliste.
event-waiting-list = <b>Warteliste:</b> { $names }
event-walkover = kampflos
event-halted = ⏸ <b>Ich war über eine Stunde offline, darum ist das Turnier pausiert.</b> Tut mir leid! Alle beendeten Partien bleiben erhalten. Die Spielleitung kann es fortsetzen oder beenden. Tut das niemand, beende ich es { $results ->
    [yes] mit dem bisherigen Stand
   *[no] ohne Ergebnis
}: { $time }
event-also-missed = { $count ->
    [1] Das Turnier nach diesem ist ausgefallen, während ich offline war.
   *[other] Die { $count } Turniere nach diesem sind ausgefallen, während ich offline war.
}
event-decided-resume = ▶️ Das Turnier wurde fortgesetzt.
event-decided-close = 🏁 Das Turnier wurde beendet.
event-false-start = Zum früheren Start kam niemand, darum bleibt es bei diesem Termin.
event-called-off = Niemand hat eingecheckt, darum fällt das Turnier aus.
event-missed = { $count ->
    [1] Ich war zum Start offline, darum ist dieses Turnier ausgefallen. Tut mir leid!
   *[other] Ich war lange offline, darum sind { $count } Turniere ausgefallen. Tut mir leid!
}
event-failed = Bei uns ist etwas schiefgegangen, und dieses Turnier endete ohne Ergebnis. Tut mir leid!
event-files-forbidden = In dieser Gruppe darf ich keine Dateien senden. Tippe unten, um diese in unserem privaten Chat zu bekommen.
events-title = 🏆 <b>Turniere und Ligen</b>
events-none = Hier ist noch nichts geplant. Die Spielleitung kann ein <b>Turnier</b> ansetzen, das am Stück gespielt wird, eine <b>Arena</b>, in die man jederzeit einsteigt, oder eine <b>Liga</b>, die über Tage läuft.
events-none-of-yours = Du bist für kein Turnier angemeldet. Turniere gibt es in Gruppen: Die Spielleitung plant sie dort mit /tournament.
season-title = Saison { $number }
season-events = Punkte aus { $count } { $count ->
    [one] Turnier
   *[other] Turnieren
}
season-points = Punkte: { $points }
season-played = gespielt: { $count }
crosstable-player = Spieler
crosstable-points = Punkte
crosstable-sonneborn-berger = SB
crosstable-forfeit = kampflos
crosstable-encounter = punktgleich: vorn durch den direkten Vergleich
crosstable-struck = nicht gezählt: weniger als die Hälfte der Partien gespielt
entrant-invited = Letztes Mal warst du dabei. Spielst du wieder mit?
entrant-not-entered = Du stehst nicht auf der Liste. Willst du doch dabei sein, melde dich in der Gruppe an.
entrant-entered = Du stehst auf der Liste. { $time } vor dem Start bitte ich dich zum Check-in.
entrant-check-in = 🔔 <b>Check jetzt ein</b>, sonst geht es ohne dich los.
entrant-checked-in = ✅ Du bist eingecheckt. Deine Karten kommen hierher.
entrant-waiting = Du bist Nr. { $place } auf der Warteliste.
entrant-will-check-in = Ich schreibe dir, wenn ein Platz frei wird, und bitte dich { $time } vor dem Start zum Check-in.
entrant-waiting-checked-in = ✅ Du bist eingecheckt. Die Plätze derer, die nicht einchecken, gehen an die Warteliste.
entrant-moved-up = 🎉 <b>Ein Platz ist frei geworden, und er gehört dir.</b>
entrant-no-place = Es wurde kein Platz frei, darum ging es ohne dich los. Bis zum nächsten Mal!
entrant-after-the-others = sobald die anderen Tische fertig sind
entrant-last-games = Du hast alle deine Partien gespielt. Die Ergebnisse kommen, wenn die anderen Tische fertig sind.
entrant-resumed = 🔔 <b>Die Spielleitung setzt das Turnier fort.</b> Für unbeendete Partien wird neu gegeben. Die Uhren warten bis zu { $time } auf dich. /hand zeigt deine Partie.
entrant-result = Runde { $round }: { $outcome ->
    [won] Du hast gewonnen.
    [lost] Du hast verloren.
    [draw] Unentschieden.
    [forfeit] Du hast kampflos verloren.
    [walkover] Du hast kampflos gewonnen, ohne zu spielen.
    [void] Die Partie ist durch einen Fehler bei uns ausgefallen und zählt als Unentschieden.
   *[bye] Du hast ausgesetzt.
}
entrant-result-place = Runde { $round }: Platz { $place } von { $players } an deinem Tisch.
event-standing = Im Turnier: Platz <b>{ $place }</b> von { $players }. Punkte: <b>{ $points }</b>.
entrant-rivals = Du spielst gegen: { $names }
entrant-bye = Du setzt diese Runde aus.
entrant-walkover = Du gewinnst kampflos, ohne zu spielen.
entrant-withdrawn = 🏳 Nach zwei kampflosen Niederlagen in Folge scheidest du aus diesem Turnier aus. Bis zum nächsten Mal!
event-withdrew = 🏳 Du bist aus diesem Turnier ausgeschieden. Bis zum nächsten Mal!
entrant-late = Du hast nicht eingecheckt, darum ging es ohne dich los. Bis zum nächsten Mal!
entrant-recall = 🔔 <b>Ich war offline, jetzt geht das Turnier weiter.</b> Tut mir leid! Die Uhren warten bis zu { $time } auf dich. /hand zeigt deine Partie.
entrant-recall-step = 🔔 <b>Meine Uhr hat sich verstellt, das Turnier geht weiter.</b> Sicherheitshalber warten die Uhren bis zu { $time } auf dich. /hand zeigt deine Partie.
entrant-suspended = Ich kann in der Gruppe nicht mehr spielen, darum fällt dieses Turnier aus. Darf ich wieder hinein, kannst du dich dort neu anmelden.
answer-event-entered = Du stehst auf der Liste. Ich erinnere dich an den Check-in.
answer-event-checked-in = Du bist eingecheckt. Deine Karten kommen in unseren privaten Chat.
answer-event-open-dm = Gespielt wird in unserem privaten Chat. Tippe dort auf „Starten“, dann bist du dabei.
answer-event-waiting = Das Teilnehmerfeld ist voll, du bist Nr. { $place } auf der Warteliste. Ich schreibe dir, wenn ein Platz frei wird.
answer-sign-up-open = Die Anmeldung ist offen.
answer-event-left = Du stehst nicht mehr auf der Liste.
answer-event-computer = { $name } steht auf der Liste.
answer-event-removed = { $name } ist raus.
answer-event-started = Das Turnier beginnt.
answer-event-short-check-in = Noch ist niemand angemeldet, darum gibt es erst einen kurzen Check-in.
answer-event-confirm = Bitte bestätige unten.
answer-event-no-table = Du hast gerade keine Partie.
answer-chosen-already = Das ist schon gewählt.
answer-event-file = Die Datei ist unterwegs.
refusal-admins-schedule = Nur die Admins dieses Chats können ein Turnier planen. /tournaments zeigt, was ansteht.
refusal-too-many-events = Dieser Chat hat schon { $most } Turniere. Sag erst eines ab: /tournaments.
refusal-event-exists = Dieses Turnier ist schon geplant: siehe /tournaments.
refusal-double-tap = Das sah nach doppeltem Tippen aus, darum zählt nur das erste. War es Absicht, tippe noch einmal.
refusal-draft-gone = Diese Buttons sind veraltet. Schau unter /tournaments oder fang mit /tournament neu an.
refusal-event-over = Dieses Turnier ist vorbei oder abgesagt. /tournaments zeigt, was als Nächstes kommt.
refusal-event-other-chat = Dieses Turnier gehört zu einem anderen Chat.
refusal-event-not-open = Dieses Turnier ist noch nicht angekündigt.
refusal-event-started = Dieses Turnier hat schon begonnen.
refusal-event-stop = Hier läuft ein Turnier. Die Spielleitung kann es beenden: /tournaments, dann ⚙️.
refusal-event-full = Das Turnier ist voll: Es hat Platz für { $most } Spieler.
refusal-event-waiting-list-full = Das Turnier ist voll, und die Warteliste auch.
refusal-event-already-waiting = Du bist schon Nr. { $place } auf der Warteliste.
refusal-event-not-halted = Dieses Turnier wurde schon fortgesetzt.
refusal-event-already-entered = Du stehst schon auf der Liste. Ich erinnere dich an den Check-in.
refusal-event-already-checked-in = Du bist schon eingecheckt.
refusal-event-not-entered = Du spielst in diesem Turnier nicht mit.
refusal-event-already-out = Diese Person ist schon raus.
refusal-event-join-in-group = Du bist für dieses Turnier nicht angemeldet. Tippe dazu in der Gruppe unter der Ankündigung auf „{ LABEL("button-join") }“.
refusal-event-nobody-checked-in = Noch hat niemand eingecheckt, also kann es nicht losgehen.
refusal-season-empty = Die Saison beginnt, sobald ihr erstes Turnier gespielt ist.
refusal-unknown-format = Das Format „{ $tables }“ kenne ich nicht. Es gibt duel und group.
refusal-field-size = Dieses Format braucht { $least } bis { $most } Spieler.
refusal-two-games = Ein Turnier ist für ein Spiel, du nennst aber zwei. Zum Beispiel: /tournament { GAME(0) } 20:00
refusal-two-formats = Wähle duel oder group, nicht beides. Zum Beispiel: /tournament { GAME(1) } duel 20:00
refusal-phrase-too-long = Das sind über { $most } Zeichen. Ein paar Wörter genügen: /tournament { GAME(0) } every friday 20:00
refusal-word-unclear = „{ $word }“ verstehe ich nicht. Versuch /tournament { GAME(0) } every friday 20:00, /tournament { GAME(1) } in 10m oder nur /tournament für Buttons.
refusal-time-missing = Die Uhrzeit fehlt. Zum Beispiel: /tournament { GAME(0) } friday 20:00
refusal-weekday-missing = Wie oft? Nenne den Tag: /tournament { GAME(0) } every friday 20:00 oder /tournament { GAME(0) } every day 20:00
refusal-time-impossible = Die Uhrzeit { $time } gibt es nicht. Ein Tag geht von 00:00 bis 23:59: /tournament { GAME(0) } 20:00
refusal-date-impossible = Das Datum { $date } gibt es nicht. Der Tag steht vor dem Monat: /tournament { GAME(0) } 31.12 20:00
refusal-time-conflict = Das sind zwei verschiedene Zeiten oder Tage, ich brauche eine Angabe. Zum Beispiel: /tournament { GAME(0) } friday 20:00
refusal-time-past = { $time } am { $date } ist schon vorbei. Wähle eine spätere Zeit: /tournament { GAME(0) } tomorrow { $time }
refusal-time-skipped = { $time } gibt es am { $date } in { $zone } nicht: Da wird die Uhr vorgestellt. Wähle eine Stunde später.
refusal-time-too-far = Bis dahin sind es über { $days } Tage. Wähle einen näheren Termin: /tournament { GAME(0) } friday 20:00
refusal-zone-needed = Ich brauche erst die Zeitzone dieses Chats. Wähle sie unter /settings oder nenne eine Wartezeit: /tournament { GAME(1) } in 10m
refusal-zone-unknown = Die Zeitzone „{ $zone }“ kenne ich nicht. Wähle unter /settings eine andere.
