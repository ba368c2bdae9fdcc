"""How the players at a table are written."""

import html

from bot.locales import Texts
from bot.screens.wording import linked, names_in_order
from engine.tables.audience.views import TableView


def plain_name_at(view: TableView, number: int, t: Texts) -> str:
    return names_in_order(view.players, t)[number]


def name_at(view: TableView, number: int, t: Texts) -> str:
    return html.escape(plain_name_at(view, number, t), quote=False)


def called(view: TableView, number: int, t: Texts) -> str:
    """A player's name as a mention, which sounds in a new message, and by which /forgetme finds the message."""
    name, user_id = name_at(view, number, t), view.players[number].user_id
    return linked(user_id, name) if user_id and not view.origin.policy.anonymous else name


def is_awaited_person(view: TableView, number: int) -> bool:
    player, is_called = view.players[number], number in view.awaited and not (view.autoplay or view.for_spectator)
    return is_called and player.user_id is not None and player.presence == "here"


def roll_call(view: TableView, number: int, t: Texts) -> str:
    """A name in the list of players, with who plays the seat. The board mentions those it waits for."""
    presence = view.players[number].presence
    if view.own is not None and view.own.number == number:
        name = f"<b>{name_at(view, number, t)}</b>"
    else:
        name = (called if view.own is None and is_awaited_person(view, number) else name_at)(view, number, t)
    if presence != "here":
        return f"{name} <i>{t(f'seat-{presence}')}</i>"
    return f"{name} <i>{t('seat-timed-out')}</i>" if number in view.timed_out and view.ending is None else name
