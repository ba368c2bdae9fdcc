app-start-practice = Тренировка
practice-due = { $count ->
    [one] Вас ждёт { $count } ошибка
    [few] Вас ждут { $count } ошибки
   *[many] Вас ждут { $count } ошибок
}
practice-waiting = { $count ->
    [one] Завтра вернётся { $count } ошибка
    [few] Завтра вернутся { $count } ошибки
   *[many] Завтра вернутся { $count } ошибок
}
practice-title = Тренировка · осталось { $count }
practice-solved = Решено: эта ошибка больше не вернётся.
practice-comes-back = Завтра эта позиция вернётся.
refusal-exercise-gone = Этой ошибки в вашей тренировке уже нет.
