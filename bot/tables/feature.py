"""What tables add to the bot."""

from bot.delivery.drawing import Source, Subject
from bot.delivery.traffic import Line
from bot.features import BotFeature, MenuItem
from bot.locales import Texts
from bot.screens.parts import Offer, Screen
from bot.tables import sources as drawn
from bot.tables.handlers import (
    following,
    inline,
    invitations,
    leaving,
    lessons,
    lobby,
    menu,
    moves,
    opening,
    panels,
    past_games,
    rematch,
    rules,
    stopping,
)
from bot.tables.screens.inline import offers
from bot.tables.screens.style import TableStyle
from engine.games import GAMES
from engine.tables.model import Table

_IN_PLAY = (moves, lobby, panels, menu, leaving, stopping)
_AROUND_PLAY = (opening, following, past_games, rematch, invitations, inline, lessons, rules)


class Tables(BotFeature):
    routers = tuple(each.router for each in (*_IN_PLAY, *_AROUND_PLAY))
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


FEATURE = Tables()
