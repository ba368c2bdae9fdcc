"""What tables add to the bot."""

from bot.delivery.drawing import Line, Source, Subject
from bot.features import BotFeature, MenuItem
from bot.locales import Texts
from bot.screens.parts import Offer, Screen
from bot.tables import sources as drawn
from bot.tables.handlers import (
    following,
    learning,
    leaving,
    lobby,
    menu,
    moves,
    opening,
    panels,
    past_games,
    rematch,
    stopping,
)
from bot.tables.screens.invitations import offers
from bot.tables.screens.style import TableStyle
from engine.games import GAMES
from engine.tables.model import Table

_HANDLERS = (moves, lobby, panels, menu, leaving, stopping, opening, following, past_games, rematch, learning)


class Tables(BotFeature):
    routers = tuple(each.router for each in _HANDLERS)
    menu = (
        *(MenuItem(name, 10) for name in ("play", *GAMES)),
        *(MenuItem(name, 30) for name in ("hand", "leave", "stop", "rules")),
    )
    sources = {"board": Source(drawn.surface, about=Table), "panel": Source(drawn.surface, drawn.line_of_panel, Table)}
    subjects = {
        "other-topic": Subject(drawn.other_topic),
        "rematch": Subject(drawn.rematch),
        "export": Subject(drawn.export),
        "review": Subject(drawn.review),
        "review-picture": Subject(drawn.review, Line.HEAVY),
        "review-failed": Subject(lambda recipient, notice: Screen(recipient.t("review-failed"))),
    }
    table_styles = {"friendly": TableStyle()}

    def inline_offers(self, query: str, t: Texts) -> list[Offer]:
        return offers(query, t)
