stats-levels = 🤖 <i>Проти ботів</i>
stats-level = { $level }: виграно { $won } з { $played }{ $hinted ->
    [0] {""}
   *[other] {" "}(з порадами — { $hinted })
}{ $unfinished ->
    [0] {""}
   *[other] , не дограно { $unfinished }
}
stats-accuracy = 🎯 <i>Точність за розборами</i>
stats-accuracy-duels = Дуелі: <b>{ $accuracy }%</b> у { $count } { $count ->
    [one] партії
    [few] партіях
    [many] партіях
   *[other] партіях
}
stats-accuracy-tables = Від 3 гравців: <b>{ $accuracy }%</b> у { $count } { $count ->
    [one] партії
    [few] партіях
    [many] партіях
   *[other] партіях
}
stats-trend-rising = 📈 зростає
stats-trend-falling = 📉 знижується
stats-trend-level = без помітних змін
result-run = 🔥 { $count } { $count ->
    [one] перемога
    [few] перемоги
    [many] перемог
   *[other] перемог
} поспіль на цьому рівні.
button-next-level = Вищий рівень: { $level }
refusal-next-level-not-alone = До вашого реваншу хтось долучився, тож виберіть рівень за тим столом.
