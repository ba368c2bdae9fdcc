"""The lines of /stats about one game's levels of computer, and its accuracy."""

from statistics import fmean

from bot.locales import Texts
from bot.screens.parts import lines
from bot.screens.wording import level_name
from engine.opponents import LEVELS
from engine.ratings.progress import GameProgress, LevelRecord, ReviewedGame, trend_of

_BARS = "█▇▆▅▄▃▂▁"
_BAR_POINTS = 4  # for each step down from 100. A scale that fitted the data would blow luck up into a trend


def progress_lines(progress: GameProgress | None, t: Texts) -> str | None:
    if progress is None:
        return None
    records = [(level, record) for level in LEVELS if (record := progress.levels.get(level)) and record.played]
    return lines(
        t("stats-levels") if records else None,
        *(_level(level, record, t) for level, record in records),
        t("stats-accuracy") if progress.duels or progress.larger_tables else None,
        _accuracy("stats-accuracy-duels", progress.duels, t),
        _accuracy("stats-accuracy-tables", progress.larger_tables, t),
    )


def _level(level: str, record: LevelRecord, t: Texts) -> str:
    return t(
        "stats-level",
        level=level_name(level, t),
        won=record.won,
        played=record.played,
        hinted=record.won_with_hints,
        unfinished=record.unfinished,
    )


def _accuracy(key: str, games: list[ReviewedGame], t: Texts) -> str | None:
    if not games:
        return None
    steps = (min((100 - each.accuracy) // _BAR_POINTS, len(_BARS) - 1) for each in games)
    bars, trend = "".join(_BARS[step] for step in steps), trend_of(games)
    return lines(
        t(key, accuracy=round(fmean(each.accuracy for each in games)), count=len(games)),
        trend and f"{bars} " + t(f"stats-trend-{trend}").replace(" ", "\u00a0"),
    )
