"""The Bot API methods for the bot's command menus, menu button and descriptions, and what a user sees of them."""

import re

from bot.sandbox.errors import bad_request
from bot.sandbox.keyboards import parse_app
from bot.sandbox.model import ADMIN, Button, Chat, Json, User
from bot.sandbox.params import Params
from bot.sandbox.world import World

_GLOBAL_SCOPES = ("default", "all_private_chats", "all_group_chats", "all_chat_administrators")


def set_my_commands(world: World, params: Params) -> bool:
    commands = params.objects("commands", "BotCommand")
    if len(commands) > 100:
        raise bad_request("BOT_COMMANDS_TOO_MUCH")
    menu = [{name: str(command.get(name, "")) for name in ("command", "description")} for command in commands]
    for entry in menu:
        entry["command"] = entry["command"].removeprefix("/")
        if not re.fullmatch(r"[a-z0-9_]{1,32}", entry["command"]):
            raise bad_request("BOT_COMMAND_INVALID")
        if not 0 < len(entry["description"].strip()) <= 256:
            raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
    world.menus[_menu_key(world, params)] = menu
    world.changed()
    return True


def get_my_commands(world: World, params: Params) -> list[dict[str, str]]:
    return world.menus.get(_menu_key(world, params), [])


def delete_my_commands(world: World, params: Params) -> bool:
    world.menus.pop(_menu_key(world, params), None)
    world.changed()
    return True


def set_chat_menu_button(world: World, params: Params) -> bool:
    user_id, fields = _menu_owner(world, params), Params.of(params.object("menu_button"))
    match fields.text("type") or "default":
        case "default":
            world.menu_buttons.pop(user_id, None)
        case "commands":
            world.menu_buttons[user_id] = Button("")
        case "web_app":
            if not fields.text("text").strip():
                raise bad_request("menu button text must be non-empty")
            app = parse_app(fields.object("web_app"), "menu button")
            world.menu_buttons[user_id] = Button(fields.text("text"), app=app)
        case _:
            raise bad_request("can't parse menu button: MenuButton has unsupported type")
    world.changed()
    return True


def get_chat_menu_button(world: World, params: Params) -> Json:
    button = world.menu_buttons.get(user_id := _menu_owner(world, params))
    if button and button.app:
        return {"type": "web_app", "text": button.text, "web_app": {"url": button.app}}
    return {"type": "default" if user_id and not button else "commands"}


def set_description(world: World, name: str, limit: int, params: Params) -> bool:
    if len(params.text(name)) > limit:
        raise bad_request(f"{name.replace('_', ' ')} is too long")
    world.descriptions[f"{name}|{_language(params)}"] = params.text(name)
    world.changed()
    return True


def get_description(world: World, name: str, params: Params) -> dict[str, str]:
    return {name: world.descriptions.get(f"{name}|{_language(params)}", "")}


def menu_for(world: World, user: User, chat: Chat) -> list[dict[str, str]]:
    """Returns the menu that a user sees in a chat: the narrowest scope's, in their language if possible."""
    scopes = [f"chat {chat.id}", "all_chat_administrators"] if chat.status(user) in ADMIN else [f"chat {chat.id}"]
    scopes += ["all_private_chats" if chat.kind == "private" else "all_group_chats", "default"]
    keys = (key for scope in scopes for key in _keys_for(user, scope))
    return next(filter(None, map(world.menus.get, keys)), [])


def menu_button_for(world: World, user: User) -> Button | None:
    """Returns the menu button of a user's private chat, if it opens an app. Before Start there is none."""
    button = world.menu_buttons.get(user.id) or world.menu_buttons.get(0)
    return button if button and button.app and world.dm(user).status(world.bot) == "member" else None


def description_for(world: World, user: User) -> str:
    return next(filter(None, map(world.descriptions.get, _keys_for(user, "description"))), "")


def _menu_owner(world: World, params: Params) -> int:
    if params.text("chat_id") and params.number("chat_id") not in world.users:
        raise bad_request("invalid chat_id specified")
    return params.number("chat_id")


def _keys_for(user: User, name: str) -> tuple[str, str]:
    return f"{name}|{(user.language_code or '')[:2]}", f"{name}|"


def _language(params: Params) -> str:
    if not re.fullmatch(r"([a-z]{2})?", language := params.text("language_code")):
        raise bad_request("invalid language code specified")
    return language


def _menu_key(world: World, params: Params) -> str:
    scope = params.object("scope")
    name = scope.get("type", "default")
    if name == "chat":
        if (chat_id := Params.of(scope).number("chat_id")) not in world.chats:
            raise bad_request("chat not found")
        name = f"chat {chat_id}"
    elif name not in _GLOBAL_SCOPES:
        raise bad_request("can't parse BotCommandScope: Unsupported type specified")
    return f"{name}|{_language(params)}"
