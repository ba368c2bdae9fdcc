"""What the networks see: a position as a short list of yes-or-no facts, each the number of a row of weights."""

import numpy as np

from engine.opponents.jungo.compiled import Struct, inner
from engine.opponents.jungo.simulator import HIGHEST, KINDS, LOWEST, MASKS, MOST_CARDS, strength

_GRADES = 49  # no cards, or one to six (and more) of eight values
_RIVAL_ROWS = 16 + 10 + 4 * _GRADES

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
_KNOWN = _ANSWERS + 3 * 4 * 2  # cards of one value that a seat was seen to take, and how many more it holds
ROWS = _KNOWN + 5 * 5

MOST_FACTS = 320
_SPAN = MOST_CARDS + 1
_PLAY_COST = 1 << 16  # dwarfs the terms that choose between plans of equal length

SHEET = np.dtype(
    [
        ("count", "i8"),
        ("players", "i8"),
        ("size", "i8"),
        ("hand", "i1", MOST_CARDS),  # the hand to describe
        ("facts", "i2", MOST_FACTS),
        *((name, "i8") for name in ("plays", "runs", "best_run")),
        # The rest is working space. A block is a stretch of identical cards.
        ("tally", "i8", 9),
        ("block_card", "i8", _SPAN),
        ("block_size", "i8", _SPAN),
        ("groups", "i8", _SPAN),
        ("spans", "i8", (_SPAN, 3)),
        ("cost", "i4", (_SPAN, _SPAN)),
        ("cost_as", "i4", (_SPAN, 2, _SPAN)),
        ("partner", "i1", (_SPAN, 2, _SPAN)),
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
def _describe_seat(sheet: Struct, position: Struct, seat: int, slot: int) -> None:
    """Notes what everyone has seen of a seat: its hand's size, the two best sets that it took, and its last turn."""
    first = _RIVALS + slot * _RIVAL_ROWS
    best = second = 0
    hidden = position.sizes[seat]
    for card in range(KINDS):
        hidden -= position.known[seat, card]
    for card in range(8):
        power = strength(position.known[seat, card] + position.known[seat, 8 + card // 2], card + 1)
        best, second = max(best, power), max(second, min(best, power))
    _note(sheet, first + min(position.sizes[seat], 15))
    _note(sheet, first + 16 + min(hidden, 9))
    _note(sheet, first + 26 + _grade(best))
    _note(sheet, first + 26 + _GRADES + _grade(second))
    _note(sheet, first + 26 + (2 + position.drew[seat]) * _GRADES + _grade(position.faced[seat]))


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
        _describe_seat(sheet, position, seat, slot)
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
    _describe_seat(sheet, position, seat, 0)


@inner
def describe_held(sheet: Struct, position: Struct, seat: int) -> None:
    """Adds a seat's hand, and how it fits the public clues."""
    sheet.size = position.sizes[seat]
    for at in range(sheet.size):
        sheet.hand[at] = position.hands[seat, at]
    describe_hand(sheet, position.faced[seat], position.drew[seat], 0)
    for card in range(8):
        known = position.known[seat, card] + position.known[seat, 8 + card // 2]
        if known:
            _note(sheet, _KNOWN + min(known - 1, 4) * 5 + min(sheet.tally[card + 1] - known, 4))


@inner
def describe_hand(sheet: Struct, table: int, owner: int, drawing: int) -> None:
    """Adds `sheet.hand` and the table, whose owner sits `owner` seats after the hand's."""
    situation = 2 if drawing else 1 if owner else 0
    _note(sheet, _TABLE + situation * _GRADES + _grade(table))
    _note(sheet, _OWNER + drawing * 6 + (owner if table else 5))
    _note(sheet, _SIZE + min(sheet.size, 23))
    blocks = _cut_into_blocks(sheet)
    runs, best_run = _describe_runs(sheet, blocks)
    _plan(sheet, blocks)
    plays, answers = _describe_plan(sheet, blocks, table)
    sheet.plays, sheet.runs, sheet.best_run = plays, runs, best_run
    _note(sheet, _PLAYS + (sheet.players - 2) * 12 + min(plays, 11))
    _note(sheet, _SPARE_RUNS + min(max(runs - plays, 0), 7))
    _note(sheet, _ANSWERS + (situation * 4 + min(answers, 3)) * 2 + (best_run > table))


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

    `cost_as[first, side, end]` fixes the first block at its lower or higher value; `partner` is the next block
    that is played with it, or 0.
    """
    sheet.cost[blocks, blocks] = 0
    for first in range(blocks - 1, -1, -1):
        card = sheet.block_card[first]
        sheet.cost[first, first] = 0
        for side in range(HIGHEST[card] - LOWEST[card] + 1):
            value = LOWEST[card] + side
            end = first + 1
            while end <= blocks:  # not `range`: vectorising so short a loop costs more than it saves
                sheet.cost_as[first, side, end] = _PLAY_COST - value + sheet.cost[first + 1, end]
                sheet.partner[first, side, end] = 0
                end += 1
            for partner in range(first + 1, blocks):
                other = sheet.block_card[partner]
                if MASKS[other] >> value & 1:
                    between = sheet.cost[first + 1, partner] - 8 * sheet.block_size[first] * sheet.block_size[partner]
                    for end in range(partner + 1, blocks + 1):
                        joined = between + sheet.cost_as[partner, value - LOWEST[other], end]
                        if joined < sheet.cost_as[first, side, end]:
                            sheet.cost_as[first, side, end], sheet.partner[first, side, end] = joined, partner
            for end in range(first + 1, blocks + 1):
                if not side or sheet.cost_as[first, side, end] < sheet.cost[first, end]:
                    sheet.cost[first, end] = sheet.cost_as[first, side, end]


@inner
def _describe_plan(sheet: Struct, blocks: int, table: int) -> tuple[int, int]:
    """Notes each play of the plan. Returns their number, and how many of them could beat the table right now."""
    plays = answers = 0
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
                partner = sheet.partner[block, value - LOWEST[sheet.block_card[block]], end]
                block += 1
                if not partner:
                    break
                if partner > block:
                    sheet.spans[waiting, 0], sheet.spans[waiting, 1], sheet.spans[waiting, 2] = block, partner, 1
                    waiting += 1
                    obstacles += (sheet.cost[block, partner] + _PLAY_COST // 2) // _PLAY_COST
                block = partner
            power = strength(count, value)
            _note(sheet, _GROUP + (min(obstacles, 2) * 2 + in_the_way) * _GRADES + _grade(power))
            answers += obstacles == 0 and power > table
            rank = plays
            while rank and sheet.groups[rank - 1] > power:
                sheet.groups[rank] = sheet.groups[rank - 1]
                rank -= 1
            sheet.groups[rank] = power
            plays += 1
    for rank in range(min(plays, 2)):
        _note(sheet, _RANKED_GROUP + rank * _GRADES + _grade(sheet.groups[rank]))
        _note(sheet, _RANKED_GROUP + (2 + rank) * _GRADES + _grade(sheet.groups[plays - 1 - rank]))
    return plays, answers
