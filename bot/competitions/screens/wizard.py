"""Setting up or moving a competition by buttons, a question at a time."""

import html
from calendar import Calendar
from dataclasses import dataclass
from datetime import date, datetime, time
from itertools import groupby
from zoneinfo import ZoneInfo

from babel.dates import format_date

from bot.competitions.buttons import CompetitionButton, NamingButton, WizardButton, WizardCancel, WizardOption
from bot.competitions.screens.card import name_button
from bot.competitions.screens.times import NEXT_YEAR_DAYS, day_of_month, repeat_words, span
from bot.competitions.screens.wording import ChatLocale
from bot.competitions.screens.zones import city
from bot.games import game_title
from bot.locales import Texts
from bot.screens.fitting import fits, fitting_rows
from bot.screens.names import plain_name
from bot.screens.parts import BLANK_LABEL, Button, Keyboard, Screen, button, in_rows, lines, paragraphs
from bot.screens.wording import duration, written_date
from engine.competitions.calendar.when import Delay, LocalTime, When
from engine.competitions.draft import TICKED, Draft, Progress
from engine.competitions.model import LONGEST_NAME

_ROW_WIDTHS = {"game": 1, "pace": 3, "length": 3, "days": 3, "weekday": 4, "monthly": 1, "hour": 6, "minute": 4}
_ALL_MONTHS = "months"


def wizard_screen(
    draft: Draft, progress: Progress, locale: ChatLocale, bot_name: str, problem: str | None = None, month: str = ""
) -> Screen:
    """The open question. `problem` says why a typed time failed. `month` is the calendar's page."""
    t, step, when = locale.t, progress.step, progress.when
    assert step and isinstance(when, LocalTime)
    question = _Question(draft, progress, locale, step, when, when.zone or locale.zone)
    keyboard, listed = question.readings() if step == "reading" else (question.keyboard(month), None)
    own, zone = question.own, city(question.zone, t.locale) if question.zone else ""
    asks = "first-date" if step == "date" and when.period else step
    may_repeat = step == "days" and not draft.is_slow
    text = paragraphs(
        problem,
        lines(draft_title(draft, t), html.escape(so_far(draft, progress, locale), quote=False)),
        t("wizard-now-at", time=f"{question.day_in_words(own.date())}, {own:%H:%M}") if own else None,
        lines(t(f"wizard-{asks}", zone=zone, kind=draft.life_cycle), listed),
        t("wizard-or-type", bot=bot_name, kind=draft.life_cycle) if may_repeat and not draft.moves else None,
        t("wizard-move-hint") if may_repeat and draft.moves and not draft.must_repeat else None,
    )
    if step in ("game", "pace", "length", "days") and not draft.moves:
        keyboard.append([name_button(NamingButton(of="draft", id=draft.id), draft.name, t)])
    return Screen(
        text, [*keyboard, [*_back(draft, locale), button(t("wizard-cancel"), WizardCancel(draft_id=draft.id))]]
    )


def draft_title(draft: Draft, t: Texts) -> str:
    return t("wizard-move" if draft.moves else "wizard-title", kind=draft.life_cycle)


def so_far(draft: Draft, progress: Progress, locale: ChatLocale) -> str:
    """The answers that have been given, in plain text."""
    t, choices, when = locale.t, draft.choices, progress.when
    assert progress.step and isinstance(when, LocalTime)
    parts = [
        plain_name(draft.name, LONGEST_NAME) if draft.name else "",
        game_title(choices["game"], t) if "game" in choices else "",
        t("wizard-a-move", time=_hours(choices["pace"], t)) if "pace" in choices else "",
        span(60 * draft.length, t) if draft.length else "",
        _Question(draft, progress, locale, progress.step, when, when.zone or locale.zone).in_words(when),
    ]
    return " · ".join(filter(None, parts))


def _hours(count: str, t: Texts) -> str:
    return duration(int(count) * 3600, t)


def _back(draft: Draft, locale: ChatLocale) -> list[Button]:
    made = list(draft.choices)
    if not made:
        return []
    step = "days" if made == ["game"] and draft.phrase else made[-1]
    if step == "game" and draft.moves:
        return [button(locale.t("page-back"), CompetitionButton(verb="tcard", event_id=draft.moves))]
    return [button(locale.t("page-back"), WizardOption(verb="tback", draft_id=draft.id, value=step))]


@dataclass(frozen=True, slots=True)
class _Question:
    draft: Draft
    progress: Progress
    locale: ChatLocale
    step: str
    when: LocalTime
    zone: str | None

    @property
    def now(self) -> datetime:
        return datetime.fromtimestamp(self.locale.now, ZoneInfo(self.zone or "UTC"))

    @property
    def own(self) -> datetime | None:
        return self.draft.own_start(self.zone)

    def keyboard(self, month: str) -> Keyboard:
        if self.step == "date":
            return self._calendar(month)
        if self.step == "weekdays":
            return self._ticks()
        offered = [value for value in self.progress.answers if not self._is_past(value)]
        groups = [list(values) for _, values in groupby(offered, self._sort_of)]
        buttons = [[self._answer(self._label(value), value) for value in values] for values in groups]
        return [row for group in buttons for row in fitting_rows(group, _ROW_WIDTHS[self.step])]

    def _sort_of(self, value: str) -> str:
        """Delays, single days and repeats each keep to rows of their own."""
        leads_to = self.progress.answers[value]
        if isinstance(leads_to, Delay):
            return "delay"
        return value if value == "same" else "repeat" if leads_to.period else "day"

    def readings(self) -> tuple[Keyboard, str | None]:
        """The buttons for a typed time's readings. If those are too long, also a numbered list for the text."""
        answers = self.progress.answers
        labels = {value: self.in_words(each, short=True) for value, each in answers.items()}
        if all(map(fits, labels.values())) and len(set(labels.values())) == len(labels):
            return [[self._answer(label, value)] for value, label in labels.items()], None
        buttons, listed = [], []
        for number, (value, each) in enumerate(answers.items(), 1):
            clock = f" {each.clock:%H:%M}" if isinstance(each, LocalTime) and each.clock else ""
            buttons.append(self._answer(f"{number}){clock}", value))
            listed.append(f"{number}) {self.in_words(each)}")
        return fitting_rows(buttons, 2), lines(*listed)

    def in_words(self, when: When, *, short: bool = False) -> str:
        t = self.locale.t
        if isinstance(when, Delay):
            return t("wizard-in", time=span(when.length.total_seconds(), t))
        parts = [repeat_words(when, t)] if when.period else []
        if when.day and when.period:
            parts.append(t("wizard-from", date=written_date(when.day, t)))
        elif when.day:
            parts.append(self.day_in_words(when.day, short=short))
        return ", ".join(parts + ([f"{when.clock:%H:%M}"] if when.clock else []))

    def day_in_words(self, day: date, *, short: bool = False) -> str:
        t, year = self.locale.t, (day - self.now.date()).days > NEXT_YEAR_DAYS
        if not short:
            return written_date(day, t, "weekday", year)
        return f"{self._weekday(day.weekday())}, {written_date(day, t, 'short' if year else 'day', year)}"

    def _date(self, day: date, pattern: str) -> str:
        return format_date(day, pattern, locale=self.locale.t.locale)

    def _weekday(self, day: int | str) -> str:
        return self.locale.t("wizard-weekday-choice", choice=f"day{day}")

    def _label(self, value: str) -> str:
        t, leads_to = self.locale.t, self.progress.answers[value]
        if self.step == "game":
            return game_title(value, t)
        if self.step == "pace":
            return _hours(value, t)
        if self.step == "length":
            return span(60 * int(value), t)
        if isinstance(leads_to, Delay):
            return self.in_words(leads_to)
        if self.step == "days":
            same = value == "same" and leads_to.day
            return self.day_in_words(same, short=True) if same else t("wizard-days-choice", choice=value)
        if self.step == "monthly":
            return _capitalised(day_of_month(leads_to, t))
        if self.step == "weekday":
            return self._weekday(value)
        return f"{int(value):02}" if self.step == "hour" else f"{leads_to.clock:%H:%M}"

    def _answer(self, label: str, value: str) -> Button:
        """The button for one answer. When an event is moved, the answer that it has now is highlighted."""
        own = self.own
        owns = own and {"days": "same", "date": own.date(), "weekday": own.weekday(), "hour": own.hour}
        if own and owns and self.draft.choices.get("hour") == str(own.hour):
            owns["minute"] = own.minute
        after = self.draft.checksum_before(self.step)
        data = WizardButton(draft_id=self.draft.id, step=self.step, value=value, after=after)
        return button(label, data, "primary" if owns and str(owns.get(self.step)) == value else None)

    def _shows(self, label: str, view: str) -> Button:
        return button(label, WizardOption(verb="tview", draft_id=self.draft.id, value=view))

    def _is_past(self, value: str) -> bool:
        if self.step not in ("hour", "minute") or self.when.day != self.now.date():
            return False
        if self.draft.is_slow:
            return int(value) <= self.now.hour
        latest = time(int(value), 55) if self.step == "hour" else time(int(self.draft.choices["hour"]), int(value))
        return latest < time(self.now.hour, self.now.minute)

    def _calendar(self, view: str) -> Keyboard:
        """A month, by weeks from Monday. Weeks in which no day can be chosen are left out."""
        days = [date.fromisoformat(value) for value in self.progress.answers]
        months = {f"{day:%Y-%m}": day.replace(day=1) for day in days}
        if view == _ALL_MONTHS:
            return in_rows([self._shows(self._month(day, "LLL y"), month) for month, day in months.items()], 2)
        own = self.own
        first = max(self.when.near or (own.date() if own else days[0]), days[0])
        shown = view if view in months else f"{min(first, days[-1]):%Y-%m}"
        order = list(months)
        at = order.index(shown)
        turns = [self._shows(f"‹ {self._month(months[each], 'LLLL')}", each) for each in order[:at][-1:]]
        turns += [self._shows(f"{self._month(months[each], 'LLLL')} ›", each) for each in order[at + 1 :][:1]]
        month = months[shown]
        weeks = [
            week
            for week in Calendar().monthdatescalendar(month.year, month.month)
            if any(day.month == month.month and str(day) in self.progress.answers for day in week)
        ]
        return [
            [self._shows(f"🗓 {self._month(month, 'LLLL y')}", _ALL_MONTHS)],
            [self._blank(_capitalised(self._date(day, self.locale.t("date-column")))) for day in weeks[0]],
            *([self._day(day, month) for day in week] for week in weeks),
            turns,
        ]

    def _day(self, day: date, month: date) -> Button:
        if day.month != month.month:
            return self._blank(BLANK_LABEL)
        return self._answer(str(day.day), str(day)) if str(day) in self.progress.answers else self._blank("·")

    def _blank(self, label: str) -> Button:
        return button(label, WizardOption(verb="tblank", draft_id=self.draft.id, value="-"))

    def _month(self, day: date, pattern: str) -> str:
        return _capitalised(self._date(day, pattern))

    def _ticks(self) -> Keyboard:
        """The weekdays to tick. Each button ticks or unticks its own day, so taps on a lagging screen all count."""
        ticks = self.draft.ticks
        buttons = [
            button(
                "✓ " * (day in ticks) + self._weekday(day),
                WizardOption(verb="tuntick" if day in ticks else "ttick", draft_id=self.draft.id, value=day),
            )
            for day in "0123456"
        ]
        return [*in_rows(buttons, 4), [self._answer(self.locale.t("wizard-done"), TICKED)]]


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
