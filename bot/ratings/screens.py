"""A person's stats, and a group's ranking."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from bot.games import SCREENS, game_title
from bot.locales import Texts
from bot.screens.charts import Chart, charts_png
from bot.screens.parts import Attachment, Screen, lines, paragraphs
from bot.screens.wording import html_name, html_names_by_id, local_time, signed
from bot.tables.screens.menus import game_buttons
from bot.tables.screens.result import place_mark
from engine.games.protocol import places_by
from engine.people.model import User
from engine.ratings.model import FIRST_RATING, RecentGame, Record, Stats

TOP_ROWS = 10


def stats_screen(name: str, stats: Stats | None, t: Texts) -> Screen:
    title = f"📊 <b>{html_name(name)}</b>"
    if stats is None:
        return Screen(lines(title, t("stats-none")), game_buttons(t))
    records = {game: stats.records[game] for game in SCREENS if game in stats.records}
    text = paragraphs(
        title,
        *(_record(game, record, t) for game, record in records.items()),
        lines(t("stats-recent"), *(_recent(game, t) for game in stats.recent)),
    )
    charts = [_rating_chart(game, record, t) for game, record in records.items() if record.rated]
    return Screen(text, attachment=Attachment("photo", "rating.png", charts_png(charts)) if charts else None)


def top_screen(rankings: Mapping[str, Sequence[tuple[User, Record]]], wanted: Sequence[str], t: Texts) -> Screen:
    """/top. `rankings` holds every game's players, best first, and `wanted` are the games to show."""
    names = html_names_by_id({user.id: user.name for rows in rankings.values() for user, _ in rows})
    if not names:
        return Screen(t("top-none"), game_buttons(t))
    games = [game for game in wanted if rankings[game]] or wanted
    tables = [_ranking(game, [(names[user.id], record) for user, record in rankings[game]], t) for game in games]
    return Screen(paragraphs(t("top-title"), *tables))


def _record(game: str, record: Record, t: Texts) -> str:
    return lines(
        f"<b>{game_title(game, t)}</b>",
        t("stats-record", played=record.played, won=record.won, share=round(100 * record.won / record.played)),
        t("stats-rating", rating=str(record.rating), count=record.rated) if record.rated else t("stats-unrated"),
    )


def _recent(game: RecentGame, t: Texts) -> str:
    day = local_time(game.ended_at, f"{datetime.fromtimestamp(game.ended_at, UTC):%d.%m}", "d")
    outcome = t("stats-forfeit") if game.forfeited else t("stats-place", place=game.place, players=game.players)
    change = t("stats-against-computers") if game.change is None else f"<b>{signed(game.change)}</b>"
    return f"{SCREENS[game.game].ICON} {day} · {outcome} · {change}"


def _rating_chart(game: str, record: Record, t: Texts) -> Chart:
    points = list(enumerate(record.history, record.rated + 1 - len(record.history)))
    return Chart(f"{t(f'game-{game}')} · {record.rating}", t("stats-chart-games"), points, FIRST_RATING)


def _ranking(game: str, rows: list[tuple[str, Record]], t: Texts) -> str:
    places = places_by([-record.rating for _, record in rows[:TOP_ROWS]])
    shown = [
        f"{place_mark(place)} {name} · <b>{record.rating}</b> · {t('top-games', count=record.rated)}"
        for place, (name, record) in zip(places, rows, strict=False)
    ]
    more = t("top-more", count=len(rows) - TOP_ROWS) if len(rows) > TOP_ROWS else None
    return lines(f"<b>{game_title(game, t)}</b>", *shown or [t("top-none-in-game")], more)
