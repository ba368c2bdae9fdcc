command-admin = Статистика бота, баны и объявления
admin-not-owner = Команда /admin — для владельцев бота. Ваш ID в Telegram: <code>{ $id }</code>. Если бот ваш, впишите это число в <code>IGROTEKA_OWNERS</code> и перезапустите бота.
refusal-admin-in-private = Команда /admin работает только в личном чате со мной.
refusal-owners-only = Это только для владельцев бота.
refusal-admin-usage = Отправьте просто /admin или так: /admin ID, /admin ban ID, /admin unban ID, /admin announce ТЕКСТ. ID — это число, у группы оно начинается с минуса.

admin-title = 🛠 <b>Ваш бот</b>
admin-healthy = ✅ Неполадок не найдено
admin-backup = 💾 Последняя копия: { $time }, { $size } МБ
admin-no-backup = 💾 Автоматических копий пока нет
admin-period =
    <b>{ $days ->
        [1] Сегодня (UTC)
       *[other] За { $days } дней
    }</b>
    людей: { $people } · групп: { $groups } · партий: { $games }
admin-totals =
    <b>Всего</b>
    людей: { $people } · групп: { $groups }
    Сейчас открыто столов: { $tables }
admin-announcing = 📣 Идёт рассылка объявления. Уже доставлено: { $sent }
button-adm-people = 👤 Люди
button-adm-groups = 👥 Группы
button-adm-bans = 🚫 Баны
button-adm-announce = 📣 Объявление
button-adm-stop = Остановить рассылку
button-adm-refresh = 🔄 Обновить
button-adm-home = ⬅️ К сводке

adm-people-title = 👤 <b>Люди</b>, сначала недавние
adm-groups-title = 👥 <b>Группы</b>, сначала недавние
adm-bans-title = 🚫 <b>Баны</b>, сначала недавние
admin-choose = Нажмите на имя, чтобы узнать ID, забанить или снять бан.
admin-nobody = Здесь пусто.
admin-by-id = Если знаете ID, отправьте <code>/admin ID</code>. Отправьте /admin в группе, и я покажу здесь её ID и игроков.
admin-unknown = Имя неизвестно
admin-seen = Последнее обращение к боту: { $time }
admin-is-banned = 🚫 В бане
admin-players = Ниже — её игроки.
admin-ban-person =
    <b>Забанить этого человека?</b>
    Он сразу выйдет из своих партий, поиска, турниров и лиг и не сможет пользоваться ботом, пока вы не снимете бан.
admin-ban-group =
    <b>Забанить эту группу?</b>
    Её партии остановятся без изменения рейтинга, а турниры и лиги закончатся насовсем. Играть в ней будет нельзя, пока вы не снимете бан.
button-adm-ask = 🚫 Забанить…
button-adm-ban = Да, забанить
button-adm-show = Отмена
button-adm-unban = Снять бан
admin-banned = Бан действует.
admin-unbanned = Бан снят.
refusal-admin-not-banned = Этот ID не в бане.
refusal-admin-ban-owner = Владельца забанить нельзя.

announcement-how = Отправьте одним сообщением <code>/admin announce</code> и свой текст. Я покажу, как он будет выглядеть, и спрошу, рассылать ли.
announcement-title = 📣 <b>От владельца бота</b>
announcement-question =
    <b>Разослать это?</b>
    Людей: до { $people }. Групп: до { $groups }.
button-announce-people = Разослать людям
button-announce-all = Людям и группам
button-announce-cancel = Отмена
announcement-cancelled = Объявление не отправлено.
announcement-begun = 📣 Объявление принято. После рассылки придёт отчёт, а до тех пор её можно остановить через /admin.
announcement-done = 📣 Объявление разослано. Доставлено: { $sent }.
announcement-missed = Не дошло: { $missed }. Эти адресаты заблокировали меня, не открывали чат со мной или забанены, либо Telegram не подтвердил доставку.
announcement-stopped = 📣 Рассылка остановлена. Доставлено: { $sent }.
refusal-announcement-running = Ещё идёт рассылка другого объявления. Нажмите снова, когда она закончится.
refusal-announcement-answered = На этот вопрос уже ответили, или ему больше часа.
refusal-announcement-too-long = В объявлении может быть до { $most } знаков. Сократите его и отправьте снова.

refusal-banned = Владелец бота закрыл вам доступ к нему.
refusal-banned-group = Владелец бота отключил его в этой группе.
refusal-outsider = Это закрытый бот: он только для участников групп своего владельца.
refusal-private-group = Это закрытый бот, и в этой группе он не играет.
refusal-unconfirmed = Это закрытый бот, а Telegram не ответил, состоите ли вы в одной из его групп. Попробуйте позже или напишите владельцу бота.
refusal-nothing-kept = Я не храню ни вашего имени, ни настроек, ни результатов, так что удалять нечего.
query-banned = Вам закрыт доступ к боту
query-outsider = Это закрытый бот
query-unconfirmed = Не могу сейчас проверить ваш доступ
