"""`/arena`, and a player's breaks. The rest of the handlers are those of every competition."""

from aiogram.filters import Command, CommandObject

from bot.actions.context import Context
from bot.competitions.arena.buttons import ArenaButton
from bot.competitions.handlers.finding import competition_here, own_number
from bot.competitions.handlers.wizard import go_on, new_draft
from bot.competitions.sitting.scheduling import languages_here, offer_buttons, take_phrase
from bot.games import NAME_PATTERNS
from bot.routers import MenuRouter
from bot.tables.handlers.panels import send_panel
from engine.competitions.arena.lengths import split_length
from engine.competitions.arena.model import USUAL_MINUTES, Arena
from engine.competitions.calendar.other_languages import as_meant
from engine.competitions.naming import split_name
from engine.competitions.storing import open_in, save_competition
from engine.games import Refusal
from engine.tables import Table

router = MenuRouter()


@router.message(Command("arena"))
def schedule_by_command(context: Context, command: CommandObject) -> None:
    """With a game and no time, it opens sign-up at once. With neither, it asks by buttons."""
    draft = new_draft(context, Arena.kind)
    draft.name, text = split_name(command.args or "", NAME_PATTERNS.values())
    try:
        minutes, rest = split_length(as_meant(text, languages_here(context)), NAME_PATTERNS)
        take_phrase(context, draft, rest)
    except Refusal as refusal:
        offer_buttons(context, draft, text, refusal, "arena-word-unclear")
        return
    if draft.tables == "duel":
        raise Refusal("arena-no-duels")
    game = draft.choices.get("game")
    draft.minutes = minutes or (USUAL_MINUTES if game or draft.phrase else 0)
    if game and not draft.phrase:
        context.require_recent()
        _refuse_a_twin(context, game, draft.name)
        draft.choices["days"] = "in10"
    go_on(context, draft)


def _refuse_a_twin(context: Context, game: str, name: str) -> None:
    """Two admins may both open tonight's arena, which would split its players."""
    for other in open_in(context.tx, Arena, context.chat.id):
        is_open = other.phase == "check-in" or (other.has_started and not other.is_closed)
        if is_open and (other.plan.game, other.plan.name) == (game, name):
            raise Refusal("arena-exists")


@router.callback_query(ArenaButton.does("abreak"))
def take_break(context: Context, callback_data: ArenaButton) -> str:
    arena = competition_here(context, Arena, callback_data.arena_id)
    arena.take_break(player := own_number(context, arena))
    # The way back must be at hand. The page has its own.
    if not context.request.in_app and context.user.id not in arena.reminded:
        arena.remind(context.user.id)
    save_competition(context.tx, arena)
    return context.t(f"answer-arena-{arena.state_of(player)}")


@router.callback_query(ArenaButton.does("aback"))
def come_back(context: Context, callback_data: ArenaButton) -> str:
    context.require_dm()
    arena = competition_here(context, Arena, callback_data.arena_id)
    if not arena.has_started:
        raise Refusal("unknown-button")
    arena.enter_late(context.user.id, context.user.name)
    save_competition(context.tx, arena)
    return context.t("answer-arena-back")


@router.message(*ArenaButton.link("arena"))
def show_table(context: Context, callback_data: ArenaButton) -> None:
    arena = competition_here(context, Arena, callback_data.arena_id)
    own = set(context.user.tables).intersection(arena.open_table_ids())
    if tables := context.tx.get_all(Table, own):
        send_panel(context, tables[0])
    elif arena.remind(context.user.id):
        save_competition(context.tx, arena)
    else:
        own_number(context, arena)
        raise Refusal("arena-no-hand")
