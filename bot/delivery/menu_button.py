"""The button beside the text field of a private chat, which opens the app if there is one."""

from aiogram import Bot
from aiogram.types import MenuButtonCommands, MenuButtonWebApp, WebAppInfo

from bot.async_store import AsyncStore

_LABEL = "🃏"  # Telegram takes one label for all languages


async def publish_menu_button(bot: Bot, store: AsyncStore, app_url: str | None, remembered_seconds: int) -> None:
    """Follows a change of address. What the operator has done to the button since, such as naming it, stays."""
    receipt = f"menu-button:{bot.id}"
    earlier = (await store.transact(lambda tx: tx.receipt(receipt)) or b"").decode() or None
    if app_url == earlier:
        return
    shown = await bot.get_chat_menu_button()
    opens, label = (shown.web_app.url, shown.text) if isinstance(shown, MenuButtonWebApp) else (None, _LABEL)
    if opens not in (None, earlier, app_url):
        return
    if opens != app_url:
        wanted = MenuButtonWebApp(text=label, web_app=WebAppInfo(url=app_url)) if app_url else MenuButtonCommands()
        await bot.set_chat_menu_button(menu_button=wanted)
    await store.transact(lambda tx: tx.leave_receipt(receipt, app_url or "", remembered_seconds))
