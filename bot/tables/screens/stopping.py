"""The questions before a game is stopped."""

from bot.games import game_title
from bot.locales import Texts
from bot.screens.parts import Screen, button, lines, paragraphs
from bot.tables.buttons import StopButton
from bot.tables.screens.menu import titled
from bot.tables.screens.parts import called, name_at, table_button
from engine.tables import TableView
from engine.tables.model import StopOffer


def stop_question(view: TableView, chat_title: str, t: Texts) -> Screen:
    """Asks someone who needs nobody's agreement. No is at the bottom, so a double tap lands on it."""
    people = ", ".join(name_at(view, number, t) for number in view.people)
    yes, no = table_button(view, t("button-stop-now"), "stop-now", "danger"), t("button-leave-no")
    text = lines(f"{titled(view, chat_title, t)}: {people}", t("stop-question"), _cost(view, t))
    return Screen(text, [[yes], [table_button(view, no, "stop-not")]])


def stop_outcome(game: str, outcome: str, t: Texts) -> Screen:
    return Screen(lines(f"<b>{game_title(game, t)}</b>", t(f"stop-{outcome}")))


def offer_screen(view: TableView, offer: StopOffer, reader: int | None, chat_title: str, t: Texts) -> Screen:
    """An offer to stop, for a whole group or for the seat `reader`. It has only the buttons that they can use."""
    title, asker = titled(view, chat_title, t), called(view, offer.seat, t)
    if offer.outcome:
        by = name_at(view, offer.seat if offer.declined_by is None else offer.declined_by, t)
        return Screen(lines(title, t(f"stop-offer-{offer.outcome}", asker=asker, name=by)))
    staying = [number for number, each in enumerate(view.players) if each.user_id and each.presence == "here"]
    awaited = [number for number in staying if number not in offer.agreed]
    unasked = [] if offer.on_board else [each for each in awaited if each not in (*offer.in_private, *offer.on_page)]
    text = paragraphs(
        lines(title, t("stop-offer", name=asker, others=", ".join(called(view, number, t) for number in awaited))),
        t("stop-offer-unasked", names=", ".join(name_at(view, number, t) for number in unasked)) if unasked else None,
        lines(_cost(view, t), t("stop-offer-terms")),
    )
    yes = button(t("button-stop-agree"), StopButton(verb="stop-yes", table_id=view.id, count=offer.count), "success")
    label = t("button-stop-withdraw" if reader in offer.agreed else "button-leave-no")
    no = button(label, StopButton(verb="stop-no", table_id=view.id, count=offer.count))
    return Screen(text, [[no]] if reader in offer.agreed else [[yes], [no]])


def _cost(view: TableView, t: Texts) -> str:
    out = [name_at(view, number, t) for number, each in enumerate(view.players) if each.presence != "here"]
    return t("stop-cost-forfeits", names=", ".join(out)) if out else t("stop-cost")
