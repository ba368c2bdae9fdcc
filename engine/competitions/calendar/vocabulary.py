"""The English and Russian words of a typed `/tournament`, as patterns over lower-case text with е for ё."""

from typing import NamedTuple

from engine.competitions.schedules import Format

FORMATS: dict[Format, str] = {"duel": r"duels?|дуэл(?:ь|и|ями|ьный)", "group": r"groups?|групп(?:а|ы|ами|овой)"}
RENAME = r"rename(?: to)?|переимен(?:овать|уй)(?: в)?"
# Words that cannot change a time, wherever they stand.
FILLER = (
    r"at|on|in|of|for|the|a|this|coming|t|@|o['’]? ?clock|sharp|around|about|-?ish|please|pls|tournament|game|"
    r"let['’]?s|play|start|(?:local|our) time|"
    r"в|во|по|на|эт(?:у|от|о|им|ой|и|их)|ближайш\w+|г|года|турнир|игра|играем|сыграем|давай(?:те)?|пожалуйста|ровно|"
    r"около|примерно|где-то|начало|старт|местному(?: времени)?"
)

# Numbers

_ENGLISH = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
_RUSSIAN = (
    "один|одну два|две три четыре пять|пяти шесть|шести семь|семи восемь|восьми девять|девяти десять|десяти "
    "одиннадцать двенадцать тринадцать четырнадцать пятнадцать|пятнадцати шестнадцать семнадцать"
)
NUMBERS = {
    word: number
    for number, spellings in (
        *enumerate(f"{_ENGLISH} eighteen nineteen".split(), 1),
        *enumerate(f"{_RUSSIAN} восемнадцать девятнадцать".split(), 1),
        (20, "twenty|двадцать|двадцати"),
        (30, "thirty|тридцать"),
        (40, "forty|сорок"),
        (50, "fifty|пятьдесят"),
    )
    for word in spellings.split("|")
}
# "The first" to "the twelfth", as in a Russian date or in «полвосьмого».
OF_THE_NTH = (
    "первого", "второго", "третьего", "четвертого", "пятого", "шестого", "седьмого", "восьмого", "девятого",
    "десятого", "одиннадцатого", "двенадцатого",
)  # fmt: skip
# The other days of a month that are one word. "Twenty-fifth" is read as a twenty and a fifth.
_ENGLISH_NTH = "fif six seven eigh nin ten eleven twelf thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_RUSSIAN_TEENS = "три четыр пят шест сем восем девят"
_LATER = (
    *((number, f"{stem}th") for number, stem in enumerate(_ENGLISH_NTH.split(), 5)),
    *((number, f"{stem}надцато(?:го|е)") for number, stem in enumerate(_RUSSIAN_TEENS.split(), 13)),
    (20, "twentieth|двадцато(?:го|е)"),
    (30, "thirtieth|тридцато(?:го|е)"),
)
LATER_ORDINALS = {number: "|".join(word for each, word in _LATER if each == number) for number, _ in _LATER}
ORDINAL = r"(?: (?:st|nd|rd|th|го|ого|е|ое))"
NTH = {
    1: r"first|1 st|перв(?:ый|ую|ое|ая|ым)|1 (?:й|ю|я)",
    2: r"second|2 nd|втор(?:ой|ую|ое|ая|ым)|2 (?:й|ю|я)",
    3: r"third|3 rd|трет(?:ий|ью|ье|ья|ьим)|3 (?:й|ю|я)",
    4: r"fourth|4 th|четверт(?:ый|ую|ое|ая|ым)|4 (?:й|ю|я)",
    -1: r"last|последн(?:ий|юю|ее|яя|им)",
}

# Days

WEEKDAYS = (
    r"mon(?:day)?|понедельника?|пн|пнд|пон",
    r"tue(?:s|sday)?|вторника?|вт",
    r"wed(?:s|nesday)?|сред[ауы]|ср",
    r"thu(?:rs?|rsday)?|четверга?|чт|чтв",
    r"fri(?:day)?|пятниц[ауы]|пт|птн",
    r"sat(?:urday)?|суббот[ауы]|сб",
    r"sun(?:day)?|воскресень[ея]|вс|вск|воскр",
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
WORKING_DAYS = r"weekdays|work(?:ing)? ?days|будням|будни|будн(?:ие|им) (?:дни|дням)|рабочим дням"
WORKING_DAY = r"weekday|work(?:ing)? ?day|будний день"
EVERY_WEEKEND = r"weekends|выходным(?: дням)?"
WEEKEND = r"(?:over the )?week[- ]?end|выходны[ех](?: дни| днях)?|выхи|выхах|уик-?[еэ]нде?"
MONTHS = (
    r"jan(?:uary)?|янв(?:ар[ьяе])?",
    r"feb(?:ruary)?|фев(?:р|рал[ьяе])?",
    r"mar(?:ch)?|мар(?:т[ае]?)?",
    r"apr(?:il)?|апр(?:ел[ьяе])?",
    r"may|ма[йяе]",
    r"june?|июн[ьяе]?",
    r"july?|июл[ьяе]?",
    r"aug(?:ust)?|авг(?:уст[ае]?)?",
    r"sep(?:t|tember)?|сен(?:т|тябр[ьяе])?",
    r"oct(?:ober)?|окт(?:ябр[ьяе])?",
    r"nov(?:ember)?|ноя(?:б|бр[ьяе])?",
    r"dec(?:ember)?|дек(?:абр[ьяе])?",
)
DAYS_AHEAD = {
    2: r"(?:the )?day after tomorrow|после ?завтра|после-завтра",
    1: r"tomorrow|tomm?orr?ow|tmrw?|tmw|завтра",
    0: r"today|сегодня",
    -1: r"yesterday|вчера",
}
LAST_DAY = r"last day|последн(?:ий день|ее число|его числа)"
NEXT = r"next|следующ\w+|след|будущ\w+"
THIS = r"this|эт(?:ой|от|ом|им|ого)|текущ\w+"
WEEK = r"week|недел[еюия]"
MONTH = r"month|месяц[ае]?"
SOME_MONTHS = r"months?|mos?|мес|месяц(?:а|ев|ок)?"
STARTING = r"(?:starting|beginning)(?: from| on)?|from|начиная со?|со?"

# Repeats

EVERY = r"every|each|кажд(?:ый|ую|ое|ые|ого|ая)"
PERIODS = {"daily": r"days?|день|дня|дней", "weekly": r"weeks?|недел[юиь]", "monthly": r"months?|месяц(?:а|ев)?"}
REPEATS = {
    ("daily", 1): r"daily|everyday|ежедневн\w+",
    ("weekly", 2): r"(?:every )?fortnight(?:ly)?|bi-?weekly",
    ("weekly", 1): r"weekly|еженедельн\w+",
    ("monthly", 1): r"monthly|ежемесячн\w+",
}
EVERY_DAY_PART = (
    r"(?:every|each|кажд\w+)(?= (?:morning|afternoon|evening|night|утро|вечер|ночь)\b)|по(?= вечерам| утрам)"
)

# Times

NOW = r"(?:right )?now|asap|immediately|(?:прямо )?(?:сейчас|щас)"
IN = r"in|через"
AT = r"at|@|в|к"
HOURS = r"h|hrs?|hours?|ч|час(?:а|ов|ам|ик|ика)?"
MINUTES = r"m|mins?|minutes?|м|мин|минут(?:[уыа]|ку|ки|ок)?"
UNITS_IN_MINUTES = {
    1: MINUTES,
    60: HOURS,
    24 * 60: r"d|days?|д|дн|день|дня|дней|сутки|суток",
    7 * 24 * 60: r"w|wks?|weeks?|нед|недел(?:[юиь]|ьк[уи])",
}
_NAMED_DAY = f"(?:{'|'.join((*WEEKDAYS, *DAYS_AHEAD.values()))})"
_NO_REPEAT = r"(?<!every )(?<!each )(?<!once )(?<!twice )(?<!\bin )"
# Put into figures before anything is read, in this order.
REWRITES = {
    r"(?:an|1) hour and a half|полтора час(?:а|ика)": "90 min",
    r"([0-9]+) (?:and a half|с половиной) (?:hours|часа)": r"\1.5 hours",
    r"half (?:an )?hour|пол[- ]?час(?:а|ика)": "30 min",
    r"(?:a )?quarter of an hour|четверть часа": "15 min",
    r"(hour|day|week|month)(?:['’]s|s['’])": r"\1",
    r"half a year|пол[- ]?года": "6 months",
    r"(?:in )?((?:a|1) month|[0-9]+ months) (?:from now|later)": r"in \1",
    r"in a fortnight|a fortnight from now": "in 2 weeks",
    r"(in|через) ([0-9])[.,](10|15|20|30|40|45)(?: (?:h|hours?|ч|часа))?": r"\1 \2:\3",
    r"без 2([1-9])(?! [0-9])": r"без 20 \1",
    r"(?:a )?couple(?: of)?|пару": "2",
    r"(минут|часа|часов) через ([0-9]+)": r"через \2 \1",
    r"(?<![0-9] )(дня|дней|недели|недель|месяца|месяцев) через ([0-9]+)(?! (?:дн|нед|мес))": r"через \2 \1",
    rf"{_NO_REPEAT}((?:a|[0-9]+) (?:weeks?|months?)) (?:from|on) (?=(?:this )?{_NAMED_DAY}\b)(\S+)": r"in \1 \2",
    r"^числа ([0-9]+)": r"\1 числа",
    r"(часов|часа) в ([0-9]+)": r"в \2",
    r"(в|без \S+) часу?": r"\1 1",
    r"12 (noon|midday|midnight)": r"\1",
    r"([ap])\.m": r"\1m",
}
NOON = r"noon|midday|полдень"
MIDNIGHT = r"midnight|полночь"


class DayPart(NamedTuple):
    """A part of the day. `hours` count from the start of the named day, so 25 is one o'clock in the night after it."""

    hours: frozenset[int]
    is_night: bool = False  # only such a word takes an hour past midnight into the next day
    needs_clock: bool = False


def _hours(*spans: tuple[int, int]) -> frozenset[int]:
    return frozenset(hour for first, last in spans for hour in range(first, last + 1))


TONIGHT = r"tonight|tonite"
NIGHT_BEFORE = r"ночь на"
DAY_PARTS = {
    r"am": DayPart(_hours((0, 11), (24, 29)), needs_clock=True),
    r"pm": DayPart(_hours((12, 23)), needs_clock=True),
    NIGHT_BEFORE: DayPart(_hours((-4, 5))),
    r"morning|утр(?:а|ом|о|ам)": DayPart(_hours((1, 11))),
    r"afternoon|дня|днем|after lunch|после обеда": DayPart(_hours((10, 18))),
    r"lunch(?: ?time)?|обед": DayPart(_hours((11, 15))),
    r"eve(?:ning)?|вечер(?:а|ом|ам|ком)?|after (?:work|dinner)|после (?:работы|ужина)": DayPart(_hours((15, 24)), True),
    # "Saturday night" follows Saturday, but «в субботу ночью» is said of either night.
    r"at night|ноч(?:и|ью|ь)": DayPart(_hours((0, 5), (19, 29)), True),
    r"night": DayPart(_hours((17, 28)), True),
    TONIGHT: DayPart(_hours((0, 4), (16, 28)), True),
}
# After a range, a part of the day tells of its end, as in «с 10 до 6 вечера». Each has the hours that it goes with.
RANGE_ENDS = (
    (r"[1-9]|1[01]", r"morning|утра", "am"),
    (r"12|[1-6]", r"afternoon|дня", "pm"),
    (r"[3-9]|1[01]", r"evening|вечера", "pm"),
    (r"9|1[01]", r"at night|ночи", "pm"),
)

# People write "EST" all the year round, so an abbreviation stands for a place.
ZONES = {
    "UTC": r"utc|gmt",
    "Europe/Moscow": r"msk|moscow|мск|москв[еаы]|московскому",
    "Europe/Kyiv": r"kyiv|kiev|киеву|киевскому",
    "Europe/Minsk": r"минску|минскому",
    "Europe/Berlin": r"ces?t|berlin|берлину|берлинскому",
    "Europe/Athens": r"ees?t",
    "Europe/London": r"bst|uk|london|лондону|лондонскому",
    "Asia/Yekaterinburg": r"екб|екатеринбургу",
    "Asia/Novosibirsk": r"нск|новосибирску",
    "Asia/Jerusalem": r"israel|израилю",
    "America/New_York": r"e[sd]?t|eastern|нью-йорку",
    "America/Chicago": r"c[sd]?t|central",
    "America/Los_Angeles": r"p[sd]?t|pacific",
}
