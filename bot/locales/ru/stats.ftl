stats-none = Сыгранных партий пока нет. Сыграем?
stats-record = Партий: { $played }, побед: { $won } ({ $share }%)
stats-rating = Рейтинг <b>{ $rating }</b> после { $count ->
    [one] { $count } партии
   *[other] { $count } партий
} с людьми
stats-unrated = Рейтинг появится после партии с другим человеком.
stats-in-group = <i>Это рейтинг по всем чатам. Рейтинг в этой группе — в /top.</i>
stats-recent = <b>Последние партии</b>
stats-place = { $place }-е место из { $players }
stats-forfeit = техническое поражение
stats-draw = ничья
stats-draws = ничьих: { $count }
stats-not-rated = без рейтинга
stats-friendly = товарищеская
stats-friendly-note = <i>Товарищеские партии входят в число сыгранных, но на рейтинг не влияют.</i>
stats-chart-games = рейтинговые партии

top-title = 🏆 <b>Рейтинг группы</b>
top-none = Рейтинга здесь пока нет. Он появится после первой рейтинговой партии в этой группе.
top-none-in-game = В этой игре рейтинга пока ни у кого нет.
top-games = { $count ->
    [one] { $count } партия
    [few] { $count } партии
   *[many] { $count } партий
}
top-more = …и ещё { $count }
top-provisional = <i>Предварительно, до { $count }-й партии:</i>
top-unlisted = { $name } — пока не в этом списке.
answer-top-page = Страница { $page }
answer-top-page-waits = Открываю страницу { $page }. Возможно, не сразу: сначала идут партии.
result-group-rating = рейтинг в группе { $rating } (<b>{ $change }</b>)
result-not-in-top = В /top эта партия не идёт: дуэли с тем, кто здесь больше ни с кем не играл, засчитываются раз в день.

button-export = 💾 Запись
export-coming = Файл сейчас придёт.
export-coming-to-dm = Отправляю файл вам в личные сообщения.
export-caption =
    { $game } — ключ тасовки и все ходы. Проверить раздачу и результат:
    <code>igroteka replay { $file }</code>
refusal-never-dealt = За этим столом карты не раздавали.
