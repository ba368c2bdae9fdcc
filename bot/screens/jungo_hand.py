"""A Jungo hand in words, and the DM's buttons for every legal move."""

from collections import Counter
from collections.abc import Sequence

from bot.locales import Texts
from bot.screens.parts import Button, Keyboard, button, in_rows
from engine.games import View
from engine.games.jungo_cards import VALUES, place_beside_matches, runs
from engine.tables.views import TableView

_PLAYS_PER_PAGE = 18
_PLACES_PER_PAGE = 32
_LONGEST_SPELLED_OUT = 4


def hand_text(hand: Sequence[str]) -> str:
    """Runs stand in brackets: `3 [5 5/6 5] 8`."""
    return "  ".join(run[0] if len(run) == 1 else f"[{' '.join(run)}]" for run in runs(hand))


def combination_text(cards: Sequence[str], value: int, t: Texts) -> str:
    spelled = " ".join(cards)
    return spelled if str(value) in cards else t("jungo-duals-as", cards=spelled, value=value)


def panel_keyboard(view: TableView, cards: View, t: Texts) -> Keyboard:
    assert view.own is not None
    legal, step = view.own.legal, cards["step"]
    if not legal:
        return []
    discard = [_exact(view, t("jungo-discard"), "discard")] if "discard" in legal else []
    if step == "beaten":
        take = button(t("jungo-take"), "quick", view.id, view.turn, "take", style="primary")
        return [[take, *discard], [_exact(view, t("jungo-take-by-hand"), "take")]]
    whole, partial = _plays(view, cards, t)
    if step == "turn":
        pages = [*_pages(whole, _PLAYS_PER_PAGE, 3), *_pages(partial, _PLAYS_PER_PAGE, 3)]
        more = t("jungo-part-of-run") if len(whole) <= _PLAYS_PER_PAGE else t("page-more")
        draw = [[_exact(view, t("jungo-draw"), "draw")]] if "draw" in legal else []
        return _turned(view, pages, more, t) + draw
    matched = any(set(VALUES[card]) & set(VALUES[cards["pending"][0]]) for card in cards["hand"])
    label = t("jungo-place-beside" if matched or len(cards["pending"]) > 1 else "jungo-place-at-end")
    beside = button(label, "quick", view.id, view.turn, "take", style="primary")
    pages = [*_pages(_places(view, cards), _PLACES_PER_PAGE, 4), *_pages(partial, _PLAYS_PER_PAGE, 2)]
    return [*in_rows(whole, 2), [beside, *discard], *_turned(view, pages, t("page-more"), t)]


def _exact(view: TableView, label: str, move: str, suggested: bool = False) -> Button:
    return button(label, "move", view.id, view.step, move.replace(" ", "-"), style="success" if suggested else None)


def _plays(view: TableView, cards: View, t: Texts) -> tuple[list[Button], list[Button]]:
    """Buttons for whole runs, and for parts of runs. Moves that come to the same thing share a button."""
    assert view.own is not None
    hand, drawn = cards["hand"], cards["pending"]
    distinct: dict[tuple[object, ...], tuple[str, int, str, bool]] = {}
    for move in view.own.legal:
        verb, *numbers = move.split()
        if verb not in ("play", "jungo"):
            continue
        start, count, value = map(int, numbers)
        laid, rest = hand[start : start + count] + drawn, hand[:start] + hand[start + count :]
        beside = hand[max(start - 1, 0) : start] + hand[start + count : start + count + 1] if count else []
        is_whole = not any(value in VALUES[card] for card in beside)
        label = combination_text(laid, value, t) if len(laid) <= _LONGEST_SPELLED_OUT else f"{value} × {len(laid)}"
        label = t("jungo-law", cards=label) if drawn else label
        distinct.setdefault((*laid, value, *rest), (label, start, move, is_whole))
    uses = Counter((label, is_whole) for label, _, _, is_whole in distinct.values())
    whole: list[Button] = []
    partial: list[Button] = []
    for label, start, move, is_whole in distinct.values():
        told_apart = t("jungo-at", cards=label, position=start + 1) if uses[label, is_whole] > 1 else label
        (whole if is_whole else partial).append(_exact(view, told_apart, move))
    return whole, partial


def _places(view: TableView, cards: View) -> list[Button]:
    hand = cards["hand"]
    best = place_beside_matches(hand, cards["pending"][0])
    return [
        _exact(view, " ".join([*hand[max(at - 1, 0) : at], "▼", *hand[at : at + 1]]), f"place {at}", at == best)
        for at in range(len(hand) + 1)
    ]


def _pages(buttons: list[Button], size: int, width: int) -> list[Keyboard]:
    return [in_rows(page, width) for page in in_rows(buttons, size)]


def _turned(view: TableView, pages: list[Keyboard], more: str, t: Texts) -> Keyboard:
    """The page that the player has turned to, and the way to its neighbours."""
    assert view.own is not None
    if not pages:
        return []
    page = min(view.own.page, len(pages) - 1)
    turning = [button(t("page-back"), "page", view.id, view.step, page - 1)] if page else []
    if page + 1 < len(pages):
        turning.append(button(t("page-more") if page else more, "page", view.id, view.step, page + 1))
    return [*pages[page], turning] if turning else pages[page]
