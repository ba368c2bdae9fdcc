"""Jungo on the board and in the DM."""

from collections.abc import Sequence

from bot.games.jungo.hand import Panel
from bot.games.jungo.lesson import LESSON as LESSON
from bot.games.jungo.picks import PanelState
from bot.games.jungo.touches import touch as touch
from bot.games.jungo.wording import combination_text, compact, faces, hand_text, marked, named, unclear_plays
from bot.locales import Texts
from bot.screens.direction import directed
from bot.screens.parts import ANSWER_LENGTH, Answer, Button, Keyboard, lines
from bot.tables.screens.parts import is_awaited_person, name_at, roll_call, shortcut_button, table_button
from engine.games.jungo.cards import place_beside_matches, plays_among, with_card
from engine.games.jungo.views import JungoView, TurnView
from engine.tables import TableView

ICON = "🐒"
_INDENT = "\u00a0" * 6
_NEAREST = 9  # characters
_UNBROKEN = str.maketrans({" ": "\u00a0", "…": "…\u2060", "|": "|\u2060"})


def progress(view: TableView, t: Texts) -> str:
    parts = [t("jungo-turn", turn=view.turn + 1), t("jungo-deck", count=view.cards["deck"] if view.cards else 0)]
    return " · ".join([*parts, t("jungo-box-rules")] if view.rules == "box" else parts)


def recount(view: TableView, cards: JungoView, t: Texts) -> str | None:
    """Lists a full circle of turns, so that everyone sees all that has happened since their own."""
    turns = [_logged(view, entry, t) for entry in cards["log"][-max(3, len(view.players)) :]]
    return f"<blockquote>{lines(*turns)}</blockquote>" if turns else None


def table_top(view: TableView, cards: JungoView, t: Texts) -> str:
    players = [
        f"{'👉' if number in view.awaited else '▫️'} {roll_call(view, number, t)} · {t('jungo-cards', count=size)}"
        + (f" · {t('jungo-known', cards=faces(known), count=len(known))}" if known else "")
        for number, (size, known) in enumerate(zip(cards["hand_sizes"], cards["known"], strict=True))
    ]
    return lines(*players)


def prompt(view: TableView, cards: JungoView, t: Texts) -> str | None:
    mover, step = cards["mover"], cards["step"]
    name, lying = name_at(view, mover, t), _lying(view, cards, t)
    if view.own is None and is_awaited_person(view, mover):
        facts = {"name": name, "cards": faces(cards["beaten"]), "rules": view.rules}
        return lines(t(f"jungo-board-{step}", **facts), lying)
    if view.own is None or not view.own.legal:
        return lines(t("jungo-thinking", name=name), lying)
    state, pending = PanelState.of(view, cards), cards["pending"]
    if state.mode == "turn":
        return lines(t("jungo-panel-turn" if state.plays else "jungo-panel-must-draw"), lying)
    if state.mode == "picking":
        return lines(t(f"jungo-panel-picking-{step}", card=faces(pending)), lying)
    if state.mode == "beaten":
        return t("jungo-panel-beaten", cards=faces(pending))
    if step == "drawn":
        call = lines(t("jungo-panel-may-call"), lying) if state.plays else None
        return lines(t("jungo-panel-drawn", card=faces(pending)), call)
    return t("jungo-panel-taken", cards=faces(pending), card=faces(pending[:1]), count=len(pending))


def keyboard(view: TableView, cards: JungoView, t: Texts) -> Keyboard:
    """Returns a panel's hand, or the board's buttons. Those serve every step, so no step waits for an edit."""
    if view.own is not None:
        return Panel(view, PanelState.of(view, cards), t).keyboard()
    return [
        [shortcut_button(view, value, value) for value in "12345678"],
        [shortcut_button(view, t(f"jungo-{action}"), action) for action in ("draw", "take", "discard")],
        [table_button(view, t("jungo-peek"), "peek", "primary")],
    ]


def corner(view: TableView, cards: JungoView, t: Texts) -> list[Button]:
    return Panel(view, PanelState.of(view, cards), t).corner()


def suggested_moves(cards: JungoView) -> list[str]:
    """Returns a place for each card that is drawn, taken or can be taken."""
    hand, moves = tuple(cards["hand"]), []
    for card in cards["pending"]:
        moves.append(f"place {(position := place_beside_matches(hand, card))}")
        hand = with_card(hand, position, card)
    return moves


def result(cards: JungoView, number: int, t: Texts) -> str:
    left, hand = t("jungo-cards-left", count=cards["hand_sizes"][number]), cards.get("hand")
    return f"{left}:\n{_INDENT}{compact(hand)}" if hand else left


def answer(view: TableView, cards: JungoView, moves: list[str], t: Texts, on_board: bool) -> Answer:
    """Says what a tap did. On the board it adds what is left to decide and the hand, as the board shows neither."""
    pending, hand = faces(cards["pending"]), cards["hand"]
    if not hand:
        return Answer(t("jungo-answer-won"))
    done = _done(cards, moves, t) if moves else None
    if done and not on_board:
        return Answer(done)
    assert view.own is not None
    step = "may-call" if cards["step"] == "drawn" and plays_among(view.own.legal) else cards["step"]
    asked = t(f"jungo-answer-{step}", cards=named(cards["pending"], t), rules=view.rules) if pending else None
    first = lines(None if asked and cards["step"] == "drawn" else done, asked)
    shown = lines(
        t("jungo-answer-hand", cards=hand_text(hand)),
        *(t("jungo-answer-plays", value=value, cards=run) for value, run in unclear_plays(hand).items() if not moves),
    )
    legend = t("jungo-answer-brackets") if "[" in shown and not (moves or pending) else None
    for text in (lines(first, shown, legend), lines(first, shown), lines(first, faces(hand))):
        if len(directed(text)) <= ANSWER_LENGTH:
            return Answer(text, alert=on_board and bool(pending))
    return Answer(lines(faces(hand), pending and f"+ {pending}"), alert=on_board)


def _done(cards: JungoView, moves: list[str], t: Texts) -> str:
    """Words the moves of one tap, from the view after them."""
    turn, verb, hand = cards["log"][-1], moves[0].split()[0], cards["hand"]
    if verb in ("play", "jungo"):
        return t("jungo-said-play", cards=combination_text(turn["cards"], turn["value"] or 0, t))
    if turn["action"] == "pass":
        return t("jungo-said-pass")
    if verb in ("take", "discard"):
        return t(f"jungo-said-{verb}", cards=named(turn["settled_cards"], t))
    if moves == ["draw"]:
        return t("jungo-said-draw", cards=named(cards["pending"], t))
    if verb == "place" and len(moves) > 1:
        return t("jungo-said-placed-all")
    return t(f"jungo-said-{verb}", cards=named([hand[int(moves[-1].split()[1])]], t))


def move_in_words(move: str, cards: JungoView, t: Texts) -> str:
    """Describes a move, and marks its cards or its place in the hand."""
    verb, *words = move.split()
    numbers, hand, pending = list(map(int, words)), cards["hand"], cards["pending"]
    if verb == "place":
        at = numbers[0]
        return f"{t('move-place', card=faces(pending[:1]))}{_where(with_card(hand, at, pending[0]), at, 1, t)}"
    if verb in ("play", "jungo"):
        start, count, value = numbers
        said = t(f"move-{verb}", cards=combination_text(hand[start : start + count] + pending, value, t))
        return f"{said}{_where(hand, start, count, t)}" if count else said
    return t(f"move-{verb}", cards=named(pending, t))


def _where(hand: Sequence[str], start: int, count: int, t: Texts) -> str:
    """Where cards are in a hand. The app draws the hand too, so there the nearest cards will do, or none."""
    if not t.in_app:
        return f" ({marked(hand, start, count)})"
    nearest = marked(hand, start, count, _NEAREST).translate(_UNBROKEN)
    return "" if nearest[0] + nearest[-1] == "[]" else f" ({nearest})"


def situation(cards: JungoView, number: int, t: Texts) -> str:
    to_beat = cards["table"] and cards["step"] in ("turn", "drawn")
    return lines(
        t("situation-jungo", cards=faces(cards["hand"])),
        t("situation-jungo-table", cards=_table_text(cards, t)) if to_beat else None,
    )


def _lying(view: TableView, cards: JungoView, t: Texts) -> str | None:
    """Describes the combination on the table, unless this turn has already beaten it."""
    if cards["step"] in ("beaten", "taken") and (view.own is None or view.own.legal):
        return None
    if cards["table"] is None:
        return t("jungo-empty-table")
    return t("jungo-on-table", cards=_table_text(cards, t))


def _table_text(cards: JungoView, t: Texts) -> str:
    return combination_text(table["cards"], table["value"], t) if (table := cards["table"]) else ""


def _logged(view: TableView, entry: TurnView, t: Texts) -> str:
    laid = combination_text(entry["cards"], entry["value"] or 0, t) if entry["cards"] else ""
    line = t(f"jungo-log-{entry['action']}", name=name_at(view, entry["seat"], t), cards=laid)
    if entry["settled"]:
        line += ", " + t(f"jungo-log-{entry['settled']}", cards=named(entry["settled_cards"], t))
    return line
