seat-absent = 🏳 ausgeschieden
seat-interfered = 🏳 ausgeschieden
seat-obstructed = 🏳 ausgeschieden
panel-warning = ⚠️ <b>Deine Zeit war um, und ein Bot hat den Zug für dich gemacht.</b> { $count ->
    [one] Verpasst du auch den nächsten Zug, verlierst du kampflos.
   *[other] Verpasst du noch { $count } Züge in Folge, verlierst du kampflos.
}
board-warning = ⚠️ { $name }: Die Zeit war um, und ein Bot hat den Zug gemacht. { $count ->
    [one] Wer auch den nächsten Zug verpasst, verliert kampflos.
   *[other] Wer noch { $count } Züge in Folge verpasst, verliert kampflos.
}
agenda-warning = ⚠️ { $count ->
    [one] verpasst du auch diesen Zug, verlierst du kampflos
   *[other] noch { $count } verpasste Züge, und du verlierst kampflos
}
panel-absent = 🏳 <b>Du hast diese Partie kampflos verloren,</b> weil deine Zeit { $count }-mal in Folge um war. Ein Bot spielt an deiner Stelle.
board-absent = 🏳 { $name }: Die Partie ist kampflos verloren, weil die Zeit { $count }-mal in Folge um war. Ein Bot übernimmt.
panel-removed = Die Spielleitung hat dich von diesem Tisch genommen.
panel-interfered = 🏳 Du hast diese Partie kampflos verloren, weil du einen Gegner ausgeschlossen hast.
panel-result-follows = Das Ergebnis kommt hierher.
refusal-you-forfeited = Du hast diese Partie kampflos verloren, weil deine Zeit zu oft um war. Ein Bot spielt an deiner Stelle.
table-friendly = 🤝 ungewertet
table-day-off = 🏖 { $name } hat frei bis { $time }, die Uhr steht so lange.
table-slowed = 🐢 Diese Partie wurde unterbrochen und geht darum mit einem Tag pro Zug weiter.
table-cut-off = ⏸ Ich kann das Spielfeld nicht zeigen, darum wartet die Partie auf { $names }. Die Karten gibt es mit /hand im privaten Chat mit mir. Wartet sie am { $time } immer noch, endet sie.
table-muted-by = Wer mich stummgeschaltet hat, verliert dann kampflos: { $names }
menu-your-move = 👉 <b>Du bist dran</b>
answer-menu = Das Menü findest du unten.
leave-forfeits-rated = Wer geht, gibt auf: Du landest auf dem letzten Platz, und das zählt für deine Wertung.
leave-keeps-win = Die anderen haben kampflos verloren, also endet die Partie, und du bleibst vor ihnen.
result-forfeit-obstructed = 🏳 Letzter Platz wegen Stummschaltens des Bots: { $names }
result-forfeit-interfered = 🏳 Letzter Platz wegen Ausschlusses eines Gegners: { $names }
result-draw = 🤝 <b>Unentschieden.</b>
result-hurried = ⌛ Die Zeit war um, darum haben Bots zu Ende gespielt.
result-abandoned = Die Partie hat zu lange auf einen Zug gewartet und wurde ohne Ergebnis beendet.
result-stopped-by = Abgebrochen von { $name }.
stop-question = Diese Partie abbrechen? Sie lässt sich nicht fortsetzen.
stop-cost = Sie endet ohne Ergebnis.
stop-cost-forfeits = Der letzte Platz geht kampflos an { $names }, die übrigen teilen sich den ersten.
stop-stopped = Die Partie wurde abgebrochen.
stop-over = Die Partie ist vorbei.
stop-dropped = Die Partie wurde nicht abgebrochen.
stop-offer = { $name } möchte die Partie abbrechen. Noch nicht zugestimmt: { $others }
stop-offer-unasked = Ich kann { $names } nicht schreiben. Zustimmen geht mit /stop im privaten Chat mit mir.
stop-offer-terms = Der Vorschlag gilt, bis alle einmal dran waren, und die Uhren laufen weiter. Ohne Zustimmung kannst du mit /leave gehen und landest auf dem letzten Platz.
stop-offer-agreed = Die Partie wurde einvernehmlich abgebrochen.
stop-offer-declined = { $asker }, { $name } hat den Abbruch abgelehnt.
stop-offer-withdrawn = { $name } hat den Vorschlag zum Abbruch zurückgezogen.
stop-offer-lapsed = Dieser Vorschlag zum Abbruch ist verfallen.
button-stop-now = Ja, Partie abbrechen
button-stop-agree = 🤝 Ja, abbrechen
button-stop-withdraw = Doch weiterspielen
answer-stopped = Der Tisch ist geschlossen.
answer-not-stopped = Die Partie geht weiter.
answer-agreed = Du hast dem Abbruch zugestimmt. Die anderen fehlen noch.
refusal-stop-lapsed = Dieser Vorschlag zum Abbruch gilt nicht mehr.
refusal-stop-awaits-others = Du hast schon gesagt, dass du abbrechen willst. Die anderen müssen noch zustimmen.
refusal-stop-asked-already = Du hast gerade erst um Abbruch gebeten. Frag wieder, wenn alle einmal dran waren, oder geh mit /leave und lande auf dem letzten Platz.
refusal-stop-players-or-admin = Abbrechen kann nur, wer an diesem Tisch spielt oder Admin ist.
