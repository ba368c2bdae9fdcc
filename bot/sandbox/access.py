"""Which chats the bot may look into and write in."""

from bot.sandbox.errors import bad_request, forbidden
from bot.sandbox.model import Chat
from bot.sandbox.params import Params
from bot.sandbox.world import World


def known_chat(world: World, params: Params) -> Chat:
    """Returns the chat that a request names. Refuses a group that the bot is not in."""
    if not params.text("chat_id"):
        raise bad_request("chat_id is empty")
    if not (chat := world.chats.get(params.number("chat_id"))):
        raise bad_request("chat not found")
    if chat.kind != "private":
        kind = "group" if chat.kind == "group" else "supergroup"
        if chat.status(world.bot) == "kicked":
            raise forbidden(f"bot was kicked from the {kind} chat")
        if chat.status(world.bot) == "left":
            raise forbidden(f"bot is not a member of the {kind} chat")
    return chat


def current_chat(world: World, params: Params) -> Chat:
    """Like `known_chat`, but also refuses a group that has become a supergroup."""
    chat = known_chat(world, params)
    if chat.migrated_to:
        raise bad_request("group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.migrated_to)
    return chat


def check_writable(world: World, chat: Chat, when_muted: str) -> None:
    match chat.status(world.bot):
        case "kicked":
            raise forbidden("bot was blocked by the user")
        case "left":
            raise forbidden("bot can't initiate conversation with a user")
        case "restricted":
            raise bad_request(when_muted)
