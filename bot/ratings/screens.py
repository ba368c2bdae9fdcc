"""A person's stats."""

from datetime import UTC, datetime
from typing import NamedTuple

from bot.games import SCREENS, game_title
from bot.locales import Texts
from bot.ratings.progress import progress_lines
from bot.screens.charts import Chart, charts_png
from bot.screens.parts import Attachment, Screen, fits_caption, lines, paragraphs
from bot.screens.wording import html_name, local_time, signed
from bot.tables.screens.menus import game_buttons
from engine.ratings.model import FIRST_RATING, RecentGame, Record, Stats
from engine.ratings.progress import Progress


class StatsMessages(NamedTuple):
    """/stats is one picture with a caption, unless the words are too many for that."""

    name: str
    stats: Stats | None
    progress: Progress | None
    t: Texts
    in_group: bool = False

    def main(self) -> Screen:
        if self.stats is None:
            return Screen(lines(self._title, self.t("stats-none")), game_buttons(self.t))
        text = self._text(self.stats)
        return Screen(text, attachment=_picture(self.stats, self.t) if fits_caption(text) else None)

    def picture_apart(self) -> Screen | None:
        picture = _picture(self.stats, self.t) if self.stats and self.is_long else None
        return Screen(self._title, attachment=picture) if picture else None

    @property
    def is_long(self) -> bool:
        return self.stats is not None and not fits_caption(self._text(self.stats))

    @property
    def _title(self) -> str:
        return f"📊 <b>{html_name(self.name)}</b>"

    def _text(self, stats: Stats) -> str:
        records, t = _records(stats), self.t
        progress = self.progress.games if self.progress else {}
        return paragraphs(
            self._title,
            *(lines(_record(game, each, t), progress_lines(progress.get(game), t)) for game, each in records.items()),
            t("stats-in-group") if self.in_group and any(record.rated for record in records.values()) else None,
            t("stats-friendly-note") if any(game.friendly for game in stats.recent) else None,
            lines(t("stats-recent"), *(_recent(game, t) for game in stats.recent)),
        )


def _records(stats: Stats) -> dict[str, Record]:
    return {game: stats.records[game] for game in SCREENS if game in stats.records}


def _picture(stats: Stats, t: Texts) -> Attachment | None:
    charts = [_rating_chart(game, record, t) for game, record in _records(stats).items() if record.rated]
    return Attachment("photo", "rating.png", charts_png(charts)) if charts else None


def _record(game: str, record: Record, t: Texts) -> str:
    games = t("stats-record", played=record.played, won=record.won, share=round(100 * record.won / record.played))
    return lines(
        f"<b>{game_title(game, t)}</b>",
        f"{games}, {t('stats-draws', count=record.drawn)}" if record.drawn else games,
        t("stats-rating", rating=str(record.rating), count=record.rated) if record.rated else t("stats-unrated"),
    )


def _recent(game: RecentGame, t: Texts) -> str:
    day = local_time(game.ended_at, f"{datetime.fromtimestamp(game.ended_at, UTC):%d.%m}", "d")
    if game.forfeited or game.drawn:
        outcome = t("stats-forfeit" if game.forfeited else "stats-draw")
    else:
        outcome = t("stats-place", place=game.place, players=game.players)
    if game.change is None:
        change = t("stats-friendly" if game.friendly else "stats-not-rated")
    else:
        change = f"<b>{signed(game.change)}</b>"
    return f"{SCREENS[game.game].ICON} {day} · {outcome} · {change}"


def _rating_chart(game: str, record: Record, t: Texts) -> Chart:
    points = list(enumerate(record.history, record.rated + 1 - len(record.history)))
    return Chart(f"{t(f'game-{game}')} · {record.rating}", t("stats-chart-games"), points, FIRST_RATING)
