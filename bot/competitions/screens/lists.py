"""Lists of open competitions of any kind, with a button for each under its name."""

import html
from collections.abc import Sequence
from typing import NamedTuple

from bot.buttons import ButtonData
from bot.competitions.buttons import ArchiveButton, CompetitionButton, OrganiserButton, WizardCancel, WizardOption
from bot.competitions.screens.wording import ChatLocale, competition_button, plain_title
from bot.games import SCREENS, game_title
from bot.locales import Texts
from bot.screens.fitting import cut, fitting_rows
from bot.screens.parts import Button, Keyboard, Screen, button, deep_link, lines, paragraphs
from bot.screens.wording import html_name
from engine.competitions.model import Competition


class Listed(NamedTuple):
    competition: Competition
    locale: ChatLocale
    when: str


def group_list(listed: Sequence[Listed], new: Sequence[Button], t: Texts) -> Screen:
    """`new` has a button for each kind, which begins to set one up."""
    keyboard: Keyboard = []
    for number, (each, *_) in enumerate(listed, 1):
        show = [competition_button(each, _label("📣", number, each, t), "tshow")] if each.is_announced else []
        keyboard += fitting_rows([competition_button(each, _label("⚙️", number, each, t), "tmenu"), *show], 2)
    keyboard += [
        *fitting_rows(new, 2),
        [button(t("button-archive"), ArchiveButton(verb="tarchive"))],
        [button(t("button-organisers"), OrganiserButton(verb="org-list"))],
    ]
    text = paragraphs(t("events-title"), *_entries(listed), t("events-legend")) if listed else t("events-none")
    return Screen(text, keyboard)


def own_list(listed: Sequence[Listed], leads_to: Sequence[ButtonData], t: Texts) -> Screen:
    """A person's competitions in their DM, each with its group."""
    keyboard = [
        [button(_label("🏆", number, each.competition, t), data)]
        for number, (each, data) in enumerate(zip(listed, leads_to, strict=True), 1)
    ]
    return Screen(paragraphs(t("events-title"), *_entries(listed)) if listed else t("events-none-of-yours"), keyboard)


def which_to_rename(listed: Sequence[Listed], draft_id: str, t: Texts) -> Screen:
    keyboard = [
        [button(_label("✏️", number, each, t), WizardOption(verb="tname", draft_id=draft_id, value=each.id))]
        for number, (each, *_) in enumerate(listed, 1)
    ]
    cancel = button(t("wizard-cancel"), WizardCancel(draft_id=draft_id))
    return Screen(paragraphs(t("rename-which"), *_entries(listed)), [*keyboard, [cancel]])


def which_to_leave(listed: Sequence[Listed], in_dm: bool, bot_name: str, t: Texts) -> Screen:
    """Withdrawing after the start cannot be undone, so it is confirmed in the DM."""

    def leave(each: Competition, label: str) -> Button:
        if in_dm or not each.has_started:
            return competition_button(each, label, "tquit" if in_dm else "tleave")
        return Button(label, url=deep_link(bot_name, CompetitionButton(verb="withdraw", event_id=each.id)))

    keyboard = [[leave(each, _label("🏳", number, each, t))] for number, (each, *_) in enumerate(listed, 1)]
    return Screen(paragraphs(t("events-way-out"), *_entries(listed)), keyboard)


def _label(mark: str, number: int, competition: Competition, t: Texts) -> str:
    game = "" if competition.plan.name else f" {SCREENS[competition.plan.game].ICON}"
    return cut(f"{mark} {number}. {plain_title(competition, t)}{game}")


def _entries(listed: Sequence[Listed]) -> list[str]:
    return [_entry(number, *each) for number, each in enumerate(listed, 1)]


def _entry(number: int, competition: Competition, locale: ChatLocale, when: str) -> str:
    t = locale.t
    about = [
        f"{number}. <b>{html.escape(plain_title(competition, t), quote=False)}</b>",
        t(f"{competition.life_cycle}-title").lower() if competition.plan.name else "",
        game_title(competition.plan.game, t),
        html_name(locale.title) if locale.title else "",
    ]
    players = t("event-entrants", count=len(competition.entrants)) if competition.entrants else None
    return lines(" · ".join(filter(None, about)), when, players)
