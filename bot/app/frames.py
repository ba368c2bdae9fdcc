"""What a page shows, drawn from views alone."""

from bot.app import wire
from bot.app.sheets import button_of, plain, sheet_of
from bot.games import APP_GAMES
from bot.locales import Texts
from bot.screens.names import plain_name
from bot.screens.parts import Screen
from bot.screens.wording import names_in_order
from bot.tables.buttons import TableButton
from bot.tables.screens.app_notes import menu_buttons
from bot.tables.screens.coach import reason_text
from bot.tables.screens.menus import told_apart_by, waiting_first, waits_for_viewer
from bot.tables.screens.style import style_of
from engine.tables import TableView


def bare_frame(view: TableView, group: str, is_playing: bool, t: Texts) -> wire.TableFrame:
    """What a table's players, or else its onlookers, all see alike. It takes the public view and the chat's title."""
    style = style_of(view.origin)
    label = style.label(view, t) or ", ".join(style.told_apart_by(view, t) or [])
    title = (group and plain_name(group), label, view.friendly and t("table-friendly"))
    return {
        "type": "table",
        "language": t.language,
        "id": view.id,
        "game": view.game,
        "rules": view.rules,
        "phase": "ended" if view.ending else "lobby" if view.cards is None else "playing",
        "title": plain(" · ".join(each for each in title if each)),
        "players": _players(view, t),
        "most_players": len(view.players + view.invited) if view.origin.policy.ready_check else view.most_players,
        "cards": None,
        "stamp": view.stamp,
        "awaited": view.awaited,
        "deadline": None,
        "turn_seconds": view.turn_seconds,
        "seed_hash": view.seed_hash if view.cards else "",
        "own": None,
        "result": None,
        "notes": {"lines": [], "buttons": []},
        "question": None,
        "menu": [button_of(each) for each in menu_buttons(view, is_playing, t)],
        "games": [],
    }


def table_frame(bare: wire.TableFrame, view: TableView, notes: Screen, t: Texts) -> wire.TableFrame:
    """One viewer's table, without its question and their other games."""
    return {
        **bare,
        "cards": view.cards,
        "deadline": _deadline(view),
        "own": _own(view, t),
        "result": _result(view),
        "notes": sheet_of(notes),
    }


def game_list(tables: list[tuple[TableView, str]], t: Texts) -> list[wire.Game]:
    """A person's tables that the app can draw, each from their seat and with its group's title."""
    return [
        {
            "id": view.id,
            "game": view.game,
            "title": plain(", ".join(told_apart_by(view, title, t))),
            "state": "lobby" if view.cards is None else "turn" if waits_for_viewer(view) else "waiting",
            "deadline": _deadline(view) if waits_for_viewer(view) else None,
            "slow": view.slow,
        }
        for view, title in waiting_first(tables)
        if view.game in APP_GAMES
    ]


def _deadline(view: TableView) -> int | None:
    """In whole seconds, which keeps a frame the same when a clock has only just started."""
    return None if view.deadline is None else int(view.deadline)


def _players(view: TableView, t: Texts) -> list[wire.Player]:
    names = names_in_order(view.players, t)
    return [
        {
            "name": t("computer-name", name=player.name) if player.level else plain(names[number]),
            "level": player.level,
            "presence": player.presence,
            "wins": player.wins,
            "misses_left": view.misses_left.get(number),
            "rating": player.group_rating or player.rating,
        }
        for number, player in enumerate(view.players)
    ]


def _own(view: TableView, t: Texts) -> wire.Own | None:
    if (own := view.own) is None:
        return None
    legal = own.legal if view.players[own.number].presence == "here" else []
    hint: wire.Hint | None = None
    if own.hint and (found := own.hint.suggestion):
        hint = {"move": found.move, "text": plain(reason_text(view.game, found, t))}
    elif own.hint:
        hint = {"move": None, "text": t("hint-failed")}
    return {
        "seat": own.number,
        "legal": legal,
        "sealed_move": own.sealed_move,
        "suggested": APP_GAMES[view.game].suggested_moves(view.cards) if legal else [],
        "hint_button": TableButton(verb="hint", table_id=view.id).pack() if view.allows_hints else None,
        "hint": hint,
    }


def _result(view: TableView) -> wire.Result | None:
    if view.open_cards is None:
        return None
    return {"places": view.places, "forfeits": view.forfeits, "drawn": view.drawn, "open_cards": view.open_cards}
