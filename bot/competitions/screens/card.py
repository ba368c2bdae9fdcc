"""The card on which an organiser manages a competition of any kind, and the screens that it leads to."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.competitions.buttons import CloseButton, FieldButton, NamingButton, OptionButton
from bot.competitions.screens.wording import ChatLocale, competition_button, competition_option, note, plain_names
from bot.locales import Texts
from bot.screens.fitting import choice_rows, fitting_rows
from bot.screens.pages import Page
from bot.screens.parts import Button, Keyboard, Screen, button, paragraphs
from engine.competitions.model import LONGEST_NAME, Competition, Entrant

_NAMES_ON_A_PAGE = 32
_MOST_ON_THE_CARD = 2  # more options than this get a screen of their own


class Option(NamedTuple):
    """Something that an organiser chooses. Its texts are `option-<name>` and `option-<name>-question`."""

    name: str
    chosen: str
    labels: Mapping[str, str]  # by value


def card_screen(
    competition: Competition, text: str, actions: Sequence[str], options: Sequence[Option], t: Texts
) -> Screen:
    """`actions` are what the card offers that asks first, with "start" at its top and the rest at its foot."""

    def asks(action: str) -> Button:
        repeats = "yes" if competition.plan.repeats else "no"
        label = t(f"button-{competition.life_cycle}-{action}", repeats=repeats)
        return competition_option(competition, label, "tconfirm", action)

    timing = [asks("start")] if "start" in actions else []
    if competition.plan.repeats or not competition.has_started:
        timing.append(competition_button(competition, t("button-event-time"), "ttime"))
    changes = [name_button(NamingButton(of="event", id=competition.id), competition.plan.name, t)]
    if is_nested := len(options) > _MOST_ON_THE_CARD:
        changes.append(competition_button(competition, t("button-event-options"), "toptions"))
    keyboard = [
        *fitting_rows([*timing, *changes], 2),
        *([] if is_nested else _option_rows(competition, options, t)),
        *([[competition_button(competition, t("button-event-remove"), "tfield")]] if competition.removable else []),
        *([asks(action)] for action in actions if action != "start"),
        [button(t("button-done"), CloseButton())],
    ]
    return Screen(text, keyboard)


def options_screen(competition: Competition, options: Sequence[Option], locale: ChatLocale) -> Screen | None:
    """The list of options, or None if they are on the card itself."""
    if len(options) <= _MOST_ON_THE_CARD:
        return None
    back = competition_button(competition, locale.t("page-back"), "tcard")
    return note(competition, "options-which", locale, *_option_rows(competition, options, locale.t), [back])


def choices_screen(competition: Competition, option: Option, locale: ChatLocale) -> Screen:
    buttons = [
        button(
            f"✓ {label}" if value == option.chosen else label,
            OptionButton(event_id=competition.id, name=option.name, value=value),
        )
        for value, label in option.labels.items()
    ]
    rows = choice_rows(buttons, [f"✓ {label}" for label in option.labels.values()])
    back = competition_button(competition, locale.t("page-back"), "toptions")
    return note(competition, f"option-{option.name}-question", locale, *rows, [back])


def name_button(data: NamingButton, name: str, t: Texts) -> Button:
    return button(t("button-rename" if name else "button-name"), data)


def name_question(heading: str, data: NamingButton, t: Texts) -> Screen:
    """Asks for a reply, as a bot hears little else in a group. Its button, which a reply quotes, says what for."""
    back = button(t("page-back"), data.model_copy(update={"verb": "tname-back"}))
    return Screen(paragraphs(heading, t("name-question", most=LONGEST_NAME)), [[back]])


def whom_to_remove(competition: Competition, wanted_page: int, locale: ChatLocale) -> Screen:
    """A field that takes several pages is in the order of the names."""
    names, numbers = plain_names(competition, locale.t), competition.removable
    page = Page.nearest(wanted_page, len(numbers), _NAMES_ON_A_PAGE)
    buttons = [
        competition_option(competition, names[number], "tdrop", entrant_key(competition.entrants[number]))
        for number in page.of(sorted(numbers, key=lambda each: names[each].casefold()) if page.last else numbers)
    ]
    turning = [button(label, FieldButton(event_id=competition.id, page=to)) for label, to in page.neighbours(locale.t)]
    back = competition_button(competition, locale.t("page-back"), "tcard")
    return note(competition, "removal-whom", locale, *fitting_rows(buttons, 2), *fitting_rows(turning, 2), [back])


def entrant_key(entrant: Entrant) -> str:
    """Names an entrant in a button. Their number would not do, as it changes when others leave."""
    return str(entrant.user_id or entrant.name)


def _option_rows(competition: Competition, options: Sequence[Option], t: Texts) -> Keyboard:
    return [
        [competition_option(competition, t(f"option-{name}", value=labels[chosen]), "toption", name)]
        for name, chosen, labels in options
    ]
