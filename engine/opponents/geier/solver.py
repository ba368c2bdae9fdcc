"""Zero-sum matrix games, and the exact chance of winning the last rounds of a duel."""

import numpy as np

from engine.opponents.geier.layout import DECK, HAND, POT, PRIZES_LEFT, ROUNDS_LEFT, SCORE, Floats, Ints
from engine.opponents.geier.positions import STAKES, SUMS
from engine.opponents.machine_code import njit

TINY = 1e-9
SLACK = 1e-8
MEMO_SLOTS = 65521  # a prime; a newer position takes the slot of an older one


@njit()
def solve(payoffs: Floats) -> tuple[float, Floats, Floats]:
    """The value of a square game to the row player, who maximises, and an optimal mix of rows and of columns.

    The simplex method on a compact tableau. These games are full of near ties, where a tiny pivot would wreck the
    answer, so it takes the largest pivot among the rows that nearly tie (Harris's ratio test).
    """
    size = len(payoffs)
    low = high = payoffs[0, 0]
    for payoff in payoffs.flat:
        low, high = min(low, payoff), max(high, payoff)
    span = max(high - low, TINY)
    table = np.empty((size + 1, size + 1))
    labels = np.empty(2 * size, np.int64)  # the variable of each row of the table, then of each column
    for i in range(size):
        for j in range(size):
            table[i, j] = 1 + (payoffs[i, j] - low) / span
        table[i, size], table[size, i] = 1, -1
        labels[i], labels[size + i] = size + i, i
    table[size, size] = 0

    for _ in range(50 * size):
        column = row = 0
        for j in range(size):
            if table[size, j] < table[size, column]:
                column = j
        if table[size, column] > -TINY:
            break
        reach, pivot = np.inf, 0.0
        for i in range(size):
            if table[i, column] > TINY:
                reach = min(reach, (max(table[i, size], 0.0) + SLACK) / table[i, column])
        for i in range(size):
            if table[i, column] > pivot and table[i, size] <= reach * table[i, column]:
                row, pivot = i, table[i, column]
        table[row, size] = max(table[row, size], 0.0)
        inverse = 1 / table[row, column]
        table[row, column] = 1
        for j in range(size + 1):
            table[row, j] *= inverse
        for i in range(size + 1):
            if i != row:
                factor = table[i, column]
                table[i, column] = 0
                for j in range(size + 1):
                    table[i, j] -= factor * table[row, j]
        labels[row], labels[size + column] = labels[size + column], labels[row]

    value = 1 / table[size, size]
    rows, columns = np.zeros(size), np.zeros(size)
    for k in range(size):
        if labels[k] < size:
            columns[labels[k]] = max(table[k, size], 0.0) * value
        if labels[size + k] >= size:
            rows[labels[size + k] - size] = max(table[size, k], 0.0) * value
    return low + (value - 1) * span, rows, columns


@njit()
def _value(payoffs: Floats, size: int) -> float:
    """The value of the game in the top left corner. Most endgames need no simplex."""
    floor, ceiling = 0.0, 1.0
    for i in range(size):
        worst, best = 1.0, 0.0
        for j in range(size):
            worst, best = min(worst, payoffs[i, j]), max(best, payoffs[j, i])
        floor, ceiling = max(floor, worst), min(ceiling, best)
    if ceiling - floor < TINY:
        return floor
    if size == 2:
        a, b, c, d = payoffs[0, 0], payoffs[0, 1], payoffs[1, 0], payoffs[1, 1]
        return float((a * d - b * c) / (a + d - b - c))
    return solve(payoffs[:size, :size].copy())[0]


@njit()
def _result(lead: int) -> float:
    return 0.5 if lead == 0 else 1.0 if lead > 0 else 0.0


@njit()
def _close_gaps(mine: int, theirs: int) -> tuple[int, int]:
    """Renumbers both hands' cards without gaps. Only their order counts, so more positions share a memo entry."""
    while (mine | theirs) & ((mine | theirs) + 1):
        below = (mine | theirs) & ~((mine | theirs) + 1)
        mine, theirs = mine & below | mine >> 1 & ~below, theirs & below | theirs >> 1 & ~below
    return mine, theirs


@njit("f8(i8, i8, i8, i8, i8, i8, f8[:, :, ::1], i8[::1], f8[::1])")
def _chance(
    size: int, mine: int, theirs: int, prizes: int, carried: int, lead: int, tables: Floats, keys: Ints, known: Floats
) -> float:
    """The chance of winning with `size` cards each, before a prize is turned up. A draw counts half."""
    if size == 0 or abs(lead) > abs(carried) + STAKES[prizes]:
        return _result(lead)
    mine, theirs = _close_gaps(mine, theirs)
    key = (((mine << DECK | theirs) << DECK | prizes) << 8 | carried & 255) << 8 | lead & 255
    slot = key % MEMO_SLOTS
    if keys[slot] == key:
        return float(known[slot])

    total, unturned = 0.0, prizes
    while unturned:
        prize = unturned & -unturned
        unturned ^= prize
        pot, rest = carried + SUMS[prize], prizes ^ prize
        untried = mine
        for i in range(size):
            bid = untried & -untried
            untried ^= bid
            unanswered = theirs
            for j in range(size):
                answer = unanswered & -unanswered
                unanswered ^= answer
                stays = pot if bid == answer else 0
                ahead = lead + np.sign(bid - answer) * abs(pot)
                tables[size, i, j] = _chance(
                    size - 1, mine ^ bid, theirs ^ answer, rest, stays, ahead, tables, keys, known
                )
        total += _value(tables[size], size)
    keys[slot], known[slot] = key, total / size
    return total / size


@njit()
def exact_chances(positions: Ints) -> Floats:
    """Seat 0's chance in duels between rounds, with perfect play. Each further card costs ten times more."""
    tables, keys, known = np.empty((DECK, DECK, DECK)), np.zeros(MEMO_SLOTS, np.int64), np.empty(MEMO_SLOTS)
    chances = np.empty(len(positions))
    for row, at in enumerate(positions):
        size, lead = at[ROUNDS_LEFT], at[SCORE] - at[SCORE + 1]
        chances[row] = _chance(size, at[HAND], at[HAND + 1], at[PRIZES_LEFT], at[POT], lead, tables, keys, known)
    return chances
