"""Finding the competition that a command or a tap means, and checking that its sender may act on it."""

from bot.actions.context import Context
from bot.competitions.screens.wording import ChatLocale
from engine.competitions.calendar.recurrence import Recurrence
from engine.competitions.model import Clocks, Competition, Plan
from engine.competitions.storing import C, club_of, open_in, require_open, save_competition
from engine.games import Refusal
from engine.people.chats import find_chat, is_same_chat


def check_chat(context: Context, chat_id: int) -> None:
    if not is_same_chat(context.tx, chat_id, context.request.chat_id):
        raise Refusal("event-other-chat")


def competition_here(context: Context, model: type[C], competition_id: str) -> C:
    """An open competition, if asked for in its own group or in the DM of someone entered, waiting or invited."""
    competition = require_open(context.tx, model, competition_id)
    if not context.in_dm:
        check_chat(context, competition.plan.chat_id)
    elif not competition.is_listed(context.user.id):
        reason = "not-entered" if competition.has_started else "join-in-group"
        raise Refusal(f"{competition.life_cycle}-{reason}", buttons=language_of_group(context, competition))
    return competition


def language_of_group(context: Context, competition: Competition) -> str:
    return (find_chat(context.tx, competition.plan.chat_id) or context.t).language


def own_competition(context: Context, model: type[C], competition_id: str) -> tuple[C, int]:
    """A competition that the sender plays in, and their number in it. Refuses outside their DM."""
    context.require_dm()
    competition = competition_here(context, model, competition_id)
    return competition, own_number(context, competition)


def own_number(context: Context, competition: Competition) -> int:
    number = competition.number_of(context.user.id)
    if number is None or competition.entrants[number].withdrawn:
        raise Refusal(f"{competition.life_cycle}-not-entered", buttons=language_of_group(context, competition))
    return number


def competitions_here(context: Context, model: type[C]) -> list[C]:
    """The group's open competitions of one kind, or in a DM those that the sender is in."""
    if not context.in_dm:
        return open_in(context.tx, model, context.chat.id)
    return [each for each in context.tx.mentioning(model, context.user.id) if is_in(context, each)]


def is_in(context: Context, competition: Competition) -> bool:
    return context.user.id in competition.people + competition.waiting_ids


def managed(context: Context, model: type[C], competition_id: str) -> C:
    """An open competition of this group. Refuses a sender who is not an organiser."""
    context.require_group()
    competition = competition_here(context, model, competition_id)
    require_organiser(context)
    return competition


def plan_here(context: Context, game: str, clocks: Clocks, recurrence: Recurrence) -> Plan:
    """A plan for this group and topic, with the group's rules and the bot's pace."""
    chat, tuning = context.chat, context.tuning
    return Plan(
        game=game,
        rules=chat.rules_for(game),
        level=chat.level,
        clocks=clocks.model_copy(update={"pace": tuning.computer_pace, "quiet": tuning.quiet_seconds}),
        recurrence=recurrence,
        chat_id=chat.id,
        thread_id=context.request.thread_id,
    )


def repost(context: Context, competition: Competition) -> None:
    """Posts a competition's board afresh, as a day's chatter buries it."""
    competition.plan.thread_id = context.fetched_thread(competition.plan.thread_id)
    competition.post_count += 1
    save_competition(context.tx, competition)


def require_organiser(context: Context, reason: str = "admins-only") -> None:
    """Refuses a sender who may not plan or manage competitions. Call it last, as it may cost a call to Telegram.

    `reason` is the refusal in a group where only admins organise.
    """
    club, sender = club_of(context.tx, context.chat.id), context.request.sender
    if sender is None or not (club.anyone_organises or sender.id in club.organisers):
        context.require_admin("organisers-only" if club.organisers else reason)


def group_locale(context: Context) -> ChatLocale:
    return ChatLocale(context.chat_t, context.now, context.chat.time_zone)


def locale_here(context: Context, competition: Competition) -> ChatLocale:
    """The locale for a screen about a competition. In a DM it has the zone and the title of the competition's group."""
    if not context.in_dm:
        return group_locale(context)
    group = find_chat(context.tx, competition.plan.chat_id)
    return ChatLocale(context.t, context.now, group.time_zone if group else None, group.title if group else "")
