arena-title = Arena
command-arena = Offene Arena starten, für Spielleiter
arena-format = An Tischen mit 3 bis 5 Spielern folgt <b>{ $time }</b> lang Partie auf Partie. Du kannst später einsteigen und Pausen machen.
arena-scoring = Für den ersten Platz gibt es { $win }, für den letzten 0 Punkte, dazwischen gleichmäßig abgestuft.
arena-clocks = ⏱ { $turn } pro Zug. Was am Ende noch läuft, spielen Bots zu Ende.
arena-open = Man kann noch einsteigen.
arena-closed = Die letzten Partien laufen.
arena-ends = 🏁 Die Arena endet spätestens: { $time }.
arena-standing = In der Arena: Platz <b>{ $place }</b> von { $players }. Punkte: <b>{ $points }</b>.
table-in-arena = Arena
table-arena-standing = Arena: Platz { $place }, Punkte: { $points }
table-arena-practice = Arena: Training ohne Punkte, bis Gegner frei sind
crosstable-first-places = Siege
crosstable-played = Partien
wizard-length = Wie lange?
option-length = ⏳ Dauer: { $value }
option-length-question = { wizard-length }
button-arena-new = 🗓 Arena öffnen
button-arena-break = ☕ Pause
button-arena-back = ▶️ Weiterspielen
arena-playing = Du hast eine laufende Partie. /hand zeigt sie.
arena-waiting = Du stehst in der Warteschlange. Deine nächste Partie kommt hierher.
arena-break-next = ☕ Deine Pause beginnt nach dieser Partie.
arena-on-break = ☕ <b>Du machst Pause</b> und bekommst keine Partien, bis du zurück bist.
arena-done = Für eine weitere Partie reicht die Zeit nicht. Die Ergebnisse kommen, wenn die letzten vorbei sind.
answer-arena-entered = Du bist dabei. Deine Partien kommen in unseren privaten Chat.
answer-arena-break-next = Deine Pause beginnt nach dieser Partie.
answer-arena-on-break = Du machst Pause. Sie dauert mindestens eine Minute.
answer-arena-back = Willkommen zurück!
refusal-arena-length = Eine Arena dauert { $least } bis { $most } Minuten. Zum Beispiel: /arena { GAME(1) } 90
refusal-arena-two-lengths = Da stehen zwei Angaben zur Dauer, es geht aber nur eine. Mit Startzeit geht es so: /arena { GAME(1) } in 10m for 1h
refusal-arena-word-unclear = „{ $word }“ verstehe ich nicht. Versuch /arena { GAME(1) } 30m oder /arena { GAME(0) } friday 20:00 for 1h, oder nur /arena für Buttons.
refusal-arena-no-duels = In der Arena spielt man an Tischen mit 3 bis 5 Spielern. Für Duelle gibt es /tournament.
refusal-arena-exists = So eine Arena ist hier schon offen. Du findest sie mit /tournaments.
refusal-too-many-arenas = Dieser Chat hat schon { $most } Arenen. Sag erst eine ab: /tournaments.
refusal-arena-closed = Die Zeit reicht nicht mehr, darum beginnen in der Arena keine neuen Partien.
refusal-arena-out = Du bist aus dieser Arena ausgeschieden und kannst nicht zurück.
refusal-arena-already-entered = Du bist schon dabei. Deine Partien kommen in unseren privaten Chat.
refusal-arena-not-entered = Du spielst in dieser Arena nicht mit. Tippe zum Einsteigen in der Gruppe unter ihrer Nachricht auf „{ LABEL("button-join") }“.
refusal-arena-no-hand = { answer-event-no-table }
ask-arena-start = Die Arena jetzt starten? Man kann auch danach noch einsteigen.
event-check-in-open-in-arena = 🔔 <b>Der Check-in läuft.</b> Wer ein ✅ hat, bekommt die ersten Partien, die anderen können später dazukommen. Wer sich jetzt anmeldet, ist gleich eingecheckt.
entrant-check-in-in-arena = 🔔 <b>Check jetzt ein</b>, um eine der ersten Partien zu bekommen.
ask-progress-in-arena = { $done } von { $games } min gespielt
event-games-played-in-arena = Spielzeit: { $played } von { $games } min.
ask-ending-in-arena = { $outcome ->
    [medals] Beendete Partien zählen, die übrigen werden abgebrochen. Zwei Drittel der Zeit sind um, also gibt es Medaillen.
    [results] Beendete Partien zählen, die übrigen werden abgebrochen. Weniger als zwei Drittel der Zeit sind um, also gibt es weder Medaillen noch Titel.
   *[nothing] Keine Partie ist beendet, also gibt es kein Ergebnis.
}
ask-own-ending-in-arena = Da du selbst mitspielst, verlierst du eine laufende Partie kampflos und bekommst weder Medaille noch Titel noch Saisonpunkte.
ask-removal-in-arena = { $stage ->
    [started] { $name } ausschließen? Die Punkte bleiben, eine laufende Partie geht kampflos verloren. Eine Rückkehr ist nicht möglich, und die Gruppe erfährt, wer das veranlasst hat.
   *[other] { ask-removal }
}
ask-own-removal-in-arena = Da du selbst mitspielst, verlierst du eine laufende Partie mit dieser Person kampflos und bekommst weder Medaille noch Titel noch Saisonpunkte.
ask-withdraw-in-arena = Endgültig aussteigen? Du behältst deine Punkte, verlierst eine laufende Partie kampflos und kannst nicht zurück. Zum Verschnaufen tippe lieber auf „{ LABEL("button-arena-break") }“.
bulletin-rivals-win-in-arena = Die bisher geholten Punkte bleiben.
bulletin-your-win-in-arena = Die Partie an deinem Tisch hat diese Person kampflos verloren.
bulletin-remover-plays-in-arena = { $by } spielt selbst mit und bekommt darum weder Medaille noch Titel.
arena-withdrew = { event-withdrew }
arena-called-off = { event-called-off }
arena-missed = { event-missed }
arena-skipped = { event-skipped }
arena-cancelled = { event-cancelled }
arena-aborted = { event-cancelled }
arena-failed = { event-failed }
answer-arena-waiting = { answer-event-waiting }
answer-arena-left = { answer-event-left }
button-arena-start = { button-event-start }
button-arena-open = { button-event-open }
button-arena-skip = { button-event-skip }
button-arena-abort = { button-event-abort }
button-arena-cancel = { button-event-cancel }
refusal-arena-over = { refusal-event-over }
refusal-arena-started = { refusal-event-started }
refusal-arena-join-in-group = { refusal-event-join-in-group }
refusal-arena-table = { refusal-event-table }
