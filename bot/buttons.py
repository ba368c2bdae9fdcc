"""The base of every button's and deep link's data. Each feature has its own in its `buttons.py`."""

from typing import Annotated, Any, Literal, Self

from aiogram.filters import CommandObject, CommandStart
from aiogram.filters.callback_data import CallbackData, CallbackQueryFilter
from aiogram.types import CallbackQuery, Message
from pydantic import Field

from engine.games import GAMES

# Anyone can send any data, so each field is bounded.
Word = Annotated[str, Field(pattern=r"^[A-Za-z0-9_+/-]{1,48}$")]
GameName = Annotated[str, Field(pattern=f"^({'|'.join(GAMES)})$")]
Number = Annotated[int, Field(gt=-(10**16), lt=10**16)]


class _VerbFilter(CallbackQueryFilter):
    """Looks at the verb before it unpacks the data, as a tap passes dozens of filters on the way to its handler."""

    def __init__(self, data_type: type[CallbackData], verbs: tuple[str, ...]) -> None:
        super().__init__(callback_data=data_type)
        self.verbs = verbs

    async def __call__(self, query: CallbackQuery) -> Literal[False] | dict[str, Any]:
        return (query.data or "").partition(":")[0] in self.verbs and await super().__call__(query)


class ButtonData(CallbackData, prefix=""):
    """A button's data. The verb stands where aiogram has a prefix, so one class serves several verbs."""

    verb: str

    def __init_subclass__(cls) -> None:
        super().__init_subclass__(prefix="")

    def pack(self) -> str:
        """Quicker than aiogram's, which checks each value again. No field's type admits a colon."""
        return ":".join(map(str, vars(self).values()))

    @classmethod
    def unpack(cls, value: str) -> Self:
        if not value.partition(":")[0]:
            raise ValueError("no verb")  # aiogram would put in the default one
        return super().unpack(f":{value}")

    @classmethod
    def read(cls, value: str) -> Self | None:
        try:
            return cls.unpack(value)
        except (TypeError, ValueError):
            return None

    @classmethod
    def does(cls, *verbs: str) -> CallbackQueryFilter:
        return _VerbFilter(cls, verbs)

    @classmethod
    def link(cls, verb: str) -> tuple[Any, ...]:
        """The filters for the same data as a deep link, which opens the private chat."""

        async def matches(message: Message, command: CommandObject) -> dict[str, Any] | None:
            data = cls.read((command.args or "").replace("_", ":"))
            return {"callback_data": data} if data and data.verb == verb and message.chat.id > 0 else None

        return CommandStart(), matches
