"""Play without search: try each way to finish the turn, and keep the one that looks best.

A seat of style 0 asks the value network. The other styles are rules of thumb that mind only their own hand. They stand
in for people and simpler programs, in training and in play-outs, so that the network does not expect only itself.
"""

import numpy as np

from engine.opponents.jungo import simulator
from engine.opponents.jungo.compiled import Struct, compiled, inner
from engine.opponents.jungo.features import describe_hand, describe_surroundings
from engine.opponents.jungo.network import chance, rub_out, score, share

LEAVE = -1  # in place of a position for new cards: discard them

# Each style's points for: a run, a card, the best run's strength, strength spent, a draw. A play needed costs 1.
_THUMB_RULES = np.array(
    [
        (0.0, 0.02, 0.0, -0.002, -0.5),
        (-0.1, 0.01, 0.012, -0.002, -0.5),
        (-0.2, 0.1, 0.012, -0.002, 0.0),
        (-0.05, 0.05, 0.02, -0.005, 0.3),
        (-0.3, -0.05, 0.0, -0.002, -0.5),
    ]
)


@inner
def cast_rivals(position: Struct, seat: int) -> None:
    """Gives a seat's rivals random styles: all rules of thumb in half of the games, all networks in a quarter."""
    mix = simulator.roll(position, seat, 4)
    for rival in range(position.players):
        by_thumb = rival != seat and simulator.roll(position, seat, 2) < mix
        position.styles[rival] = 1 + simulator.roll(position, seat, len(_THUMB_RULES)) if by_thumb else 0


@inner
def _by_thumb(sheet: Struct, style: int, spent: int, drawing: bool) -> float:
    rule = _THUMB_RULES[style - 1]
    hand = rule[0] * sheet.runs + rule[1] * sheet.size + rule[2] * sheet.best_run - sheet.plays
    points: float = hand + rule[3] * spent + rule[4] * drawing
    return points


@compiled
def look_around(position: Struct, mind: Struct, network: Struct) -> None:
    """Sums the facts that all of the mover's moves share. Call it before `worth` in each new position."""
    if position.styles[position.mover]:
        mind.sheet.count = mind.shared_count = 0
    else:
        describe_surroundings(mind.sheet, position)
        share(mind, network)


@inner
def list_moves(position: Struct, mind: Struct) -> int:
    """Lists the distinct, sensible moves of the step `turn` or `drawn` in `mind.moves`. Returns how many."""
    seat, size, called = position.mover, position.sizes[position.mover], position.pending_size
    table = simulator.strength(position.table_size, position.table_value)
    allowed = simulator.MASKS[position.pending[0]] if called else -1
    found = 0
    if position.step == simulator.TURN or position.box:
        for start in range(size):
            card = position.hands[seat, start]
            for value in range(simulator.LOWEST[card], simulator.HIGHEST[card] + 1):
                end = start
                while end < size and (simulator.MASKS[position.hands[seat, end]] & allowed) >> value & 1:
                    twin = start > 0 and position.hands[seat, start - 1] == position.hands[seat, end]
                    end += 1
                    if not twin and simulator.strength(end - start + called, value) > table:
                        mind.moves[found] = simulator.pack(
                            simulator.CALL if called else simulator.PLAY, start, end - start, value
                        )
                        found += 1
    if position.step == simulator.TURN:
        mind.moves[found] = simulator.DRAW
        return found + (table > 0 or _can_draw(position))
    card = position.pending[0]
    if position.box:
        for value in range(simulator.LOWEST[card], simulator.HIGHEST[card] + 1):
            if value > table:
                mind.moves[found] = simulator.CALL | value << 24
                found += 1
        mind.moves[found] = simulator.DISCARD
        found += 1
    others = found
    for at in range(size + 1):
        left = position.hands[seat, at - 1] if at else -1
        right = position.hands[seat, at] if at < size else -1
        if _suits(left, card, right) or (at == size and found == others):
            mind.moves[found] = simulator.PLACE | at << 8
            found += 1
    return found


@inner
def _can_draw(position: Struct) -> bool:
    cards = 0
    for card in range(simulator.KINDS):
        cards += position.deck[card] + position.discards[card]
    return cards > 0


@inner
def _suits(left: int, card: int, right: int) -> bool:
    """Tells whether a card would lie beside a match. Of the places beside identical cards, only the first counts."""
    beside = (simulator.MASKS[left] if left >= 0 else 0) | (simulator.MASKS[right] if right >= 0 else 0)
    return left != card and bool(beside & simulator.MASKS[card])


@compiled
def worth(position: Struct, mind: Struct, network: Struct, move: int) -> tuple[float, int]:
    """The mover's chance of winning after a move, and the best position for the cards that it then has to settle."""
    verb, start, count, value = simulator.unpack(move)
    seat, size = position.mover, 0
    for at in range(position.sizes[seat] + 1):
        if verb == simulator.PLACE and at == start:
            mind.kept[size] = position.pending[0]
            size += 1
        if at < position.sizes[seat] and not start <= at < start + count:
            mind.kept[size] = position.hands[seat, at]
            size += 1
    if not size:
        return 1.0, LEAVE
    table = simulator.strength(position.table_size, position.table_value)
    owner = (position.table_seat - seat + position.players) % position.players
    cards, first, last = position.pending, 0, 0
    if verb <= simulator.CALL:
        table, owner = simulator.strength(count + position.pending_size, value), 0
        cards, last = position.table, position.table_size
    elif verb in (simulator.TAKE, simulator.PLACE):
        first, last = int(verb == simulator.PLACE), position.pending_size
    new, sheet = last - first, mind.sheet
    # New cards go in together: beside a match, or else at the end. A lone beaten card with no match is left alone.
    best, best_at, matched = -1e9, LEAVE, False
    for at in range(LEAVE, size + 1 if new else 0):
        if at == LEAVE:
            if new and verb > simulator.CALL:
                continue
        elif _suits(mind.kept[at - 1] if at else -1, cards[first], mind.kept[at] if at < size else -1):
            matched = True
        elif at < size or matched or (new == 1 and verb <= simulator.CALL):
            continue
        added = 0 if at == LEAVE else new
        sheet.size = size + added
        for to in range(sheet.size):
            is_new = at <= to < at + added
            sheet.hand[to] = cards[first + to - at] if is_new else mind.kept[to if to < at else to - added]
        describe_hand(sheet, table, owner, int(verb == simulator.DRAW))
        if position.styles[seat]:
            log_odds = _by_thumb(sheet, position.styles[seat], 0 if owner else table, verb == simulator.DRAW)
            rub_out(mind)
        else:
            log_odds = score(mind, network)
        if log_odds > best:
            best, best_at = log_odds, at
    return chance(best), best_at


@inner
def best_move(position: Struct, mind: Struct, network: Struct, noise: int) -> tuple[float, int, int]:
    """Returns the best move's chance, the move, and where its new cards go. Only for the steps `turn` and `drawn`.

    Training explores with `noise`: moves are compared after up to so many thousandths are added to each at random.
    """
    look_around(position, mind, network)
    top, best = -1.0, (-1.0, 0, LEAVE)
    for index in range(list_moves(position, mind)):
        value, at = worth(position, mind, network, mind.moves[index])
        noisy = value + simulator.roll(position, position.mover, noise) / 1000 if noise else value
        if noisy > top:
            top, best = noisy, (value, mind.moves[index], at)
    return best


@inner
def carry_out(position: Struct, move: int, at: int) -> None:
    """Makes a move, and settles any beaten cards as `worth` advised."""
    if move == simulator.DRAW:
        move |= simulator.random_card(position, position.mover) << 8
    while True:
        simulator.apply(position, move)
        if position.step in (simulator.TURN, simulator.DRAWN):
            return
        if position.step == simulator.BEATEN:
            move = simulator.DISCARD if at == LEAVE else simulator.TAKE
        else:
            move = simulator.PLACE | at << 8
            at += 1
