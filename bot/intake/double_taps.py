"""Tells the second half of a double tap, which lands on whatever the first has brought under the finger."""

from typing import Any, NamedTuple

from bot.actions.context import Flag

SECONDS = 1  # nobody reads a new menu and chooses from it sooner
_MOST_REMEMBERED = 10_000


class _Place(NamedTuple):
    message_id: int
    from_top: int
    from_bottom: int
    left: float
    right: float

    def is_where(self, earlier: "_Place") -> bool:
        """Whether a finger could hit both. An edit keeps either end of a message still, and a new one pushes it up."""
        same_top = self.message_id == earlier.message_id and self.from_top == earlier.from_top
        same_bottom = self.message_id >= earlier.message_id and self.from_bottom == earlier.from_bottom
        return (same_top or same_bottom) and self.left < earlier.right and earlier.left < self.right


class _Tap(NamedTuple):
    at: float
    data: str
    place: _Place
    opens_panel: bool = False


class DoubleTaps:
    def __init__(self) -> None:
        self._last: dict[tuple[int, int], _Tap] = {}

    def is_double(self, query: dict[str, Any], flags: Flag, now: float) -> bool:
        """Notes a tap on a button with these flags, and says whether it is to be refused."""
        if Flag.IN_MENU in flags:
            return self._is_second(query, now) and Flag.ONLY_ASKS not in flags
        if Flag.OPENS_PANEL in flags:
            self._note_list(query, now)
        return Flag.MOVES in flags and self._follows_a_list(query, now)

    def _is_second(self, query: dict[str, Any], now: float) -> bool:
        """Notes a tap in a menu, and says whether it is a second half. The same button twice may be meant."""
        message, data = query["message"], query["data"]
        if (place := _place_of(data, message)) is None:
            return False
        finger = query["from"]["id"], message["chat"]["id"]
        last = self._last.get(finger)
        if last and now - last.at < SECONDS and data != last.data and place.is_where(last.place):
            return True
        self._note(finger, _Tap(now, data, place))
        return False

    def _note_list(self, query: dict[str, Any], now: float) -> None:
        """Notes a tap that opens a panel, whose cards no layout can keep from under the finger."""
        if (message := query.get("message")) and (place := _place_of(query["data"], message)):
            self._note((query["from"]["id"], message["chat"]["id"]), _Tap(now, query["data"], place, opens_panel=True))

    def _follows_a_list(self, query: dict[str, Any], now: float) -> bool:
        """Whether a move comes just after such a tap. Moves are never noted, so quick ones all count."""
        message = query.get("message")
        last = message and self._last.get((query["from"]["id"], message["chat"]["id"]))
        if not (message and last and now - last.at < SECONDS and last.opens_panel):
            return False
        return (place := _place_of(query["data"], message)) is not None and place.is_where(last.place)

    def _note(self, finger: tuple[int, int], tap: _Tap) -> None:
        if len(self._last) >= _MOST_REMEMBERED:
            self._last = {other: each for other, each in self._last.items() if tap.at - each.at < SECONDS}
        self._last[finger] = tap


def _place_of(data: str, message: dict[str, Any]) -> _Place | None:
    rows = message.get("reply_markup", {}).get("inline_keyboard", [])
    for top, row in enumerate(rows):
        for column, button in enumerate(row):
            if button.get("callback_data") == data:
                return _Place(message["message_id"], top, len(rows) - top, column / len(row), (column + 1) / len(row))
    return None
