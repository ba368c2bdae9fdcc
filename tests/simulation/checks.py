"""Once all is over: the chats, the statistics and the files must tell one story."""

import json
import re
from collections import Counter

from engine.loss import lacks_documents
from engine.ratings.model import Stats
from engine.tables.conduct import is_draw
from engine.tables.record import GameRecord
from engine.tables.storing import PAST_GAME_SECONDS
from tests.chaos.check_keys import check_keys, documents
from tests.chaos.check_moves import check_answers, check_game
from tests.chaos.check_results import check_event
from tests.chaos.telegram import REPLY_LOST
from tests.simulation import reading
from tests.simulation.app.leaks import check_frames
from tests.simulation.loop import EPOCH
from tests.support.documents import competition_of

_HAND = re.compile(r"(?:Your hand|Ваши карты):\s([\d| \[\]]+)")
_CELL = re.compile(r"[▾•›]?(\d(?:\|\d)?)")
_FIRST = re.compile(r"^(?:🥇|1\.) (.*) · ", re.MULTILINE)


def check_all(scene):
    tables, ledger = list(scene.watch.tables.values()), scene.tg.ledger
    games = {table.id: table for table in tables if table.position is not None}
    scene.tg.close_books()
    undone = scene.watch.undone
    if lacks_documents(scene.sim.store.redis):
        yield "loss: sound data would be reported as lost"
    if not scene.watch.undone_times:  # a tap whose receipt was lost is answered anew
        yield from check_answers(ledger)
    for table in games.values():
        yield from check_game(table, ledger, taps_stand=table.id not in undone)
        if table.ended_at > scene.sim.clock.now() - PAST_GAME_SECONDS and scene.sim.table(table.id) is None:
            yield f"key: the game {table.id} is gone before its time"
    for event in scene.watch.events.values():
        if event.ending == "played" and event.life_cycle != "arena":  # whose points the checks of fairness work out
            yield from check_event(event, tables)
    yield from _check_results(scene, games)
    yield from _check_secrecy(scene)
    yield from check_frames(scene.history)
    yield from _check_repeats(scene)
    yield from check_keys(scene.sim.store)
    yield from (f"log: {error}" for error in scene.sim.errors)


def _named(table, lines):
    """The people whom these lines name."""
    return {seat.user_id for seat in table.seats if seat.user_id and any(seat.name in line for line in lines)}


def _check_results(scene, games):
    announced = {}
    inline = [each for chat in scene.tg.chats.values() for each in chat.messages if each.inline_id]
    for message in (*scene.tg.sent, *inline):
        if reading.is_over(message) and reading.game_of(message) not in scene.watch.undone:
            table = games[reading.game_of(message)]
            winners = _named(table, reading.winners(message))
            if announced.setdefault(table.id, winners) != winners:
                yield f"result: the screens of {table.id} name different winners"
    shown = {reading.game_of(message) for message in (*scene.tg.sent, *inline) if reading.is_over(message)}
    for table in games.values():
        if table.id in announced:
            yield from _check_conduct(scene, table, announced[table.id])
        elif table.id not in shown and any(each.is_staying and not scene.hindered(table, each) for each in table.seats):
            yield f"screen: nobody was shown the result of {table.id}"
    yield from _check_statistics(scene, games, announced)
    yield from _check_files(scene, games, announced)


def _check_conduct(scene, table, winners):
    for seat in table.seats:
        if seat.user_id in winners and not seat.is_staying:
            yield f"result: {seat.name} won {table.id} by leaving or staying away"
    event = scene.watch.events.get(competition_of(table))
    for match in event.matches if event else ():
        if match.table_id == table.id and match.result and not match.void:
            firsts = zip(match.players, match.result.final_places, table.seats, strict=True)
            won = {seat.user_id for player, place, seat in firsts if place == 1 and player not in match.forfeits}
            if won - {None} != winners and not is_draw(table):
                yield f"result: the standings and the screen of {table.id} name different winners"


def _check_statistics(scene, games, announced):
    stats = {each.id: each for each in documents(scene.sim.store, Stats)}
    for user_id, person in scene.people.items():
        counted, name = scene.watch.counted[user_id], person.user.name
        own = [table for table in games.values() if table.places and table.seat_number(user_id) is not None]
        records = stats[user_id].records.values() if user_id in stats else []
        if sorted(each.ended_at for each in counted) != sorted(table.ended_at for table in own):
            yield f"rating: {name} played {len(own)} games, and {len(counted)} were counted"
            continue
        wins, unmatched = 0, list(counted)
        for table in own:
            place, at_once = table.result.places[table.seat_number(user_id)], table.ended_at
            entry = max(unmatched, key=lambda each: (each.ended_at == at_once, each.place == place))
            unmatched.remove(entry)
            wins += (won := entry.place == 1 and not entry.forfeited and not is_draw(table))
            if table.id in announced and won != (user_id in announced[table.id]):
                yield f"result: the statistics of {name} and the screen of {table.id} disagree"
            people = [seat for seat in table.seats if seat.user_id]
            own_moves = (mover for index, (mover, _) in enumerate(table.moves) if index not in table.stand_in_moves)
            moved = any(table.seats[mover].user_id for mover in own_moves)
            acted = moved or any(seat.sealed_move or seat.presence == "left" for seat in people)
            if entry.change is not None and (len(people) < 2 or not acted):
                yield f"rating: {table.id} was rated, though no two people played it"
            if entry.change is not None and announced.get(table.id) == {user_id} and entry.change < 0:
                yield f"rating: {name} won {table.id}, and lost rating"
            if entry.change is not None and entry.forfeited and len(people) == 2 and entry.change > 0:
                yield f"rating: {name} gained by forfeiting {table.id}"
        if wins != sum(record.won for record in records):
            yield f"rating: the wins of {name} do not add up"


def _check_files(scene, games, announced):
    for message in scene.tg.sent:
        if message.document and b"igroteka-game" in message.document.content:
            record = GameRecord.read(message.document.content)
            record.verified_positions()
            if (table := next((each for each in games.values() if each.seed == record.seed), None)) is None:
                assert scene.watch.undone
                continue
            firsts = [name for name, place in zip(record.players, record.places, strict=False) if place == 1]
            if table.id in announced and not is_draw(table) and _named(table, firsts) != announced[table.id]:
                yield f"result: the export and the screen of {table.id} name different winners"
        elif message.document and message.document.name.endswith(".json"):
            rows = json.loads(message.document.content)["standings"]
            champions = {row["name"] for row in rows if row["place"] == 1}
            # Where photos are forbidden, the podium is a numbered list.
            podiums = [each for each in scene.tg.sent if each.button("JSON") and each.chat_id == message.chat_id]
            named = [set(_FIRST.findall(each.text)) for each in podiums]
            # Not every first place has a medal, as when an event ends early.
            events = [each for each in scene.watch.events.values() if each.ending]
            has_none = any(1 not in each.medals.values() or each.cut_short for each in events)
            if champions not in named and not (has_none and any(each < champions for each in named)):
                yield f"result: the file {message.document.name} and the podium name different winners"


def _check_secrecy(scene):
    """Whatever is shown as a hand must be one that its only reader has held."""
    held = {(user_id, hand) for (_, user_id), hands in scene.watch.hands.items() for hand in hands}
    for call in scene.tg.calls:
        if hand := _hand_in(call):
            tap = scene.tg.ledger.taps.get(call.params.get("callback_query_id"))
            if (reader := tap.user_id if tap else call.chat_id, hand) not in held:
                yield f"secrecy: {reader} was shown a hand that is not theirs: {hand}"


def _hand_in(call):
    """In an answer's words, or on the buttons of any Jungo keyboard but a board's."""
    text, markup = call.params.get("text", ""), call.params.get("reply_markup", "")
    if shown := _HAND.search(text):
        return tuple(re.findall(r"[\d/]+", shown[1].replace("|", "/")))
    if "🐒" not in text[:6] or "peek:" in markup or not markup:
        return ()
    labels = (_CELL.fullmatch(each["text"]) for row in json.loads(markup)["inline_keyboard"] for each in row)
    return tuple(label[1].replace("|", "/") for label in labels if label)


def _check_repeats(scene):
    """A podium or a round's letter is sent once, unless the bot could not know that it had been sent."""
    sent, excused = Counter(), Counter()
    calls = [call for call in scene.tg.calls if call.method in ("sendMessage", "sendPhoto") and call.status == 200]
    for call in calls:
        text = call.params.get("text") or call.params["caption"]
        if "tfile:" in (markup := call.params.get("reply_markup", "")) and reading.says(text, "event-final"):
            sent[key := (call.chat_id, text, markup)] += 1
            died = any(0 <= death - call.time < 1 for death in scene.sim.bot_deaths)
            undone = any(then <= EPOCH + call.time <= until for then, until in scene.watch.undone_times)
            excused[key] += call.fault in REPLY_LOST or died or undone
    for key, count in sent.items():
        if count > 1 + excused[key]:
            yield f"notice: {key[0]} was sent this {count} times: {key[1][:80]!r}"
