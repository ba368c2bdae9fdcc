"""What a result says of ratings: the one that /top shows after a group's game, and else the personal one."""

from bot.locales import Texts
from bot.screens.wording import signed
from engine.tables.audience.views import Player, TableView


def rating_line(player: Player, t: Texts) -> str | None:
    if player.group_rating is not None:
        rating, change = player.group_rating
        return t("result-group-rating", rating=str(rating), change=signed(change or 0))
    if player.rating is not None:
        return t("result-rating", rating=str(player.rating[0]), change=signed(player.rating[1]))
    return None


def ranking_note(view: TableView, t: Texts) -> str | None:
    """Says why a rated game has moved nobody in /top."""
    is_uncounted = any(player.group_rating and player.group_rating[1] is None for player in view.players)
    return t("result-not-in-top") if is_uncounted else None
