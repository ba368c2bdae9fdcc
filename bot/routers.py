"""How handlers say what kind of action they are."""

from aiogram import Router

from bot.actions.context import Flag


class MenuRouter(Router):
    """For handlers whose buttons give way to others in the same message, which a double tap would then hit."""


def flagged(flags: Flag) -> dict[str, Flag]:
    """For the `flags` of a router's decorator."""
    return {"flags": flags}
