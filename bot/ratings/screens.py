"""A person's stats."""

from datetime import UTC, datetime

from bot.games import SCREENS, game_title
from bot.locales import Texts
from bot.screens.charts import Chart, charts_png
from bot.screens.parts import Attachment, Screen, lines, paragraphs
from bot.screens.wording import html_name, local_time, signed
from bot.tables.screens.menus import game_buttons
from engine.ratings.model import FIRST_RATING, RecentGame, Record, Stats


def stats_screen(name: str, stats: Stats | None, t: Texts, in_group: bool = False) -> Screen:
    title = f"📊 <b>{html_name(name)}</b>"
    if stats is None:
        return Screen(lines(title, t("stats-none")), game_buttons(t))
    records = {game: stats.records[game] for game in SCREENS if game in stats.records}
    text = paragraphs(
        title,
        *(_record(game, record, t) for game, record in records.items()),
        t("stats-in-group") if in_group and any(record.rated for record in records.values()) else None,
        t("stats-friendly-note") if any(game.friendly for game in stats.recent) else None,
        lines(t("stats-recent"), *(_recent(game, t) for game in stats.recent)),
    )
    charts = [_rating_chart(game, record, t) for game, record in records.items() if record.rated]
    return Screen(text, attachment=Attachment("photo", "rating.png", charts_png(charts)) if charts else None)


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
