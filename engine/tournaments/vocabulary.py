"""The English and Russian words of a typed `/tournament`, as patterns over lower-case text with е for ё."""

from engine.tournaments.schedules import Format

GAME_NAMES = {
    "jungo": r"jungo|д?жунго|юнго",
    "geier": r"(?:hol ?['’]?s der )?geier|raj|коршуна?(?: прочь)?|г[ае]йер",
}
FORMATS: dict[Format, str] = {"duel": r"duels?|дуэл(?:ь|и|ями|ьный)", "group": r"groups?|групп(?:а|ы|ами|овой)"}

WEEKDAYS = (
    r"mon(?:day)?|понедельник|пн",
    r"tue(?:s|sday)?|вторник|вт",
    r"wed(?:nesday)?|сред[ау]|ср",
    r"thu(?:rs?|rsday)?|четверг|чт",
    r"fri(?:day)?|пятниц[ау]|пт",
    r"sat(?:urday)?|суббот[ау]|сб",
    r"sun(?:day)?|воскресенье|вс",
)
EVERY_WEEKDAY = (
    r"mondays|понедельникам|по пн",
    r"tuesdays|вторникам|по вт",
    r"wednesdays|средам|по ср",
    r"thursdays|четвергам|по чт",
    r"fridays|пятницам|по пт",
    r"saturdays|субботам|по сб",
    r"sundays|воскресеньям|по вс",
)
MONTHS = (
    r"jan(?:uary)?|янв(?:ар[ья])?",
    r"feb(?:ruary)?|фев(?:рал[ья])?",
    r"mar(?:ch)?|мар(?:та?)?",
    r"apr(?:il)?|апр(?:ел[ья])?",
    r"may|ма[йя]",
    r"june?|июн[ья]?",
    r"july?|июл[ья]?",
    r"aug(?:ust)?|авг(?:уста?)?",
    r"sep(?:t|tember)?|сен(?:т|тябр[ья])?",
    r"oct(?:ober)?|окт(?:ябр[ья])?",
    r"nov(?:ember)?|ноя(?:бр[ья])?",
    r"dec(?:ember)?|дек(?:абр[ья])?",
)
DAYS_AHEAD = {
    2: r"(?:the )?day after tomorrow|послезавтра",
    1: r"tomorrow|завтра",
    0: r"today|сегодня",
    -1: r"yesterday|вчера",
}
TONIGHT = r"tonight"
NOW = r"(?:right )?now|(?:прямо )?сейчас"
DAILY = r"daily|(?:every|each) ?day|ежедневно|каждый день"
EVERY_EVENING = r"(?:every|each) evening|каждый вечер|по вечерам"
WEEKLY = r"weekly|(?:every|each) week|еженедельно|каждую неделю|раз в неделю"
EVERY = r"every|each|кажд(?:ый|ую|ое)"

IN = r"in|через"
AT = r"at|в"
HOURS = r"h|hrs?|hours?|ч|час(?:а|ов)?"
UNITS_IN_MINUTES = {
    1: r"m|mins?|minutes?|м|мин|минут[уы]?",
    30: r"half an hour|полчаса",
    60: HOURS,
    90: r"полтора часа",
    24 * 60: r"d|days?|д|дн|день|дня|дней|сутки",
    7 * 24 * 60: r"w|weeks?|недел[юиь]",
}
NAMED_HOURS = {12: r"noon|midday|полдень", 0: r"midnight|полночь"}
EVENING_HOURS = range(15, 24)
# Each part of the day, by the hours of a 24-hour clock that it may mean.
DAY_PARTS = {
    r"a\.?m": range(12),
    r"p\.?m": range(12, 24),
    r"(?:in the )?morning|утра|утром": range(1, 13),
    r"(?:in the )?afternoon|дня|днем": range(10, 19),
    r"(?:in the )?evening|вечера|вечером": EVENING_HOURS,
    r"(?:at )?night|ночи|ночью": (*range(20, 24), *range(6)),
}
FILLER = r"at|on|in|the|this|t|o['’]?clock|tournament|в|во|по|на|эт(?:у|от|о)|г|года|турнир"
