"""A bulletin: what has changed in a competition, for its group or for one person. Outdated items are left out."""

from collections.abc import Mapping, Sequence

from bot.competitions.screens.board import match_line, next_time, outcome, own_place, passed_over, why_it_ended
from bot.competitions.screens.results import file_buttons
from bot.competitions.screens.times import moment, written_time
from bot.competitions.screens.wording import ChatLocale, folded, heading, html_names, kind_text
from bot.screens.parts import Screen, lines, paragraphs
from bot.screens.wording import duration, html_name, local_time, mention
from engine.competitions.model import Competition
from engine.competitions.news import Change
from engine.people.model import MOST_OWN_TABLES

_MOST_ITEMS = 15  # the latest, so that the message is never too long


def bulletin_screen(
    competition: Competition,
    reader: int,
    changes: Sequence[Change],
    unreached: Sequence[int],
    names: Mapping[int, str],
    locale: ChatLocale,
) -> Screen | None:
    """`reader` is the chat's id. `names` are those of the people whom `changes` and `unreached` give by id."""
    t = locale.t
    items = [item for each in changes if (item := _item(competition, reader, each, names, locale))][-_MOST_ITEMS:]
    tells_of_end = any(each.what == "ended" for each in changes)
    has_ended = tells_of_end and reader > 0  # the group has the podium, or the board afresh
    missed = ", ".join(mention(each, names[each]) for each in unreached if each in names)
    if not (items or has_ended or (tells_of_end and missed)):
        return None
    title = heading(competition, locale, outcome(competition, t) if has_ended else None)
    text = paragraphs(
        title,
        folded(items),
        why_it_ended(competition, locale) if has_ended else None,
        t("bulletin-unreached", names=missed) if missed else None,
    )
    if not has_ended:
        return Screen(text)
    if (player := competition.number_of(reader)) is None:
        return Screen(paragraphs(text, next_time(competition, locale)))
    place = lines(own_place(competition, player, t), passed_over(competition, t))
    return Screen(paragraphs(text, place, next_time(competition, locale)), [file_buttons(competition)])


def _item(
    competition: Competition, reader: int, change: Change, names: Mapping[int, str], locale: ChatLocale
) -> str | None:
    t, entrants = locale.t, html_names(competition, locale.t)
    is_ahead = not competition.has_started and not competition.ending and (reader < 0 or competition.is_listed(reader))
    match change.what:
        case "moved" if is_ahead and change.value != competition.starts_at:
            was = written_time(competition, change.value, locale)
            return t("bulletin-moved", time=was, start=moment(competition, competition.starts_at, locale))
        case "pace" if not competition.ending and change.value != (turn := competition.plan.turn_seconds):
            return t("bulletin-pace", turn=duration(turn, t), was=duration(change.value, t))
        case "started" if not competition.ending:
            return t("league-started-early")
        case "no-place":
            return t("bulletin-no-place")
        case "day-off" if change.player is not None and not competition.ending and change.value > locale.now:
            return t("bulletin-day-off", name=entrants[change.player], time=local_time(change.value, style="dt"))
        case "no-room" if entrants and not change.value:
            return t("bulletin-shut-out", names=_rivals(competition, change.game, reader, entrants))
        case "no-room" if not competition.ending and _waits_for_a_table(competition, reader):
            return t("bulletin-no-room", most=MOST_OWN_TABLES, time=local_time(change.value, style="dt"))
        case "result" if entrants:
            return t("bulletin-result", result=match_line(competition.matches[change.game], entrants))
        case "forfeited" if entrants:
            rivals = _rivals(competition, change.game, reader, entrants)
            return t("bulletin-forfeited", names=rivals, count=int(change.value))
        case "withdrew" | "removed" | "dropped-out" | "left-group" | "gone":
            return _way_out(competition, reader, change, names, locale)
    return None


def _rivals(competition: Competition, game: int, reader: int, names: Sequence[str]) -> str:
    return ", ".join(names[each] for each in competition.matches[game].players if each != competition.number_of(reader))


def _waits_for_a_table(competition: Competition, user_id: int) -> bool:
    player = competition.number_of(user_id)
    return any(player in match.players and not match.table_id and not match.places for match in competition.matches)


def _way_out(
    competition: Competition, reader: int, change: Change, names: Mapping[int, str], locale: ChatLocale
) -> str | None:
    t = locale.t
    by = html_name(names[change.by]) if change.by and change.by in names else t("event-an-organiser")
    if change.player is None:
        if not change.user or change.user not in names or change.user in competition.concerned:  # or back in
            return None
        user_id, name = change.user, html_name(names[change.user])
    elif competition.entrants:
        user_id, name = competition.entrants[change.player].user_id or 0, html_names(competition, t)[change.player]
    else:
        return None
    if user_id == reader:
        return t("bulletin-you-are-out", how=change.what, by=by, kind=competition.life_cycle)
    news = t("bulletin-out", how=change.what, name=name, by=by)
    if change.player is None:
        return news
    remover = competition.entrants[change.player].removed_by
    effect = kind_text(competition, t, "bulletin-your-win" if reader > 0 else "bulletin-rivals-win")
    return lines(
        f"{news} {effect}", None if remover is None else kind_text(competition, t, "bulletin-remover-plays", by=by)
    )
