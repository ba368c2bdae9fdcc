stats-none = Noch keine beendete Partie. Spielen wir eine?
stats-record = { $played } gespielt, { $won } gewonnen ({ $share } %)
stats-rating = Wertung <b>{ $rating }</b> nach { $count } { $count ->
    [one] Partie
   *[other] Partien
} mit Menschen
stats-unrated = Noch keine Wertung: Dafür braucht es eine Partie mit einem anderen Menschen.
stats-in-group = <i>Diese Wertungen stammen aus allen Chats. Die dieser Gruppe zeigt /top.</i>
stats-recent = <b>Letzte Partien</b>
stats-place = Platz { $place } von { $players }
stats-forfeit = kampflos verloren
stats-draw = unentschieden
stats-draws = { $count } unentschieden
stats-not-rated = ungewertet
stats-friendly = Freundschaftsspiel
stats-friendly-note = <i>Freundschaftsspiele zählen zu deinen Partien, aber nicht für deine Wertung.</i>
stats-chart-games = gewertete Partien
top-title = 🏆 <b>Rangliste dieser Gruppe</b>
top-none = Hier hat noch niemand eine Wertung. Dafür braucht es eine gewertete Partie in dieser Gruppe.
top-none-in-game = In diesem Spiel hat noch niemand eine Wertung.
top-games = { $count } { $count ->
    [one] Partie
   *[other] Partien
}
top-more = …und noch { $count }
top-provisional = <i>Vorläufig, bis hier { $count } Partien gespielt sind:</i>
top-unlisted = { $name } steht noch nicht auf dieser Liste.
answer-top-page = Seite { $page }
answer-top-page-waits = Ich blättere zu Seite { $page }. Das kann kurz dauern, denn die Partien hier gehen vor.
result-group-rating = Gruppenwertung { $rating } (<b>{ $change }</b>)
result-not-in-top = Diese Partie zählt nicht für /top: Duelle mit jemandem, der hier sonst gegen niemanden gespielt hat, zählen einmal am Tag.
button-export = 💾 Export
export-coming = Die Datei ist unterwegs.
export-coming-to-dm = Ich schicke die Datei in unseren privaten Chat.
export-caption =
    { $game }: der Seed und alle Züge. So prüfst du Kartenfolge und Ergebnis:
    <code>igroteka replay { $file }</code>
refusal-never-dealt = An diesem Tisch wurden keine Karten verteilt.
