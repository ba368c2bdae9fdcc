stats-levels = 🤖 <i>Against computers</i>
# $won of $played finished games. $hinted of the wins had a hint, and $unfinished other games were left.
stats-level = { $level }: won { $won } of { $played }{ $hinted ->
    [0] { "" }
   *[other] { " " }({ $hinted } with hints)
}{ $unfinished ->
    [0] { "" }
   *[other] , left { $unfinished } unfinished
}
stats-accuracy = 🎯 <i>Accuracy in reviews</i>
stats-accuracy-duels = Duels: <b>{ $accuracy }%</b> in { $count ->
    [one] 1 game
   *[other] { $count } games
}
stats-accuracy-tables = 3+ players: <b>{ $accuracy }%</b> in { $count ->
    [one] 1 game
   *[other] { $count } games
}
stats-trend-rising = 📈 rising
stats-trend-falling = 📉 falling
stats-trend-level = no clear change

result-run = 🔥 { $count } wins in a row at this level.
button-next-level = Next level: { $level }
refusal-next-level-not-alone = Someone has joined your rematch, so choose the level in its lobby.
