"""Whoever's game, entry, deadline or result somebody else has changed is told, by one new message."""

import re
from collections import Counter
from typing import NamedTuple

from bot.locales import texts
from tests.simulation.fairness.turns import chats_of, telling_seconds
from tests.support.documents import competition_of
from tests.support.wording import SPOKEN

_ENDED = "ended early|cancelled|skipped|no result|досрочн|отменя|итогов нет"
_OUT = "withdrawn|removed|taken you out|снимается|исключает"
_ASKED_FOR = ("📊", "🗂")  # a season and the archive, which count the early ends too
_LOOKING_SECONDS = 60  # someone who taps at a table this close to a change sees it there
_SETTLING_SECONDS = 60  # an organiser sets a date or a pace by several taps


class News(NamedTuple):
    """A message tells it if it is no game's screen and has all of `words`. Without words, any such message will do."""

    what: str
    people: list[int]
    words: tuple[str, ...] = ()


def check_telling(history):
    for changes in history.events():
        for change in (each for each in changes[1:] if each.by and not each.before.ending):
            for news in _news_of(change, changes):
                for user_id in set(news.people) - {change.by}:
                    yield from _check_told(history, change, news, user_id)
    for changes in history.games():
        for change in (each for each in changes[1:] if each.by and not each.before.ending):
            yield from _check_table(history, change)


def _news_of(change, changes):
    _, before, after, _ = change
    entered = before.people + before.waiting_ids
    if after.ending:
        yield News("its end", entered + [before.plan.chat_id] * before.is_announced, (_ENDED,))
    elif before.has_started:
        for number, (was, entrant) in enumerate(zip(before.entrants, after.entrants, strict=False)):
            names = [entrant.name, *(texts(each)("computer-name", name=entrant.name) for each in SPOKEN)]
            rivals, name = _rivals(before, number), "|".join(map(re.escape, names))
            if entrant.withdrawn and not was.withdrawn:
                yield News(f"the withdrawal of {entrant.name}", rivals, (name, _OUT))
                yield News("their removal", [entrant.user_id] * bool(entrant.user_id), (_OUT,))
            if getattr(after, "days_off", {}).get(number) != getattr(before, "days_off", {}).get(number):
                yield News(f"the day off of {entrant.name}", rivals, (name, "🏖"))
    elif not after.has_started:
        yield News("their removal", [each for each in entered if not after.entry_of(each)])
        settled = [each.after for each in changes if each.at <= change.at + _SETTLING_SECONDS][-1]
        earlier = next(each.before for each in changes[1:] if each.at >= change.at - _SETTLING_SECONDS)
        if _terms(earlier) == _terms(before) != _terms(after) == _terms(settled):
            yield News("its new start or pace", [each for each in entered if settled.entry_of(each)])


def _terms(competition):
    return competition.starts_at, competition.plan.turn_seconds


def _rivals(competition, number):
    """The people, still in, who have yet to finish a game with an entrant."""
    to_come = [players for tables in competition.schedule[len(competition.rounds) :] for players in tables]
    games = [*(match.players for match in competition.matches if match.places is None), *to_come]
    rivals = {competition.entrants[each].user_id for players in games if number in players for each in players}
    return [each for each in competition.people if each in rivals - {competition.entrants[number].user_id}]


def _check_told(history, change, news, chat_id):
    until = change.at + telling_seconds(change.before.life_cycle)
    sent = [each for each in history.shown_in(chat_id, change.at, until) if each.is_new and not _is_a_game(each)]
    sent = [each for each in sent if not each.text.startswith(_ASKED_FOR)]
    told = [each for each in sent if all(re.search(words, each.text, re.IGNORECASE) for words in news.words)]
    whom, what = history.tg.chats[chat_id].title, f"{news.what} in {change.before.id} at {change.at:.0f} s"
    if not told and not _is_out_of_reach(history, [chat_id], change.at, until):
        yield f"telling: {whom} was not told of {what}"
    # Those who tap on are sent more, and later changes bring messages in the same words.
    others = (each.at for each in _acts_on_competitions(history) if each.at > change.at and each.act != change.act)
    later = (each for each in history.acts if each.chat_id == chat_id and each.at > change.at)
    asked = (each.at for each in later if not each.tap_id or each.words.startswith("tfile:"))
    alone = min([until, *others, *asked])
    earlier = any(0 < change.at - each.at < until - change.at for each in _acts_on_competitions(history))
    sure = [each.text for each in told if each.at < alone and not each.is_doubtful]
    if max(Counter(sure).values(), default=0) > 1 or (news.words and not earlier and len(sure) > 1):
        yield f"telling: {whom} was told {len(sure)} times of {what}"


def _acts_on_competitions(history):
    return (each for changes in history.competitions.values() for each in changes if each.act)


def _is_a_game(message):
    """A board, a panel, a result, or a league's list of them."""
    return any(f'"{verb}:' in message.buttons for verb in ("more", "review", "panel"))


def _is_out_of_reach(history, chats, start, end):
    is_closed = all(each > 0 and not history.can_write_to(each, start) for each in chats)
    return is_closed or history.was_troubled(chats, start, end) or history.was_down(start, end)


def _check_table(history, change):
    """Someone has left a game, or has ended it other than by a move."""
    _, before, after, _ = change
    gone = [seat.name for was, seat in zip(before.seats, after.seats, strict=True) if was.presence != seat.presence]
    has_left = any(seat.name in gone and seat.presence == "left" for seat in after.seats)
    if not (has_left or after.ending in ("stopped", "deserted")):
        return
    if any(each.act == change.act for each in history.competitions.get(competition_of(after), ())):
        return  # the competition's news covers it
    until = change.at + telling_seconds(after.origin.kind)
    for number, seat in enumerate(after.seats):
        if seat.user_id in (None, change.by) or seat.presence != "here":
            continue
        chats, what = chats_of(after, number), f"{after.ending or 'a leaver'} at {after.id}, {change.at:.0f} s"
        shown = [each for chat in chats for each in history.shown_in(chat, change.at, until)]
        about = [each for each in shown if after.id in each.buttons or any(name in each.text for name in gone)]
        taps = (each for each in history.acts if each.user_id == seat.user_id and after.id in each.words)
        is_looking = any(abs(each.at - change.at) < _LOOKING_SECONDS for each in taps)
        in_app = history.seen_in_app(seat.user_id, after.id, change.at, until)
        is_told = bool(in_app) or any(each.is_new or is_looking for each in about)
        if not is_told and not _is_out_of_reach(history, chats, change.at, until):
            yield f"telling: {seat.name} was not told of {what}"
        results = Counter(
            each.chat_id
            for each in about
            if each.is_new and not each.is_doubtful and f"review:{after.id}" in each.buttons
        )
        if max(results.values(), default=0) > 1:
            yield f"telling: {seat.name} was told twice of {what}"
