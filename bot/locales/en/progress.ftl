stats-levels = Against computers:
# $won of $played finished games. $hinted of the wins had a hint, and $unfinished other games were left.
stats-level = { $level }: won { $won } of { $played }{ $hinted ->
    [0] { "" }
   *[other] { " " }({ $hinted } with hints)
}{ $unfinished ->
    [0] { "" }
   *[other] , left { $unfinished } unfinished
}
stats-accuracy-duels = 🎯 Accuracy in duels: <b>{ $accuracy }%</b> ({ $count ->
    [one] 1 review
   *[other] { $count } reviews
})
stats-accuracy-tables = 🎯 Accuracy, 3+ players: <b>{ $accuracy }%</b> ({ $count ->
    [one] 1 review
   *[other] { $count } reviews
})
stats-trend-rising = 📈 rising
stats-trend-falling = 📉 falling
stats-trend-level = no clear change

result-run = 🔥 { $count } wins in a row at this level.
button-next-level = Next level: { $level }
refusal-next-level-not-alone = Someone has joined your rematch, so choose the level in its lobby.
