stats-none = Сыгранных партий пока нет. Сыграем?
stats-record = Партий: { $played }, побед: { $won } ({ $share }%)
stats-rating = Рейтинг <b>{ $rating }</b> после { $count ->
    [one] { $count } партии
   *[other] { $count } партий
} с людьми
stats-unrated = Рейтинг появится после партии с другим человеком.
stats-recent = <b>Последние партии</b>
stats-place = { $place }-е место из { $players }
stats-forfeit = техническое поражение
stats-against-computers = без рейтинга
stats-chart-games = рейтинговые партии

top-title = 🏆 <b>Рейтинг группы</b>
top-none = Рейтинга здесь пока нет. Он появится после первой партии, в которой сыграют хотя бы два человека.
top-none-in-game = В этой игре рейтинга пока ни у кого нет.
top-games = { $count ->
    [one] { $count } партия
    [few] { $count } партии
   *[many] { $count } партий
}
top-more = …и ещё { $count }

button-export = 💾 Запись
export-coming-to-dm = Отправляю файл вам в личные сообщения.
export-caption =
    { $game } — ключ тасовки и все ходы. Проверить раздачу и результат:
    <code>igroteka replay { $file }</code>
refusal-never-dealt = За этим столом карты не раздавали.
