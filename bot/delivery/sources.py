"""Finding what draws a screen or a notice, among the features."""

from functools import cache

from pydantic import TypeAdapter

from bot.delivery.drawing import Drawing, Line, Recipient, Source, Subject
from bot.features import bot_features
from bot.screens.parts import Screen
from engine.store.effects import DELETION, Notice, ScreenId
from engine.store.transaction import Transaction

_SCREEN = TypeAdapter(Screen)


@cache
def sources() -> dict[str, Source]:
    """What draws each `ScreenId.kind`."""
    own = {kind: source for feature in bot_features() for kind, source in feature.sources.items()}
    return own | {"notice": Source(_notice, _line_of_notice, Notice)}


def line_of(tx: Transaction, screen: ScreenId) -> Line:
    line = Line.TABLES if screen.kind == DELETION else sources()[screen.kind].line
    return line if isinstance(line, Line) else line(tx, screen.ref)


@cache
def _subjects() -> dict[str, Subject]:
    return {
        "screen": Subject(lambda recipient, notice: _SCREEN.validate_python(notice.data)),
        "topic-gone": Subject(lambda recipient, notice: Screen(recipient.t("topic-gone"))),
        **{name: subject for feature in bot_features() for name, subject in feature.subjects.items()},
    }


def _line_of_notice(tx: Transaction, notice_id: str) -> Line:
    subject = _subjects().get(notice.subject) if (notice := tx.get(Notice, notice_id)) else None
    return subject.line if subject else Line.NOTICES


def _notice(recipient: Recipient, notice_id: str) -> Drawing | None:
    """Draws a notice. Most are worded only now, so that no waiting message holds a copy of anyone's name."""
    if (waiting := recipient.tx.get(Notice, notice_id)) is None:
        return None

    def forget(tx: Transaction) -> None:
        # A newer notice may have taken its place meanwhile.
        if tx.get(Notice, waiting.id) == waiting:
            tx.delete(Notice, waiting.id)

    return Drawing(
        lambda: _subjects()[waiting.subject].draw(recipient, waiting),
        waiting.thread_id,
        final=True,
        replaces=waiting.replaces,
        on_shown=forget,
        on_given_up=forget,
    )
