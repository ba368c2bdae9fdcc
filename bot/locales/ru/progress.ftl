stats-levels = 🤖 <i>Против ботов</i>
stats-level = { $level }: побед { $won } из { $played }{ $hinted ->
    [0] { "" }
   *[other] { " " }({ $hinted } с подсказками)
}{ $unfinished ->
    [0] { "" }
   *[other] , не доиграно ещё { $unfinished }
}
stats-accuracy = 🎯 <i>Точность по разборам</i>
stats-accuracy-duels = Дуэли: <b>{ $accuracy }%</b> за { $count ->
    [one] { $count } партию
    [few] { $count } партии
   *[many] { $count } партий
}
stats-accuracy-tables = 3+ игрока: <b>{ $accuracy }%</b> за { $count ->
    [one] { $count } партию
    [few] { $count } партии
   *[many] { $count } партий
}
stats-trend-rising = 📈 растёт
stats-trend-falling = 📉 снижается
stats-trend-level = без явных перемен

result-run = 🔥 { $count ->
    [one] { $count } победа
    [few] { $count } победы
   *[many] { $count } побед
} подряд на этом уровне.
button-next-level = Уровень выше: { $level }
refusal-next-level-not-alone = К вашему реваншу уже присоединились, поэтому выберите уровень за новым столом.
