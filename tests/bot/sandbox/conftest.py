import pytest
from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer

from bot.sandbox.server import Sandbox


@pytest.fixture
async def tg():
    async with Sandbox(flood=None) as sandbox:
        sandbox.updates.short_polls = None  # or each look at an empty queue would take 3 s
        yield sandbox


@pytest.fixture
async def bot(tg):
    session = AiohttpSession(api=TelegramAPIServer.from_base(tg.url))
    yield Bot(tg.token, session, DefaultBotProperties(parse_mode="HTML"))
    await session.close()


@pytest.fixture
def ann(tg):
    return tg.user("Ann", started=True)


@pytest.fixture
def boris(tg):
    return tg.user("Борис", "ru")


@pytest.fixture
def group(tg, ann, boris):
    return tg.group("Family", [ann, boris], admins=[ann])


@pytest.fixture
def news(bot):
    """Fetches and confirms the waiting updates, decoded by aiogram."""

    async def fetch(**options):
        updates = []
        while batch := await bot.get_updates(updates[-1].update_id + 1 if updates else None, **options):
            updates += batch
        return updates

    return fetch
