"""Inline queries. They change nothing, so they need no handler and leave no receipt."""

import logging

from aiogram import Bot
from aiogram.types import InlineQuery
from pydantic_core import to_json

from bot.async_store import AsyncStore
from bot.config import Tuning
from bot.delivery.methods import AnswerInlineQuery
from bot.delivery.telegram import TELEGRAM_ERRORS, keyboard_of
from bot.features import bot_features
from bot.intake.access import Members
from bot.intake.decoding import Json
from bot.intake.offers import marked
from bot.locales import language_of, texts
from bot.screens.direction import directed
from bot.screens.parts import Offer
from bot.session import cause_of
from engine.people.bans import Ban, is_banned
from engine.people.model import User
from engine.store import keys

log = logging.getLogger(__name__)


async def answer_query(bot: Bot, store: AsyncStore, members: Members, tuning: Tuning, query: InlineQuery) -> None:
    """Answers an inline query. It is not tried again, as the app asks anew with every letter."""
    user_id = query.from_user.id
    likely = [keys.document(model.kind, user_id) for model in (User, Ban)]
    user, banned = await store.transact(lambda tx: (tx.get(User, user_id), is_banned(tx, user_id)), likely)
    membership = "banned" if banned and user_id not in tuning.owners else await members.ask(user_id)
    membership = "unconfirmed" if membership == "playing" else membership
    t = texts((user and user.chosen_language) or language_of(query.from_user.language_code or ""))
    if membership == "member":
        offered = (offer for feature in bot_features() for offer in feature.inline_offers(query.query, t))
        results = to_json([_article(offer) for offer in offered]).decode()
        # From a cache, one token would be posted in several chats.
        answer = AnswerInlineQuery(inline_query_id=query.id, results=results, cache_time=0)
    else:
        line = to_json({"text": t(f"query-{membership}"), "start_parameter": "inline"}).decode()
        answer = AnswerInlineQuery(inline_query_id=query.id, results="[]", button=line, cache_time=0)
    try:
        await bot(answer)
    except TELEGRAM_ERRORS as error:
        log.info("An inline query went unanswered", extra={"error": cause_of(error)})


def _article(offer: Offer) -> Json:
    return {
        "type": "article",
        "id": offer.id,
        "title": directed(offer.title),
        "description": directed(offer.description),
        "input_message_content": {"message_text": directed(offer.screen.text, is_html=True), "parse_mode": "HTML"},
        "reply_markup": keyboard_of(marked(offer.screen)),
    }
