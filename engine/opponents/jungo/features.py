"""What the networks see: a position as a short list of yes-or-no facts, each the number of a row of weights."""

import numpy as np

from engine.opponents.jungo.compiled import Struct, inner, trailing_zeros
from engine.opponents.jungo.simulator import (
    HIGHEST,
    KINDS,
    LOG_LENGTH,
    LOWEST,
    MASKS,
    MOST_CARDS,
    MOST_SEATS,
    RECALL,
    strength,
)
from engine.opponents.jungo.styles import STYLES
from engine.opponents.jungo.vectors import least, load, spread, store

_GRADES = 49  # no cards, or one to six (and more) of eight values
_TURNS = 3  # the most turns of one seat that are looked at
_DEEDS = 6  # no turn yet; a draw, kept or not; a play that beat nothing, took, or discarded

# The rows for one rival.
_HIDDEN = 16
_TAKEN = _HIDDEN + 10
_LAST_TURNS = _TAKEN + 2 * _GRADES
_LAST_DEEDS = _LAST_TURNS + 4 * _GRADES
_LACKS = _LAST_DEEDS + _DEEDS**2
_THREAT = _LACKS + 2 * 8
_RIVAL_ROWS = _THREAT + 2 * 4 * 3 * 3

# Each kind of fact has a range of rows, which starts where the last one ends.
_TABLE_KIND = 0  # players and rule set
_ROUND = _TABLE_KIND + 8
_UNSEEN = _ROUND + 12  # cards of each value
_RIVALS = _UNSEEN + 8 * 11  # the only rival; or the next, second, third and previous seats
_SHORTEST_RIVAL = _RIVALS + 5 * _RIVAL_ROWS
_TABLE = _SHORTEST_RIVAL + 10
_OWNER = _TABLE + 3 * _GRADES
_SIZE = _OWNER + 12
_PLAYS = _SIZE + 24
_SPARE_RUNS = _PLAYS + 4 * 12
_HELD = _SPARE_RUNS + 8  # cards of each value
_DUALS = _HELD + 8 * 7
_RUN = _DUALS + 4
_BEST_RUN = _RUN + _GRADES
_GROUP = _BEST_RUN + _GRADES  # a play of the plan, by what is in its way and whether it is in another's
_RANKED_GROUP = _GROUP + 6 * _GRADES  # the plan's two weakest and two strongest plays
_ANSWERS = _RANKED_GROUP + 4 * _GRADES
# The rest tell how a guessed hand fits what its holder did.
_STYLE = _ANSWERS + 3 * 4 * 2
_KNOWN = _STYLE + STYLES  # cards of one value that it was seen to take, and how many more it holds
_SHED = _KNOWN + 2 * 5 * 5  # a value that it played or discarded, and how many it still holds
_PASSED_OVER = _SHED + 2 * 2 * _TURNS * 3  # plays that it could have made in place of a draw or a stronger play
ROWS = _PASSED_OVER + 2 * 2 * _TURNS * _TURNS * 6

MOST_FACTS = 320
_SPAN = MOST_CARDS + 1
_LANES = 16  # so many ends of a stretch are planned at once
_ENDS = -(-_SPAN // _LANES) * _LANES
_NO_PLAN = 1e30
_PLAY_COST = 1 << 16  # dwarfs the terms that choose between plans of equal length

# A hand in brief. `ready` has a bit for the strength of each play of its plan that has nothing in its way.
SHAPE = np.dtype([(name, "i8") for name in ("plays", "runs", "best_run", "ready")])

# What a rival has shown. `passed` is the weakest table that it drew on, and `stale` whether it has drawn again since.
_CLUES = np.dtype([(name, "i8") for name in ("rows", "size", "best", "holds", "lacks", "passed", "stale")])

SHEET = np.dtype(
    [
        ("count", "i8"),
        ("players", "i8"),
        ("size", "i8"),
        ("shape", SHAPE),
        ("clues", _CLUES, MOST_SEATS),
        ("hand", "i1", MOST_CARDS),  # the hand to describe
        ("facts", "i2", MOST_FACTS),
        # The rest is working space. A block is a stretch of identical cards.
        ("tally", "i8", 9),
        ("nearest", "i8", 9),
        ("block_card", "i8", _SPAN),
        ("block_size", "i8", _SPAN),
        ("groups", "i8", _SPAN),
        ("spans", "i8", (_SPAN, 3)),
        ("next_like", "i8", (_SPAN, 2)),
        ("cost", "f4", (_SPAN, _ENDS)),
        ("cost_as", "f4", (_SPAN, 2, _ENDS)),
    ],
    align=True,
)


@inner
def _note(sheet: Struct, row: int) -> None:
    sheet.facts[sheet.count] = row
    sheet.count += 1


@inner
def _grade(power: int) -> int:
    return power if power < _GRADES else _GRADES - 8 + (power - 1) % 8


@inner
def _begin(sheet: Struct, position: Struct) -> None:
    sheet.count, sheet.players = 0, position.players
    _note(sheet, _TABLE_KIND + (position.players - 2) * 2 + position.box)
    _note(sheet, _ROUND + min(position.turn // position.players, 11))


@inner
def _last_turn(position: Struct, seat: int) -> int:
    """How many turns ago a rival of the mover last moved."""
    ago: int = position.mover - seat + (position.players if seat > position.mover else 0)
    return ago


@inner
def _turns_in_view(position: Struct, seat: int) -> int:
    """How many of a rival's last turns are looked at."""
    turns: int = (min(position.turn, RECALL) - _last_turn(position, seat)) // position.players + 1
    return min(turns, _TURNS)


@inner
def _past_turn(position: Struct, seat: int, age: int) -> tuple[int, int, int, int]:
    """A rival's turn as logged, with `age` 0 for its last: what it faced, played, took and refused.

    What it faced is -1 if the turns that set the table may have left the view.
    """
    ago = _last_turn(position, seat) + age * position.players
    entry = (position.turn - ago) % LOG_LENGTH
    faced = position.faced[entry] if ago + position.players <= RECALL + 1 else -1
    return faced, position.played[entry], position.took[entry], position.refused[entry]


@inner
def _value_mask(power: int) -> int:
    return 2 << (power - 1) % 8 if power else 0


@inner
def _describe_seat(sheet: Struct, position: Struct, seat: int, slot: int, clues: Struct) -> None:
    """Notes what everyone has seen of a seat: its hand's size, the two best sets that it took, and its last turns."""
    first = _RIVALS + slot * _RIVAL_ROWS
    best = second = holds = 0
    hidden = position.sizes[seat]
    for card in range(KINDS):
        hidden -= position.known[seat, card]
    for card in range(8):
        power = strength(position.known[seat, card] + position.known[seat, 8 + card // 2], card + 1)
        best, second, holds = max(best, power), max(second, min(best, power)), holds | _value_mask(power)
    _note(sheet, first + min(position.sizes[seat], 15))
    _note(sheet, first + _HIDDEN + min(hidden, 9))
    _note(sheet, first + _TAKEN + _grade(best))
    _note(sheet, first + _TAKEN + _GRADES + _grade(second))
    clues.rows, clues.size, clues.best, clues.holds = first, position.sizes[seat], best, holds
    _describe_turns(sheet, position, seat, clues)


@inner
def _describe_turns(sheet: Struct, position: Struct, seat: int, clues: Struct) -> None:
    clues.lacks, clues.passed, clues.stale = 0, -1, 0
    draws = deeds = 0
    for age in range(_turns_in_view(position, seat)):
        faced, played, took, refused = _past_turn(position, seat, age)
        if age < 2:
            deed = 3 + took + 2 * (refused > 0) if played else 1 + (refused > 0)
            deeds += deed * (_DEEDS if age else 1)
            if played or faced >= 0:
                _note(sheet, clues.rows + _LAST_TURNS + (2 * age + (not played)) * _GRADES + _grade(played or faced))
        if not played and faced > 0 and not 0 <= clues.passed <= faced:
            clues.passed, clues.stale = faced, draws > 0
        shed = (_value_mask(played) | refused) & ~clues.holds & ~clues.lacks
        clues.lacks |= shed
        while shed:
            _note(sheet, clues.rows + _LACKS + (draws > 0) * 8 + trailing_zeros(shed) - 1)
            shed &= shed - 1
        draws += not played and not refused
    _note(sheet, clues.rows + _LAST_DEEDS + deeds)


@inner
def describe_surroundings(sheet: Struct, position: Struct) -> None:
    """Starts a sheet with what the mover knows and cannot change in this turn."""
    _begin(sheet, position)
    for value in range(9):
        sheet.tally[value] = 0
    shortest = 9
    for ahead in range(1, position.players):
        seat = (position.mover + ahead) % position.players
        slot = 0 if position.players == 2 else 4 if ahead == position.players - 1 else ahead
        _describe_seat(sheet, position, seat, slot, sheet.clues[ahead])
        shortest = min(shortest, position.sizes[seat])
        # Only the total of these and the deck is noted, and anyone can count that.
        for at in range(position.sizes[seat]):
            card = position.hands[seat, at]
            sheet.tally[LOWEST[card]] += 1
            sheet.tally[HIGHEST[card]] += card >= 8
    _note(sheet, _SHORTEST_RIVAL + shortest)
    for card in range(8):
        _note(sheet, _UNSEEN + card * 11 + sheet.tally[card + 1] + position.deck[card] + position.deck[8 + card // 2])


@inner
def describe_holder(sheet: Struct, position: Struct, seat: int) -> None:
    """Starts a sheet with the public clues to a seat's hand."""
    _begin(sheet, position)
    _describe_seat(sheet, position, seat, 0, sheet.clues[0])


@inner
def describe_held(sheet: Struct, position: Struct, seat: int) -> None:
    """Adds a seat's hand and style, and how they fit the public clues."""
    sheet.size = position.sizes[seat]
    for at in range(sheet.size):
        sheet.hand[at] = position.hands[seat, at]
    describe_hand(sheet)
    _note(sheet, _STYLE + position.styles[seat])
    by_thumb = position.styles[seat] > 0
    for card in range(8):
        known = position.known[seat, card] + position.known[seat, 8 + card // 2]
        sheet.tally[card + 1] -= known
        if known:
            _note(sheet, _KNOWN + (by_thumb * 5 + min(known - 1, 4)) * 5 + min(sheet.tally[card + 1], 4))
    draws, told = 0, sheet.clues[0].holds
    for age in range(_turns_in_view(position, seat)):
        faced, played, _, refused = _past_turn(position, seat, age)
        shed = (_value_mask(played) | refused) & ~told
        told |= shed
        while shed:
            value = trailing_zeros(shed)
            kind = (by_thumb * 2 + (refused >> value & 1)) * _TURNS + draws
            _note(sheet, _SHED + kind * 3 + min(sheet.tally[value], 2))
            shed &= shed - 1
        if faced >= 0:
            weaker = _above(sheet.shape.ready, faced) & ~_above(sheet.shape.ready, played - 1 if played else 62)
            kind = ((by_thumb * 2 + (not played)) * _TURNS + age) * _TURNS + draws
            stronger = sheet.shape.best_run > max(faced, played)
            _note(sheet, _PASSED_OVER + kind * 6 + min(_up_to_three(weaker), 2) * 2 + stronger)
        draws += not played and not refused


@inner
def _above(strengths: int, power: int) -> int:
    return strengths & -2 << min(power, 62)


@inner
def _up_to_three(bits: int) -> int:
    but_one = bits & bits - 1
    return (bits != 0) + (but_one != 0) + (but_one & but_one - 1 != 0)


@inner
def describe_table(sheet: Struct, shape: Struct, table: int, owner: int, drawing: int) -> None:
    """Adds the table that the mover leaves, whose owner sits `owner` seats later, and what each seat may do to it."""
    situation = 2 if drawing else 1 if owner else 0
    answers = _up_to_three(_above(shape.ready, table))
    _note(sheet, _TABLE + situation * _GRADES + _grade(table))
    _note(sheet, _OWNER + drawing * 6 + (owner if table else 5))
    _note(sheet, _ANSWERS + (situation * 4 + answers) * 2 + (shape.best_run > table))
    for ahead in range(1, (owner or sheet.players) if table else 0):
        clues, mask = sheet.clues[ahead], _value_mask(table)
        passed = 0 if clues.passed < 0 else 1 if table < clues.passed else 2 + clues.stale
        interest = 2 if clues.holds & mask else 1 if clues.lacks & mask else 0
        to_spare = clues.size - (table + 7) // 8
        size = 0 if to_spare < 0 else 1 if to_spare < 3 else 2
        _note(sheet, clues.rows + _THREAT + (((clues.best > table) * 4 + passed) * 3 + interest) * 3 + size)


@inner
def describe_hand(sheet: Struct) -> None:
    """Adds `sheet.hand`, and sums it up in `sheet.shape`."""
    _note(sheet, _SIZE + min(sheet.size, 23))
    blocks, shape = _cut_into_blocks(sheet), sheet.shape
    shape.runs, shape.best_run = _describe_runs(sheet, blocks)
    _plan(sheet, blocks)
    shape.plays, shape.ready = _describe_plan(sheet, blocks)
    _note(sheet, _PLAYS + (sheet.players - 2) * 12 + min(shape.plays, 11))
    _note(sheet, _SPARE_RUNS + min(max(shape.runs - shape.plays, 0), 7))


@inner
def _cut_into_blocks(sheet: Struct) -> int:
    blocks = 0
    for value in range(9):
        sheet.tally[value] = 0
    for at in range(sheet.size):
        card = sheet.hand[at]
        if not blocks or card != sheet.block_card[blocks - 1]:
            sheet.block_card[blocks], sheet.block_size[blocks] = card, 0
            blocks += 1
        sheet.block_size[blocks - 1] += 1
        sheet.tally[LOWEST[card]] += 1
        if card >= 8:
            sheet.tally[HIGHEST[card]] += 1
            _note(sheet, _DUALS + card - 8)
    for value in range(1, 9):
        if sheet.tally[value]:
            _note(sheet, _HELD + (value - 1) * 7 + min(sheet.tally[value], 7) - 1)
    return blocks


@inner
def _describe_runs(sheet: Struct, blocks: int) -> tuple[int, int]:
    """Notes every longest run as the hand lies now. Returns their number and the strongest."""
    runs = best = 0
    for first in range(blocks):
        card = sheet.block_card[first]
        for value in range(LOWEST[card], HIGHEST[card] + 1):
            if first and MASKS[sheet.block_card[first - 1]] >> value & 1:
                continue
            count, block = 0, first
            while block < blocks and MASKS[sheet.block_card[block]] >> value & 1:
                count += sheet.block_size[block]
                block += 1
            power = strength(count, value)
            runs, best = runs + 1, max(best, power)
            if count > 1:
                _note(sheet, _RUN + _grade(power))
    _note(sheet, _BEST_RUN + _grade(best))
    return runs, best


@inner
def _plan(sheet: Struct, blocks: int) -> None:
    """Finds the fewest plays that empty each stretch of blocks, preferring long and high combinations.

    `cost[first, end]` is for the blocks from `first` up to `end`. `cost_as[first, side, end]` fixes the first one at
    its lower or higher value. `next_like` names the next block that can have that value, as twice its place plus
    its side.
    """
    for value in range(9):
        sheet.nearest[value] = 0
    for end in range(0, blocks + 1, _LANES):
        store(sheet.cost[blocks, end:], spread(_NO_PLAN, _LANES))
    sheet.cost[blocks, blocks] = 0
    for first in range(blocks - 1, -1, -1):
        card = sheet.block_card[first]
        sides = HIGHEST[card] - LOWEST[card] + 1
        for side in range(sides):
            value = LOWEST[card] + side
            sheet.next_like[first, side], sheet.nearest[value] = sheet.nearest[value], 2 * first + side
        for end in range(0, blocks + 1, _LANES):
            cheapest = spread(_NO_PLAN, _LANES)
            for side in range(sides):
                costs = spread(_PLAY_COST - LOWEST[card] - side, _LANES) + load(sheet.cost[first + 1, end:], _LANES)
                like = sheet.next_like[first, side]
                while like:
                    joined = load(sheet.cost_as[like >> 1, like & 1, end:], _LANES)
                    costs = least(costs, joined + spread(_cost_to_join(sheet, first, like >> 1), _LANES))
                    like = sheet.next_like[like >> 1, like & 1]
                store(sheet.cost_as[first, side, end:], costs)
                cheapest = least(cheapest, costs)
            store(sheet.cost[first, end:], cheapest)
        sheet.cost[first, first] = 0


@inner
def _cost_to_join(sheet: Struct, first: int, partner: int) -> int:
    cost: int = int(sheet.cost[first + 1, partner]) - 8 * sheet.block_size[first] * sheet.block_size[partner]
    return cost


@inner
def _partner(sheet: Struct, block: int, value: int, end: int) -> int:
    """The next block that the plan plays together with this one, or 0."""
    side = value - LOWEST[sheet.block_card[block]]
    like: int = sheet.next_like[block, side]
    while 0 < like < 2 * end:
        joined = _cost_to_join(sheet, block, like >> 1) + sheet.cost_as[like >> 1, like & 1, end]
        if joined == sheet.cost_as[block, side, end]:
            return like >> 1
        like = sheet.next_like[like >> 1, like & 1]
    return 0


@inner
def _describe_plan(sheet: Struct, blocks: int) -> tuple[int, int]:
    """Notes each play of the plan. Returns their number, and the strengths of those that are ready."""
    plays = ready = 0
    sheet.spans[0, 0], sheet.spans[0, 1], sheet.spans[0, 2] = 0, blocks, 0
    waiting = 1
    while waiting:
        waiting -= 1
        block, end, in_the_way = sheet.spans[waiting, 0], sheet.spans[waiting, 1], sheet.spans[waiting, 2]
        while block < end:
            value = LOWEST[sheet.block_card[block]] + (sheet.cost_as[block, 0, end] != sheet.cost[block, end])
            count = obstacles = 0
            while True:
                count += sheet.block_size[block]
                partner = _partner(sheet, block, value, end)
                block += 1
                if not partner:
                    break
                if partner > block:
                    sheet.spans[waiting, 0], sheet.spans[waiting, 1], sheet.spans[waiting, 2] = block, partner, 1
                    waiting += 1
                    obstacles += (int(sheet.cost[block, partner]) + _PLAY_COST // 2) // _PLAY_COST
                block = partner
            power = strength(count, value)
            _note(sheet, _GROUP + (min(obstacles, 2) * 2 + in_the_way) * _GRADES + _grade(power))
            ready |= (obstacles == 0) << min(power, 62)
            rank = plays
            while rank and sheet.groups[rank - 1] > power:
                sheet.groups[rank] = sheet.groups[rank - 1]
                rank -= 1
            sheet.groups[rank] = power
            plays += 1
    for rank in range(min(plays, 2)):
        _note(sheet, _RANKED_GROUP + rank * _GRADES + _grade(sheet.groups[rank]))
        _note(sheet, _RANKED_GROUP + (2 + rank) * _GRADES + _grade(sheet.groups[plays - 1 - rank]))
    return plays, ready
