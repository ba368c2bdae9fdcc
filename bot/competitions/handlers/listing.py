"""What anyone may look up: the competitions to come, past ones with their files, and seasons."""

from aiogram.filters import Command

from bot.actions.context import Context, Flag
from bot.competitions.buttons import (
    ArchiveButton,
    CompetitionButton,
    CompetitionOption,
    NewButton,
    SeasonButton,
    YesButton,
)
from bot.competitions.handlers.asking import ask_again
from bot.competitions.handlers.finding import (
    check_chat,
    competition_here,
    competitions_here,
    group_locale,
    locale_here,
    repost,
    require_organiser,
)
from bot.competitions.life_cycle import all_screens, screens_of
from bot.competitions.screens.archive import closing_question, past_events_screen, season_screen, seasons_screen
from bot.competitions.screens.lists import Listed, group_list, own_list
from bot.competitions.screens.results import FILE_WRITERS, PICTURE
from bot.routers import MenuRouter, flagged
from bot.screens.pages import Page
from bot.screens.parts import Answer, Screen, button
from engine.competitions.archive import close_season, find_season, latest_first
from engine.competitions.model import Competition, PastEvent
from engine.competitions.season import Season
from engine.games import Refusal
from engine.people.chats import note_reachable

router = MenuRouter()
_PAGE_SIZE = 6
_MOST_LISTED = 16  # all that one group can have


@router.message(Command("tournaments"))
def list_competitions(context: Context) -> None:
    """Lists the group's open competitions, or in a DM those that the sender has entered."""
    if not context.in_dm:
        note_reachable(context.tx, context.chat, True)  # in case the news of the bot's return was lost
    listed, t = listed_here(context), context.chat_t
    if context.in_dm:
        context.reply(own_list(listed, [screens_of(each).own_button(each) for each, *_ in listed], t))
    else:
        kinds = [each.model.kind for each in all_screens()]
        context.reply(group_list(listed, [button(t(f"button-{kind}-new"), NewButton(kind=kind)) for kind in kinds], t))


def listed_here(context: Context) -> list[Listed]:
    """The group's open competitions of every kind, or in a DM the sender's, with the soonest first."""
    found = [competition for each in all_screens() for competition in competitions_here(context, each.model)]
    found.sort(key=lambda each: each.starts_at)
    shown = [(each, locale_here(context, each)) for each in found[:_MOST_LISTED]]
    return [Listed(each, locale, screens_of(each).when(each, locale)) for each, locale in shown]


@router.callback_query(CompetitionButton.does("tshow"))
def show_board(context: Context, callback_data: CompetitionButton) -> str:
    context.require_group()
    competition = competition_here(context, Competition, callback_data.event_id)
    if not competition.is_announced:
        raise Refusal("event-not-open")
    repost(context, competition)
    return context.t("answer-below")


@router.callback_query(CompetitionOption.does("tfile"))
def send_file(context: Context, callback_data: CompetitionOption) -> str:
    kind = callback_data.value
    event = context.tx.get(PastEvent, callback_data.event_id)
    if event is None or event.ending != "played" or kind not in FILE_WRITERS:
        raise Refusal("unknown-button")
    if not context.in_dm:
        check_chat(context, event.plan.chat_id)
    elif event.number_of(context.user.id) is None:
        raise Refusal("event-not-entered")
    context.reply_later("event-file", f"{event.id}:{kind}", event=event.id, kind=kind)
    return context.t("answer-event-file")


@router.message(*CompetitionOption.link("tfile"))
def send_file_by_link(context: Context, callback_data: CompetitionOption) -> None:
    """Sends to a DM a file that its group forbids. It serves whoever has the link, as an id cannot be guessed."""
    event, kind = context.tx.get(PastEvent, callback_data.event_id), callback_data.value
    if event is None or event.ending != "played" or kind not in (*FILE_WRITERS, PICTURE):
        raise Refusal("unknown-link")
    context.reply_later("event-file", f"{event.id}:{kind}", event=event.id, kind=kind)


@router.callback_query(ArchiveButton.does("tarchive", "tpast"))
def list_past_events(context: Context, callback_data: ArchiveButton) -> str:
    context.require_group()
    event_ids = latest_first(context.tx, "past-events", context.chat)
    page = Page.nearest(callback_data.page, len(event_ids), _PAGE_SIZE)
    screen = past_events_screen(context.tx.get_all(PastEvent, page.of(event_ids)), page, group_locale(context))
    (context.reply if callback_data.verb == "tarchive" else context.edit)(screen)
    return context.t("answer-below" if callback_data.verb == "tarchive" else "answer-page")


@router.callback_query(ArchiveButton.does("tseasons"))
def list_seasons(context: Context, callback_data: ArchiveButton) -> str:
    context.require_group()
    refs = latest_first(context.tx, "seasons", context.chat)
    page = Page.nearest(callback_data.page, len(refs), _PAGE_SIZE)
    context.edit(seasons_screen([_season_here(context, ref) for ref in page.of(refs)], page, group_locale(context)))
    return context.t("answer-page")


@router.callback_query(CompetitionButton.does("tview"))
def show_past_event(context: Context, callback_data: CompetitionButton) -> str:
    event = context.tx.get(PastEvent, callback_data.event_id)
    if event is None or event.ending != "played":
        raise Refusal("unknown-button")
    check_chat(context, event.plan.chat_id)
    context.reply_later("event-past", event.id, event=event.id)
    return context.t("answer-archive-event")


@router.callback_query(SeasonButton.does("tseason"))
def show_season(context: Context, callback_data: SeasonButton) -> str:
    context.reply(season_screen(_season_here(context, callback_data.ref), context.chat_t))
    return context.t("answer-below")


@router.callback_query(SeasonButton.does("tseason-ask"), flags=flagged(Flag.ONLY_ASKS))
def ask_to_close(context: Context, callback_data: SeasonButton) -> str:
    season, t = _season_to_close(context, callback_data.ref), context.chat_t
    context.edit(closing_question(season, t).screen(SeasonButton(verb="tseason-keep", ref=season.ref), t))
    return context.t("answer-confirm")


@router.callback_query(SeasonButton.does("tseason-keep"))
def keep_open(context: Context, callback_data: SeasonButton) -> str:
    season = _season_here(context, callback_data.ref)
    require_organiser(context)
    context.edit(season_screen(season, context.chat_t))
    return context.t("answer-back")


@router.callback_query(YesButton.does("tseason-close"))
def close(context: Context, callback_data: YesButton) -> Answer | str:
    season, t = _season_to_close(context, callback_data.about), context.chat_t
    keep = SeasonButton(verb="tseason-keep", ref=season.ref)
    if again := ask_again(context, callback_data, closing_question(season, t), keep):
        return again
    closed = close_season(context.tx, season)
    context.edit(Screen(t("season-now-closed", number=closed.number, next=closed.number + 1)))
    context.reply(season_screen(closed, t, just_closed=True))
    return context.t("season-now-closed", number=closed.number, next=closed.number + 1)


def _season_here(context: Context, ref: str) -> Season:
    season = find_season(context.tx, ref)
    if season is None or not season.events:
        raise Refusal("season-empty")
    check_chat(context, season.chat_id)
    return season


def _season_to_close(context: Context, ref: str) -> Season:
    season = _season_here(context, ref)
    if season.closed_at is not None:
        raise Refusal("season-closed")
    require_organiser(context)
    return season
