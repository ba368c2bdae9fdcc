"""The daily deal: its menu in the private chat, a group's list, and the result with its line to share."""

import html
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.daily.buttons import DailyButton, DealButton
from bot.games import SCREENS, game_title
from bot.locales import Texts
from bot.screens.parts import Button, Keyboard, Screen, button, deep_link, lines, paragraphs, share_link, stacked
from bot.screens.wording import html_name, html_names_by_id, local_time, written_date
from bot.tables.buttons import TableButton
from bot.tables.screens.parts import table_button
from bot.tables.screens.result import place_mark, standings
from bot.tables.screens.style import TableStyle
from engine.clock import DAY_SECONDS, end_of
from engine.daily.model import DailyDeal, Outcome, Try, rank_among
from engine.people.model import User
from engine.tables import TableView

GROUP_ROWS = 10
_MENU = DailyButton()

Rank = tuple[int, int]  # and among how many


@dataclass(frozen=True, slots=True)
class OwnDeal:
    """One person at one day's deal of one game."""

    game: str
    tried: Try | None
    is_used: bool  # even without `tried`, if they have been forgotten since
    rank: Rank | None
    groups: Sequence[tuple[str, Rank]] = ()  # by title


@dataclass(frozen=True, slots=True)
class GroupRow:
    user: User
    outcome: Outcome
    rank: Rank  # among everyone
    streak: int


def daily_button(t: Texts) -> Button:
    return button(t("button-daily"), _MENU)


def menu_screen(
    day: int, today: Sequence[OwnDeal], yesterday: Sequence[OwnDeal], streaks: tuple[int, int], t: Texts, bot_name: str
) -> Screen:
    """/daily in a private chat. `streaks` are the current one and the best."""
    outcomes = {own.game: own.tried.outcome for own in today if own.tried and own.tried.outcome}
    earlier = [f"{SCREENS[own.game].ICON} {state_of(own, t)}" for own in yesterday]
    if any(own.tried and own.tried.ended for own in yesterday):
        earlier.append(t("daily-yesterday-buttons"))
    text = paragraphs(
        lines(_title(day, t), None if outcomes else t("daily-pitch")),
        *(lines(f"<b>{game_title(own.game, t)}</b>", state_of(own, t), *_in_groups(own, t)) for own in today),
        lines(t("daily-yesterday"), *earlier) if earlier else None,
        lines(_streaks(*streaks, t), t("daily-next", time=local_time(end_of(day)))),
        t("daily-in-groups") if outcomes and not any(own.groups for own in today) else None,
    )
    keyboard = [[each] for own in today if (each := _way_in(own, t))]
    keyboard += [_afterwards(own.tried, t) for own in yesterday if own.tried]
    if outcomes:
        keyboard.append([_share_button(_share_text(day, outcomes, streaks[0], t), t, bot_name)])
    return Screen(text, keyboard)


def group_screen(day: int, rows: Mapping[str, Sequence[GroupRow]], asker_id: int | None, t: Texts) -> Screen:
    """/daily in a group. `rows` are by game, the best first. Whoever has asked is always listed."""
    names = html_names_by_id({row.user.id: row.user.name for each in rows.values() for row in each})
    lists = [
        lines(f"<b>{game_title(game, t)}</b>", *_listed(game, rows[game], names, asker_id, t) or [t("daily-nobody")])
        for game in rows
    ]
    closing = lines(t("daily-group-how"), t("daily-next", time=local_time(end_of(day))))
    return Screen(
        paragraphs(lines(_title(day, t), t("daily-pitch")), *lists, closing), [[_play(game, t)] for game in rows]
    )


class DailyStyle(TableStyle):
    leave_warning = "daily-leave"

    def screen(self, view: TableView, t: Texts, bot_name: str) -> Screen | None:
        return None if view.ending is None else _result(view, t, bot_name)

    def app_notes(self, view: TableView, t: Texts, bot_name: str) -> Screen | None:
        return None if view.ending is None else _verdict(view, t, bot_name, in_chat=False)

    def clock(self, view: TableView, t: Texts) -> str | None:
        """Names the end of the day, while the deal is still ranked."""
        assert isinstance(view.origin, DailyDeal)
        return t("daily-clock", time=local_time(end_of(view.origin.day))) if view.secret else None

    def told_apart_by(self, view: TableView, t: Texts) -> list[str]:
        return [t("menu-daily-deal")]


def _result(view: TableView, t: Texts, bot_name: str) -> Screen:
    daily, cards, game = view.origin, view.cards, view.game
    assert isinstance(daily, DailyDeal) and cards is not None
    top = paragraphs(
        lines(f"<b>{game_title(game, t)}</b>", f"<i>{_dated(daily.day, t)}</i>", SCREENS[game].recount(view, cards, t)),
        t("result-failed") if view.ending == "failed" else None,
        standings(view, view.places, t) if view.places else None,
    )
    return stacked(Screen(top), _verdict(view, t, bot_name, in_chat=True))


def _verdict(view: TableView, t: Texts, bot_name: str, in_chat: bool) -> Screen:
    daily, game = view.origin, view.game
    assert isinstance(daily, DailyDeal)
    share = _share_text(daily.day, {game: daily.outcome}, daily.streak, t) if daily.outcome and daily.rank else None
    if daily.rank:
        verdict = t("daily-result-rank", rank=daily.rank[0], players=daily.rank[1])
    elif daily.rewound:
        verdict = t("daily-result-rewound")
    else:
        verdict = t("daily-result-late" if daily.outcome else "daily-result-unfinished")
    text = paragraphs(
        lines(verdict, t("daily-streak", count=daily.streak) if daily.streak else None),
        f"<code>{html.escape(share, quote=False)}</code>" if share and in_chat else None,
        t("daily-result-secret", time=local_time(end_of(daily.day))) if view.secret else None,
    )
    keyboard: Keyboard = [[_share_button(share, t, bot_name)]] if share else []
    if in_chat or not view.secret:  # a message is not drawn again when the day ends
        keyboard.append(
            [table_button(view, t("button-review"), "review"), table_button(view, t("button-export"), "export")]
        )
    return Screen(text, [*keyboard, [daily_button(t)]])


def _title(day: int, t: Texts) -> str:
    return f"📅 <b>{_dated(day, t)}</b>"


def _dated(day: int, t: Texts) -> str:
    return t("daily-title", date=written_date(datetime.fromtimestamp(day * DAY_SECONDS, UTC).date(), t))


def state_of(own: OwnDeal, t: Texts) -> str:
    if own.tried and own.tried.outcome and own.rank:
        return lines(_outcome(own.game, own.tried.outcome, t), t("daily-rank", rank=own.rank[0], players=own.rank[1]))
    if own.tried and not own.tried.ended:
        return t("daily-running")
    return t("daily-used" if own.is_used else "daily-open")


def _outcome(game: str, outcome: Outcome, t: Texts) -> str:
    """An outcome as plain text that names no card and no move, and may begin a line."""
    place = t("daily-draw") if outcome.drawn else t("daily-place", place=outcome.place, seats=outcome.seats)
    return f"{place}, {t(key, **outcome.facts)}" if t.has(key := f"daily-score-{game}") else place


def _in_groups(own: OwnDeal, t: Texts) -> list[str]:
    return [t("daily-group-rank", group=html_name(title), rank=rank, players=of) for title, (rank, of) in own.groups]


def _streaks(current: int, best: int, t: Texts) -> str:
    said = [t("daily-streak", count=current) if current else t("daily-no-streak")]
    return " · ".join([*said, t("daily-best", count=best)] if best > current else said)


def _listed(game: str, rows: Sequence[GroupRow], names: Mapping[int, str], asker_id: int | None, t: Texts) -> list[str]:
    shown = [row for number, row in enumerate(rows) if number < GROUP_ROWS or row.user.id == asker_id]
    listed = [
        lines(
            f"{place_mark(rank_among(row.outcome, (each.outcome for each in rows)))} <b>{names[row.user.id]}</b>"
            + (f" 🔥{row.streak}" if row.streak > 1 else ""),
            _outcome(game, row.outcome, t),
            t("daily-rank", rank=row.rank[0], players=row.rank[1]) if row.rank[1] > len(rows) else None,
        )
        for row in shown
    ]
    return [*listed, t("top-more", count=len(rows) - len(shown))] if len(rows) > len(shown) else listed


def _play(game: str, t: Texts) -> Button:
    return button(game_title(game, t), DealButton(game=game), "primary")


def _way_in(own: OwnDeal, t: Texts) -> Button | None:
    if own.tried and not own.tried.ended:
        label = t("button-daily-continue", game=game_title(own.game, t))
        return button(label, TableButton(verb="panel", table_id=own.tried.table_id), "primary")
    return None if own.is_used else _play(own.game, t)


def _afterwards(tried: Try, t: Texts) -> list[Button]:
    icon = SCREENS[tried.game].ICON
    if not tried.ended:
        return [button(t("button-daily-finish", icon=icon), TableButton(verb="panel", table_id=tried.table_id))]
    return [
        button(t("button-daily-review", icon=icon), TableButton(verb="review", table_id=tried.table_id)),
        button(t("button-daily-export", icon=icon), TableButton(verb="export", table_id=tried.table_id)),
    ]


def _share_text(day: int, outcomes: Mapping[str, Outcome], streak: int, t: Texts) -> str:
    said = [f"{game_title(game, t)} · {_outcome(game, outcome, t)}" for game, outcome in outcomes.items()]
    return " · ".join([_dated(day, t), *said, *([f"🔥{streak}"] if streak > 1 else [])])


def _share_button(text: str, t: Texts, bot_name: str) -> Button:
    return Button(t("button-daily-share"), url=share_link(deep_link(bot_name, _MENU), text))
