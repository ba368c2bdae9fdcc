import pytest
from aiogram.exceptions import TelegramBadRequest
from aiogram.types import BotCommand, BotCommandScopeAllChatAdministrators, BotCommandScopeAllPrivateChats

from bot.sandbox.profile import description_for, menu_for


def commands(name):
    return [BotCommand(command=name, description="Text")]


async def test_a_user_sees_the_narrowest_menu_in_their_language(tg, bot, ann, boris, group):
    def seen():
        places = [(ann, group), (boris, group), (boris, tg.dm(boris))]
        return [menu_for(tg, user, chat)[0]["command"] for user, chat in places]

    await bot.set_my_commands(commands("any"))
    await bot.set_my_commands(commands("russian"), language_code="ru")
    await bot.set_my_commands(commands("admin"), BotCommandScopeAllChatAdministrators())
    await bot.set_my_commands(commands("dm"), BotCommandScopeAllPrivateChats())
    assert seen() == ["admin", "russian", "dm"]
    assert [entry.command for entry in await bot.get_my_commands(language_code="ru")] == ["russian"]
    await bot.delete_my_commands(language_code="ru")
    assert seen() == ["admin", "any", "dm"]
    with pytest.raises(TelegramBadRequest, match="BOT_COMMAND_INVALID"):
        await bot.set_my_commands(commands("игра"))


async def test_descriptions(tg, bot, ann, boris):
    await bot.set_my_description("Games")
    await bot.set_my_description("Игры", "ru")
    assert [description_for(tg, user) for user in (ann, boris)] == ["Games", "Игры"]
    await bot.set_my_short_description("x" * 120)
    with pytest.raises(TelegramBadRequest, match="too long"):
        await bot.set_my_short_description("y" * 121)
    assert (await bot.get_my_short_description()).short_description == "x" * 120
    assert (await bot.get_my_description("ru")).description == "Игры"
