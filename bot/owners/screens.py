"""What owners see under /admin, and their announcement as others get it."""

import html
from collections.abc import Sequence
from typing import NamedTuple

from bot.locales import Texts
from bot.owners.buttons import AdminButton, AdminVerb, AnnounceButton
from bot.screens.fitting import cut, fitting_rows
from bot.screens.names import plain_name
from bot.screens.parts import Button, Keyboard, Screen, Style, button, lines, paragraphs
from bot.screens.wording import html_name, linked, local_time
from engine.owners.figures import PERIODS_IN_DAYS, Usage

LISTS: tuple[AdminVerb, ...] = ("adm-people", "adm-groups", "adm-bans")


class Account(NamedTuple):
    """A person or a group."""

    id: int
    name: str  # empty if the bot does not know it
    banned: bool


class Health(NamedTuple):
    problems: list[str]  # their kinds
    backed_up_at: float | None
    backup_bytes: int


def overview_screen(usage: Usage, health: Health, announced: int | None, t: Texts) -> Screen:
    """The first screen of /admin. `announced` is how many have got the announcement, if one is going out."""
    periods = [
        t("admin-period", days=days, people=people, groups=groups, games=games)
        for days, people, groups, games in zip(PERIODS_IN_DAYS, usage.people, usage.groups, usage.games, strict=True)
    ]
    totals = t("admin-totals", people=usage.all_people, groups=usage.all_groups, tables=usage.open_tables)
    problems = [f"⚠️ <b>{t(f'problem-{kind}')}</b>" for kind in health.problems]
    text = paragraphs(
        t("admin-title"),
        lines(*(problems or [t("admin-healthy")]), _backup(health, t)),
        lines(*periods),
        totals,
        None if announced is None else t("admin-announcing", sent=announced),
    )
    announcing = _button("adm-announce", t) if announced is None else _button("adm-stop", t, style="danger")
    keyboard = [*fitting_rows([_button(verb, t) for verb in LISTS], 2), [announcing], [_button("adm-refresh", t)]]
    return Screen(text, keyboard)


def list_screen(verb: AdminVerb, subjects: Sequence[Account], page: int, has_more: bool, t: Texts) -> Screen:
    turns = [("◀️", page - 1)] * (page > 0) + [("▶️", page + 1)] * has_more
    keyboard = _choices(subjects)
    keyboard += [[button(label, AdminButton(verb=verb, number=to)) for label, to in turns]] if turns else []
    text = paragraphs(t(f"{verb}-title"), t("admin-choose" if subjects else "admin-nobody"), t("admin-by-id"))
    return Screen(text, [*keyboard, [_button("adm-home", t)]])


def subject_screen(subject: Account, seen_at: float | None, players: Sequence[Account], t: Texts) -> Screen:
    seen = seen_at and t("admin-seen", time=local_time(seen_at, style="dt"))
    text = paragraphs(
        lines(_heading(subject, t), seen or None, t("admin-is-banned") if subject.banned else None),
        t("admin-players") if players else None,
    )
    action = _button("adm-unban" if subject.banned else "adm-ask", t, subject.id)
    return Screen(text, [*_choices(players), [action], [_button("adm-home", t)]])


def ban_question(subject: Account, t: Texts) -> Screen:
    text = paragraphs(_heading(subject, t), t("admin-ban-person" if subject.id > 0 else "admin-ban-group"))
    return Screen(text, [[_button("adm-show", t, subject.id)], [_button("adm-ban", t, subject.id, "danger")]])


def announcement_screen(text: str, t: Texts) -> Screen:
    return Screen(paragraphs(t("announcement-title"), html.escape(text, quote=False)))


def announcement_question(draft_id: str, text: str, usage: Usage, t: Texts) -> Screen:
    question = t("announcement-question", people=usage.all_people, groups=usage.all_groups)
    keyboard = [
        [button(t(f"button-{verb}"), AnnounceButton(verb=verb, draft_id=draft_id))]
        for verb in ("announce-people", "announce-all", "announce-cancel")
    ]
    return Screen(paragraphs(f"<blockquote>{announcement_screen(text, t).text}</blockquote>", question), keyboard)


def report_screen(sent: int, missed: int, stopped: bool, t: Texts) -> Screen:
    if stopped:
        return Screen(t("announcement-stopped", sent=sent))
    return Screen(lines(t("announcement-done", sent=sent), t("announcement-missed", missed=missed) if missed else None))


def _backup(health: Health, t: Texts) -> str:
    if health.backed_up_at is None:
        return t("admin-no-backup")
    return t(
        "admin-backup",
        time=local_time(health.backed_up_at, style="dt"),
        size=max(0.1, round(health.backup_bytes / 10**6, 1)),
    )


def _heading(subject: Account, t: Texts) -> str:
    name = html_name(subject.name) if subject.name else t("admin-unknown")
    shown = f"👤 <b>{linked(subject.id, name)}</b>" if subject.id > 0 else f"👥 <b>{name}</b>"
    return lines(shown, f"ID: <code>{subject.id}</code>")


def _choices(subjects: Sequence[Account]) -> Keyboard:
    return [[button(_label(each), AdminButton(verb="adm-show", number=each.id))] for each in subjects]


def _label(subject: Account) -> str:
    return cut("🚫 " * subject.banned + (plain_name(subject.name) if subject.name else str(subject.id)))


def _button(verb: AdminVerb, t: Texts, number: int = 0, style: Style | None = None) -> Button:
    return button(t(f"button-{verb}"), AdminButton(verb=verb, number=number), style)
