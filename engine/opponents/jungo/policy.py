"""Play without search: try each way to finish the turn, and keep the one that looks best to the seat's style."""

from engine.opponents.jungo import simulator
from engine.opponents.jungo.compiled import Struct, compiled, inner
from engine.opponents.jungo.features import describe_hand, describe_surroundings, describe_table
from engine.opponents.jungo.network import MEMORY_BITS, WIDTH, add_facts, chance, score, share
from engine.opponents.jungo.styles import by_thumb
from engine.opponents.jungo.vectors import load, spread, store

LEAVE = -1  # in place of a position for new cards: discard them
_SCRAMBLE = 6364136223846793005


@compiled
def look_around(position: Struct, mind: Struct, network: Struct) -> None:
    """Sums the facts that all of the mover's moves share. Call it before `worth` in each new position."""
    if position.styles[position.mover]:
        mind.sheet.count, mind.shared_count, mind.sheet.players = 0, 0, position.players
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


@inner
def _recall(mind: Struct, network: Struct, style: int) -> Struct:
    """Returns the memory of the hand on the sheet, which it makes if need be. A rule of thumb needs no sum."""
    sheet = mind.sheet
    key = 2 * sheet.players + (style > 0)
    for at in range(sheet.size):
        key = key * 31 + sheet.hand[at] + 1
    key *= _SCRAMBLE
    memory = mind.memories[key >> 64 - MEMORY_BITS & (1 << MEMORY_BITS) - 1]
    mind.steps += 6
    if memory.key != key:
        describe_hand(sheet)
        memory.key, memory.shape = key, sheet.shape
        mind.steps += 20 + sheet.size**2 // 4  # long hands are slow to plan
        if not style:
            store(memory.summed, add_facts(mind, network, spread(0, WIDTH)))
        sheet.count = mind.shared_count
    return memory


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
        style, drawing = position.styles[seat], verb == simulator.DRAW
        memory = _recall(mind, network, style)
        if style:
            whim = ((memory.key + position.turn) * _SCRAMBLE >> 40 & 255) / 255
            log_odds = by_thumb(style, memory.shape, sheet.size, 0 if owner else table, drawing, whim)
        else:
            describe_table(sheet, memory.shape, table, owner, int(drawing))
            log_odds = score(mind, network, load(memory.summed, WIDTH))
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
