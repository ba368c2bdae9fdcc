"""/top: a group's ranking, a page at a time."""

from collections.abc import Mapping, Sequence

from bot.games import game_title
from bot.locales import Texts
from bot.ratings.buttons import TopButton
from bot.screens.pages import Page
from bot.screens.parts import Screen, button, lines, paragraphs
from bot.screens.wording import html_names_by_id
from bot.tables.screens.menus import game_buttons
from bot.tables.screens.result import place_mark
from engine.people.model import User
from engine.ratings.groups import GAMES_TO_RANK, GroupRecord

TOP_ROWS = 10

Ranking = Sequence[tuple[User, GroupRecord]]


def top_screen(
    rankings: Mapping[str, Ranking], wanted: Sequence[str], t: Texts, asker: User | None = None, page_number: int = 0
) -> Screen:
    """`rankings` has every game's players in order, and `wanted` the games to show. The asker is on every page."""
    people = {user.id: user.name for rows in rankings.values() for user, _ in rows}
    if not people:
        return Screen(t("top-none"), game_buttons(t))
    names = html_names_by_id(people | ({asker.id: asker.name} if asker else {}))
    page = Page.nearest(page_number, max(len(rankings[game]) for game in wanted), TOP_ROWS)
    games = [game for game in wanted if page.of(rankings[game])] or wanted
    lists = [
        lines(f"<b>{game_title(game, t)}</b>", *_rows(rankings[game], page, names, asker, t) or [t("top-none-in-game")])
        for game in games
    ]
    is_unlisted = asker is not None and all(user.id != asker.id for game in wanted for user, _ in rankings[game])
    text = paragraphs(
        page.titled(t("top-title"), t),
        *lists,
        t("top-unlisted", name=names[asker.id]) if asker and is_unlisted else None,
    )
    game = wanted[0] if len(wanted) == 1 else "all"
    turns = [button(label, TopButton(game=game, page=to)) for label, to in page.neighbours(t)]
    return Screen(text, [turns] if turns else [])


def _rows(ranking: Ranking, page: Page, names: Mapping[int, str], asker: User | None, t: Texts) -> list[str]:
    orders, on_page = [record.order for _, record in ranking], page.of(range(len(ranking)))
    own = [number for number, (user, _) in enumerate(ranking) if asker and user.id == asker.id]
    rows, above = [], None
    for number in sorted({*on_page, *own}):
        user, record = ranking[number]
        if above is not None and number > above + 1:
            rows.append("…")
        if record.provisional and (above is None or not ranking[above][1].provisional):
            rows.append(t("top-provisional", count=GAMES_TO_RANK))
        place = orders.index(record.order) + 1
        who = f"{f'{place}.' if record.provisional else place_mark(place)} {names[user.id]}"
        games = t("top-games", count=record.rated)
        rows.append(f"{f'<b>{who}</b>' if number in own else who} · <b>{record.rating}</b> · {games}")
        above = number
    return rows
