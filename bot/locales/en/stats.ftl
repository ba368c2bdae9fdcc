stats-none = No finished games yet. Shall we play one?
stats-record = Played { $played }, won { $won } ({ $share }%)
stats-rating = Rating <b>{ $rating }</b> after { $count ->
    [one] 1 game
   *[other] { $count } games
} with people
stats-unrated = No rating yet: it takes a game with another person.
stats-recent = <b>Recent games</b>
stats-place = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] { $place }th
} of { $players }
stats-forfeit = forfeited
stats-against-computers = unrated
stats-chart-games = rated games

top-title = 🏆 <b>This group's ratings</b>
top-none = Nobody is rated here yet. It takes one finished game with two or more people.
top-none-in-game = Nobody is rated in this game yet.
top-games = { $count ->
    [one] 1 game
   *[other] { $count } games
}
top-more = …and { $count } more

button-export = 💾 Export
export-coming-to-dm = I'm sending the file to our private chat.
export-caption =
    { $game }: the seed and every move. To check the shuffle and the result:
    <code>igroteka replay { $file }</code>
refusal-never-dealt = No cards were dealt at this table.
