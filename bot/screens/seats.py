"""How the players at a table are written."""

from bot.locales import Texts
from bot.screens.wording import html_player, mention
from engine.tables.views import TableView


def name_at(view: TableView, number: int, t: Texts) -> str:
    """Namesakes are told apart by their seat's number."""
    player = view.players[number]
    namesakes = sum(other.name == player.name and other.level == player.level for other in view.players)
    return html_player(player, t) + (f" ({number + 1})" if namesakes > 1 else "")


def is_awaited_person(view: TableView, number: int) -> bool:
    player = view.players[number]
    return number in view.awaited and player.user_id is not None and player.presence == "here" and not view.hurried


def roll_call(view: TableView, number: int, t: Texts) -> str:
    """A name in the list of players, with who plays the seat. The board mentions those it waits for."""
    player = view.players[number]
    if view.own is not None and view.own.number == number:
        name = f"<b>{name_at(view, number, t)}</b>"
    elif view.own is None and player.user_id is not None and is_awaited_person(view, number):
        name = name_at(view, number, t).replace(html_player(player, t), mention(player.user_id, player.name), 1)
    else:
        name = name_at(view, number, t)
    if player.presence != "here":
        return f"{name} <i>{t(f'seat-{player.presence}')}</i>"
    return f"{name} <i>{t('seat-timed-out')}</i>" if player.timed_out and view.ending is None else name
