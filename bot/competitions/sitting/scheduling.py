"""From a typed command to a draft, and from a finished draft to a plan."""

import html
from datetime import UTC, datetime

from bot.actions.context import Context
from bot.competitions.handlers.finding import plan_here
from bot.competitions.handlers.wizard import go_on
from bot.games import NAME_PATTERNS, games_named
from bot.screens.wording import quoted_word
from engine.competitions.calendar.other_languages import UNDERSTOOD
from engine.competitions.calendar.phrases import parse_request
from engine.competitions.calendar.recurrence import Recurrence
from engine.competitions.draft import Draft
from engine.competitions.model import Clocks, Plan
from engine.competitions.sitting.model import Sitting
from engine.competitions.storing import open_in
from engine.document import new_id
from engine.games import Refusal


def take_phrase(context: Context, draft: Draft, text: str) -> None:
    """Fills a draft with the game, the tables and the time that were typed."""
    request = parse_request(text, NAME_PATTERNS)
    draft.tables = request.tables
    if request.when is not None:
        draft.phrase, draft.said_at = text, context.now - context.request.age
    if request.game is not None:
        draft.choices["game"] = request.game


def languages_here(context: Context) -> set[str]:
    """Those in which the sender may have typed."""
    return {context.t.language, context.chat_t.language}


def offer_buttons(context: Context, draft: Draft, text: str, refusal: Refusal, reason: str = "word-unclear") -> None:
    """Opens the wizard for words that may be of a language in which times cannot be typed. Refuses all else."""
    if refusal.reason != "word-unclear":
        raise refusal
    if languages_here(context) <= UNDERSTOOD:
        raise Refusal(reason, word=refusal.facts["word"])
    if len(games := games_named(text)) == 1:
        draft.choices["game"] = games[0]
    problem = context.chat_t("wizard-word-unclear", word=quoted_word(refusal))
    go_on(context, draft, html.escape(problem, quote=False))


def check_is_new(context: Context, model: type[Sitting], draft: Draft, recurrence: Recurrence) -> None:
    now = datetime.fromtimestamp(context.now, UTC)
    for other in open_in(context.tx, model, context.chat.id):
        is_twin = other.id != draft.moves and other.plan.game == draft.choices["game"]
        if is_twin and recurrence.is_like(other.plan.recurrence, now):
            raise Refusal("event-exists")


def plan_of(context: Context, draft: Draft, recurrence: Recurrence) -> Plan:
    tuning, game = context.tuning, draft.choices["game"]
    turn, cap = tuning.tournament_clocks(game)
    clocks = Clocks(
        announce=tuning.announce_seconds,
        check_in=tuning.check_in_seconds,
        short_check_in=tuning.short_check_in_seconds,
        pause=tuning.round_pause_seconds,
        turn=turn,
        cap=cap,
    )
    plan = plan_here(context, game, clocks, recurrence)
    plan.name, plan.tables, plan.season_id = draft.name, draft.tables, new_id()
    plan.minutes = draft.length
    return plan
