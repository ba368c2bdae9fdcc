"""The sandbox's world in a file, so that games go on after a restart."""

import os
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from bot.sandbox.model import Button, Chat, User
from bot.sandbox.updates import Update
from bot.sandbox.world import World


class _Saved(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    format: Literal[1] = 1
    bot_id: int
    users: dict[int, User]
    chats: dict[int, Chat]
    menus: dict[str, list[dict[str, str]]]
    descriptions: dict[str, str]
    menu_buttons: dict[int, Button] = {}
    main_app: str | None = None
    pending: list[Update]


def save(world: World, path: Path) -> None:
    saved = _Saved(
        bot_id=world.bot.id,
        users=world.users,
        chats=world.chats,
        menus=world.menus,
        descriptions=world.descriptions,
        menu_buttons=world.menu_buttons,
        main_app=world.main_app,
        pending=list(world.updates.pending.values()),
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.new")
    with draft.open("wb") as file:
        draft.chmod(0o600)  # it holds every private chat, and so the hands
        file.write(saved.model_dump_json().encode())
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def load(world: World, path: Path) -> None:
    try:
        saved = _Saved.model_validate_json(path.read_bytes())
    except ValidationError:
        raise ValueError(
            f"{path} is damaged or from a newer version. Move it away to start with empty chats."
        ) from None
    if saved.bot_id != world.bot.id:
        raise ValueError(
            f"{path} belongs to another bot. Use a token that starts with {saved.bot_id}, or another file."
        )
    world.users, world.chats = saved.users, saved.chats
    world.menus, world.descriptions = saved.menus, saved.descriptions
    world.menu_buttons, world.main_app = saved.menu_buttons, saved.main_app
    world.updates.pending.update((update.id, update) for update in saved.pending)
    # Ids go on from the clock, since a killed run may have handed out more of them than it saved.
    world.updates.next_id = max([world.updates.next_id, *(update.id + 1 for update in saved.pending)])
    for chat in world.chats.values():
        chat.last_message_id = max(chat.last_message_id, world.first_id)
