stats-none = No finished games yet. Shall we play one?
stats-record = Played { $played }, won { $won } ({ $share }%)
stats-rating = Rating <b>{ $rating }</b> after { $count ->
    [one] 1 game
   *[other] { $count } games
} with people
stats-unrated = No rating yet: it takes a game with another person.
stats-in-group = <i>These ratings are from all chats. For this group's, see /top.</i>
stats-recent = <b>Recent games</b>
stats-place = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] { $place }th
} of { $players }
stats-forfeit = forfeited
stats-draw = a draw
stats-draws = drew { $count }
stats-not-rated = unrated
stats-friendly = friendly
stats-friendly-note = <i>Friendly games count among your games, but not for your rating.</i>
stats-chart-games = rated games

top-title = 🏆 <b>This group's ratings</b>
top-none = Nobody is rated here yet. It takes a rated game in this group.
top-none-in-game = Nobody is rated in this game yet.
top-games = { $count ->
    [one] 1 game
   *[other] { $count } games
}
top-more = …and { $count } more
top-provisional = <i>Provisional, until { $count } games here:</i>
top-unlisted = { $name } is not on this list yet.
answer-top-page = Page { $page }
answer-top-page-waits = Turning to page { $page }. It may take a moment, as games here go first.
result-group-rating = group rating { $rating } (<b>{ $change }</b>)
result-not-in-top = This game does not count in /top: duels with someone who has played nobody else here count once a day.

button-export = 💾 Export
export-coming = The file is on its way.
export-coming-to-dm = I'm sending the file to our private chat.
export-caption =
    { $game }: the seed and every move. To check the shuffle and the result:
    <code>igroteka replay { $file }</code>
refusal-never-dealt = No cards were dealt at this table.
