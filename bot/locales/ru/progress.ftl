stats-levels = Против ботов:
stats-level = { $level }: побед { $won } из { $played }{ $hinted ->
    [0] { "" }
   *[other] { " " }({ $hinted } с подсказками)
}{ $unfinished ->
    [0] { "" }
   *[other] , не доиграно ещё { $unfinished }
}
stats-accuracy-duels = 🎯 Точность в дуэлях: <b>{ $accuracy }%</b> ({ $count ->
    [one] { $count } разбор
    [few] { $count } разбора
   *[many] { $count } разборов
})
stats-accuracy-tables = 🎯 Точность, 3+ игрока: <b>{ $accuracy }%</b> ({ $count ->
    [one] { $count } разбор
    [few] { $count } разбора
   *[many] { $count } разборов
})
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
