stats-none = Завершених партій іще немає. Зіграємо?
stats-record = Зіграно { $played }, виграно { $won } ({ $share }%)
stats-rating = Рейтинг <b>{ $rating }</b> після { $count } { $count ->
    [one] партії
    [few] партій
    [many] партій
   *[other] партій
} з людьми
stats-unrated = Рейтингу ще немає: потрібна партія з іншою людиною.
stats-in-group = <i>Це рейтинги з усіх чатів. Рейтинги цієї групи — у /top.</i>
stats-recent = <b>Останні партії</b>
stats-place = місце { $place } з { $players }
stats-forfeit = технічна поразка
stats-draw = нічия
stats-draws = нічиїх: { $count }
stats-not-rated = без рейтингу
stats-friendly = товариська
stats-friendly-note = <i>Товариські партії входять до числа зіграних, але на рейтинг не впливають.</i>
stats-chart-games = рейтингові партії
top-title = 🏆 <b>Рейтинги цієї групи</b>
top-none = Тут іще ніхто не має рейтингу. Потрібна рейтингова партія в цій групі.
top-none-in-game = У цій грі ще ніхто не має рейтингу.
top-games = { $count } { $count ->
    [one] партія
    [few] партії
    [many] партій
   *[other] партій
}
top-more = …і ще { $count }
top-provisional = <i>Попередній рейтинг, доки тут не зіграно { $count } { $count ->
    [one] партію
    [few] партії
    [many] партій
   *[other] партій
}:</i>
top-unlisted = { $name } поки не в цьому списку.
answer-top-page = Сторінка { $page }
answer-top-page-waits = Гортаю на сторінку { $page }. Доведеться трохи зачекати: партії тут мають перевагу.
result-group-rating = рейтинг у групі { $rating } (<b>{ $change }</b>)
result-not-in-top = Ця партія не йде в /top: дуелі з тим, хто більше ні з ким тут не грав, зараховуються раз на день.
button-export = 💾 Файл
export-coming = Надсилаю файл.
export-coming-to-dm = Надсилаю файл у наш особистий чат.
export-caption =
    { $game }: зерно тасування й усі ходи. Перевірити тасування та результат:
    <code>igroteka replay { $file }</code>
refusal-never-dealt = За цим столом карт не роздавали.
