"""What tables add to the bot. Telegram's taking or refusing a surface is what starts a turn's clock."""

from datetime import UTC, datetime

from bot.actions.context import Context
from bot.delivery.drawing import Drawing, Line, Recipient, Source, Subject
from bot.features import BotFeature, MenuItem, Start
from bot.games import game_title
from bot.locales import Texts
from bot.screens.parts import Attachment, Offer, Screen
from bot.tables.buttons import ChoiceButton
from bot.tables.handlers import (
    following,
    invitations,
    learning,
    leaving,
    lobby,
    menu,
    moves,
    opening,
    panels,
    past_games,
    rematch,
    replays,
    stopping,
)
from bot.tables.screens.app_link import replay_row, with_way_to_app
from bot.tables.screens.coach import chances_screen, review_screen
from bot.tables.screens.invitations import news_screen, offers, rematch_request
from bot.tables.screens.plain import plain_table
from bot.tables.screens.stopping import offer_screen, stop_outcome
from bot.tables.screens.style import TableStyle, style_of
from bot.tables.screens.table import forfeit_screen, table_screen
from engine.games import GAMES
from engine.people.chats import find_chat, reachable
from engine.people.model import User
from engine.store import Notice, Transaction
from engine.tables import PastTable, Table
from engine.tables.audience import reach
from engine.tables.audience.views import view_of, view_on
from engine.tables.coach import Review, own_choices
from engine.tables.forgetting import table_to_show
from engine.tables.record import record_of
from engine.tables.storing import find_table, save_clocks, save_table

_HANDLERS = (
    moves, lobby, invitations, panels, menu, leaving, stopping, opening, following, past_games, rematch, learning,
    replays,
)  # fmt: skip


def draw_surface(recipient: Recipient, table_id: str) -> Drawing | None:
    """Draws a board or a panel. The chat picks the surface, and the surface the view, so no hand can go astray."""
    table = table_to_show(recipient.tx, table_id)
    shown = table.audience.at(recipient.chat_id) if table else None
    if table is None or shown is None or (view := view_on(table, shown, recipient.tx.now)) is None:
        return None
    if shown.inline_id is not None and not shown.open:
        return None  # a rematch has taken the message over
    group = find_chat(recipient.tx, table.chat_id) if table.chat_id != shown.chat_id else None

    def on_shown(tx: Transaction) -> None:
        now = tx.get(Table, table_id)
        if now and (accepted := now.audience.at(recipient.chat_id)) and reach.shown(now, accepted, view.prompt, tx.now):
            save_clocks(tx, now)

    def on_refused(tx: Transaction) -> None:
        if (now := tx.get(Table, table_id)) and (refused := now.audience.at(recipient.chat_id)):
            reach.refused(now, refused)
            # Without the board, even those who prefer it need their panels.
            players = [seat.user_id for seat in now.seats if seat.user_id and seat.is_staying and now.position]
            for user_id in reachable(tx, players if refused.kind == "board" else []):
                if not ((panel := now.audience.panel(user_id)) and panel.closed_without_board):
                    now.audience.set_panel(user_id, wanted=True)
            reach.stop_clocks_of_the_cut_off(now, tx.now)
            save_table(tx, now)

    def screen() -> Screen:
        drawn = table_screen(view, recipient.t, recipient.bot_name, group.title if group else "")
        return with_way_to_app(drawn, view, recipient.t, recipient.bot) if shown.open else drawn

    return Drawing(
        screen,
        shown.thread_id,
        shown.post_count,
        silent=shown.post_count == shown.silent_count,
        plain=lambda: plain_table(view, recipient.t, recipient.bot_name),
        final=table.is_over_for(shown.chat_id) or not shown.open,
        inline_id=shown.inline_id,
        on_shown=on_shown,
        on_refused=on_refused,
    )


def draw_stop_offer(recipient: Recipient, ref: str) -> Drawing | None:
    table_id, _, count = ref.partition(":")
    if (table := table_to_show(recipient.tx, table_id)) is None or (offer := table.stop_offer) is None:
        return None
    if str(offer.count) != count:
        return Drawing(lambda: stop_outcome(table.game, "offer-lapsed", recipient.t), final=True)
    view, reader = view_of(table, recipient.tx.now), table.seat_number(recipient.chat_id)
    board, group = table.audience.at(recipient.chat_id), find_chat(recipient.tx, min(table.chat_id, 0))
    return Drawing(
        lambda: offer_screen(view, offer, reader, group.title if group and reader is not None else "", recipient.t),
        board.thread_id if board else None,
        post_count=int(offer.outcome == "declined"),  # the asker has to hear of it
        final=offer.outcome is not None,
    )


def draw_forfeit(recipient: Recipient, notice: Notice) -> Screen | None:
    table = table_to_show(recipient.tx, notice.data["table"])
    return forfeit_screen(view_of(table, recipient.tx.now), notice.data["seat"], recipient.t) if table else None


def line_of_panel(tx: Transaction, table_id: str) -> Line:
    return Line.EVENTS if (table := find_table(tx, table_id)) and style_of(table.origin).in_bulk else Line.TABLES


def draw_other_topic(recipient: Recipient, notice: Notice) -> Screen | None:
    """Says that the board is in another topic, unless posting it has just shown that topic to be gone."""
    table, chat = find_table(recipient.tx, notice.data["table"]), find_chat(recipient.tx, notice.chat_id)
    if table is None or chat is None or (board := table.audience.board) is None:
        return None
    return None if chat.thread_for(board.thread_id) == notice.thread_id else Screen(recipient.t("menu-other-topic"))


def draw_rematch(recipient: Recipient, notice: Notice) -> Screen | None:
    """Asks a player for a rematch, unless they have joined it or it has closed."""
    past = table_to_show(recipient.tx, notice.data["table"])
    lobby = recipient.tx.get(Table, past.rematch_id) if isinstance(past, PastTable) and past.rematch_id else None
    if past is None or lobby is None or not lobby.in_lobby or lobby.seat_number(recipient.chat_id) is not None:
        return None
    return rematch_request(view_of(past, recipient.tx.now), notice.data["seat"], recipient.t)


def draw_lobby_news(recipient: Recipient, notice: Notice) -> Screen | None:
    about = recipient.tx.get(User, notice.data["user"])
    return news_screen(notice.data["news"], notice.data["game"], about.name, recipient.t) if about else None


def draw_review(recipient: Recipient, notice: Notice) -> Screen | None:
    """Draws a finished review or its chart, and only for the player whose seat it is about."""
    found = recipient.tx.get(Review, notice.data["review"])
    table = table_to_show(recipient.tx, found.table_id) if found and found.done else None
    if found is None or not isinstance(table, PastTable) or table.seat_number(recipient.chat_id) != found.seat:
        return None
    choices = {choice.step: choice for choice in own_choices(table, found.seat)}
    if notice.subject == "review-picture":
        return chances_screen(view_of(table, recipient.tx.now), found, choices, recipient.t)
    way = replay_row(table.game, table.id, recipient.bot.app_url, recipient.t("button-replay"))
    return Screen(review_screen(table.game, found, choices, recipient.t).text, [way] if way else [])


def draw_export(recipient: Recipient, notice: Notice) -> Screen | None:
    table = table_to_show(recipient.tx, notice.data["table"])
    if not isinstance(table, PastTable) or table.ended_at is None:
        return None
    name = f"{table.game}-{datetime.fromtimestamp(table.ended_at, UTC):%Y-%m-%d}-{table.id[:4]}.json"
    file = Attachment("document", name, record_of(table).to_json().encode())
    return Screen(recipient.t("export-caption", game=game_title(table.game, recipient.t), file=name), attachment=file)


class Tables(BotFeature):
    routers = tuple(each.router for each in _HANDLERS)
    menu = (
        *(MenuItem(name, 10) for name in ("play", *GAMES)),
        *(MenuItem(name, 30) for name in ("hand", "leave", "stop", "rules")),
    )
    sources = {
        "board": Source(draw_surface, about=Table),
        "panel": Source(draw_surface, line_of_panel, Table),
        "stop-offer": Source(draw_stop_offer),
    }
    subjects = {
        "forfeit": Subject(draw_forfeit, Line.TABLES),
        "other-topic": Subject(draw_other_topic),
        "rematch": Subject(draw_rematch),
        "lobby-news": Subject(draw_lobby_news),
        "export": Subject(draw_export),
        "review": Subject(draw_review),
        "review-picture": Subject(draw_review, Line.HEAVY),
        "review-failed": Subject(lambda recipient, notice: Screen(recipient.t("review-failed"))),
    }
    table_styles = {"friendly": TableStyle()}
    app_verbs = (
        *("open", "add", "remove", "ruleset", "level", "pace", "friendly", "start", "ready", "unjoin", "panel"),
        *("hint", "rules", "leave", "quit", "stay", "stop", "stop-now", "stop-not", "stop-yes", "stop-no"),
        *("rematch", "next-level", "export", "replay", "analyse", "try"),
    )

    def app_starts(self, context: Context, game: str) -> list[Start]:
        return [Start(game, "computers", data=ChoiceButton(verb="open", value=game).pack())]

    def inline_offers(self, query: str, t: Texts) -> list[Offer]:
        return offers(query, t)
