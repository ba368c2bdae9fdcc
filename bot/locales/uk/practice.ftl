app-start-practice = Тренування
practice-due = Треба виправити { $count } { $count ->
    [one] вашу помилку
    [few] ваші помилки
    [many] ваших помилок
   *[other] ваших помилок
}
practice-waiting = Завтра { $count ->
    [one] повернеться { $count } помилка
    [few] повернуться { $count } помилки
    [many] повернеться { $count } помилок
   *[other] повернеться { $count } помилок
}
practice-title = Тренування · ще { $count }
practice-solved = Виправлено. Вона більше не повернеться.
practice-comes-back = Вона повернеться завтра.
refusal-exercise-gone = Цієї помилки вже немає у вашому тренуванні.
