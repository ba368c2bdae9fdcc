"""An organiser's card for a competition of any kind: its options, and what it does after asking."""

from bot.actions.context import Context, Flag
from bot.competitions.buttons import CloseButton, CompetitionButton, CompetitionOption, OptionButton, YesButton
from bot.competitions.handlers.asking import ask_again, remove_message
from bot.competitions.handlers.finding import group_locale, managed, require_organiser
from bot.competitions.life_cycle import screens_of
from bot.competitions.screens.card import Option, choices_screen, options_screen
from bot.competitions.screens.questions import Question
from bot.competitions.screens.wording import heading, kind_text
from bot.routers import MenuRouter, flagged
from bot.screens.parts import Answer
from engine.competitions.model import Competition
from engine.competitions.storing import find_open, post_card, save_competition
from engine.games import Refusal

router = MenuRouter()


@router.callback_query(CompetitionButton.does("tmenu"))
def send_card(context: Context, callback_data: CompetitionButton) -> str:
    competition = managed(context, Competition, callback_data.event_id)
    post_card(context.tx, competition)
    return context.t("answer-below")


@router.callback_query(CompetitionButton.does("tcard"))
def go_back(context: Context, callback_data: CompetitionButton) -> str:
    return back_to_card(context, callback_data.event_id)


def back_to_card(context: Context, competition_id: str) -> str:
    """If the competition has ended since, there is no card to go back to, and the message goes."""
    if find_open(context.tx, competition_id) is None:
        return _close(context)
    show_card(context, managed(context, Competition, competition_id))
    return context.t("answer-back")


@router.callback_query(CloseButton.filter())
def close(context: Context) -> str:
    return _close(context)


def _close(context: Context) -> str:
    if not context.in_dm:
        require_organiser(context)
    remove_message(context)
    return context.t("answer-closed")


def show_card(context: Context, competition: Competition, news: str | None = None) -> None:
    context.edit(screens_of(competition).card(competition, group_locale(context), news))


@router.callback_query(CompetitionButton.does("toptions"))
def list_options(context: Context, callback_data: CompetitionButton) -> str:
    _show_options(context, managed(context, Competition, callback_data.event_id))
    return context.t("answer-choose")


@router.callback_query(CompetitionOption.does("toption"))
def offer_choices(context: Context, callback_data: CompetitionOption) -> str:
    competition = managed(context, Competition, callback_data.event_id)
    context.edit(choices_screen(competition, _option(context, competition, callback_data.value), group_locale(context)))
    return context.t("answer-choose")


@router.callback_query(OptionButton.filter())
def choose(context: Context, callback_data: OptionButton) -> str:
    competition, value = managed(context, Competition, callback_data.event_id), callback_data.value
    option = _option(context, competition, callback_data.name)
    if value not in option.labels:
        raise Refusal("unknown-button")
    if value != option.chosen:
        screens_of(competition).set_option(competition, option.name, value)
        save_competition(context.tx, competition)
    _show_options(context, competition)
    if value == option.chosen:
        return context.t("answer-chosen-already")
    return context.t(f"option-{option.name}", value=_option(context, competition, option.name).labels[value])


def _option(context: Context, competition: Competition, name: str) -> Option:
    """One of the options that can still be changed."""
    for option in screens_of(competition).options(competition, context.chat_t):
        if option.name == name:
            return option
    competition.require_not_started()
    raise Refusal("unknown-button")


def _show_options(context: Context, competition: Competition) -> None:
    screens, locale = screens_of(competition), group_locale(context)
    listed = options_screen(competition, screens.options(competition, locale.t), locale)
    context.edit(listed or screens.card(competition, locale))


@router.callback_query(CompetitionButton.does("tstart"), flags=flagged(Flag.ONLY_ASKS))
def ask_to_start(context: Context, callback_data: CompetitionButton) -> str:
    return _ask_below(context, callback_data.event_id, "start")


@router.callback_query(CompetitionOption.does("tdecide"), flags=flagged(Flag.ONLY_ASKS))
def ask_from_board(context: Context, callback_data: CompetitionOption) -> str:
    return _ask_below(context, callback_data.event_id, callback_data.value)


def _ask_below(context: Context, competition_id: str, action: str) -> str:
    """Asks in a new message, as the tapped one is the board and must stay."""
    competition = managed(context, Competition, competition_id)
    context.reply(_question(context, competition, action).screen(CloseButton(), context.chat_t))
    return context.t("answer-event-confirm")


@router.callback_query(CompetitionOption.does("tconfirm"), flags=flagged(Flag.ONLY_ASKS))
def ask(context: Context, callback_data: CompetitionOption) -> str:
    competition = managed(context, Competition, callback_data.event_id)
    back = CompetitionButton(verb="tcard", event_id=competition.id)
    context.edit(_question(context, competition, callback_data.value).screen(back, context.chat_t))
    return context.t("answer-confirm")


@router.callback_query(YesButton.does("tgo"))
def carry_out(context: Context, callback_data: YesButton) -> Answer | str:
    competition, action = managed(context, Competition, callback_data.about), callback_data.action
    again = ask_again(context, callback_data, _question(context, competition, action), CloseButton())
    return again or screens_of(competition).carry_out(context, competition, action)


def _question(context: Context, competition: Competition, action: str) -> Question:
    cost = screens_of(competition).cost(context, competition, action)
    done, whole = competition.progress
    played = kind_text(competition, context.chat_t, "ask-progress", done=done, games=whole)
    title = heading(competition, group_locale(context), played if competition.has_started else None)
    return Question("tgo", competition.id, action, title, cost)
