"""What the networks are shown of a position, always from seat 0."""

import numpy as np

from engine.opponents.geier.layout import DECK, HAND, PLAYERS, POT, PRIZES_LEFT, ROUNDS_LEFT, SCORE, SEATS, Floats, Ints
from engine.opponents.geier.network import Singles
from engine.opponents.geier.positions import STAKES, SUMS, held
from engine.opponents.machine_code import njit

# By hand: how many cards it holds, and their sum.
COUNTS = held(np.arange(1 << DECK)).sum(axis=1).astype(np.int8)
STRENGTHS = (held(np.arange(1 << DECK)) @ np.arange(DECK)).astype(np.int8)

DUEL_INPUTS = 4 * DECK + 8
GROUP_INPUTS = 6 * DECK + 4 * (SEATS - 1) + 11


@njit(error_model="numpy")
def duel_features(positions: Ints) -> Singles:
    """Returns the duel networks' inputs. Only order counts, so a card is given by its rank against the other hand."""
    features = np.zeros((len(positions), DUEL_INPUTS), np.float32)
    for row, at in enumerate(positions):
        out = features[row]
        mine = theirs = 0
        edge = 0.0
        for card in range(DECK - 1, -1, -1):
            have, has = at[HAND] >> card & 1, at[HAND + 1] >> card & 1
            # Without branches: the slot of a card that is not held is written over by the next one.
            out[mine] = have * (mine - theirs + 0.5 - 0.5 * has) * 0.5
            out[DECK + theirs] = has * (theirs - mine + 0.5 - 0.5 * have) * 0.5
            out[2 * DECK + mine] = have & has
            out[3 * DECK + card] = at[PRIZES_LEFT] >> card & 1
            edge += out[mine]
            mine, theirs = mine + have, theirs + has
        lead, pot, stakes = at[SCORE] - at[SCORE + 1], at[POT], STAKES[at[PRIZES_LEFT]]
        rest = out[4 * DECK :]
        rest[0], rest[1] = lead / 8, 4 * lead / (stakes + abs(pot) + 2)
        rest[2], rest[3] = max(pot, 0) / 5, min(pot, 0) / 5
        rest[4], rest[5] = stakes / at[ROUNDS_LEFT] - 4.5, (SUMS[at[PRIZES_LEFT]] - stakes) / 20
        rest[6], rest[7] = 2 * edge / at[ROUNDS_LEFT], edge * stakes / at[ROUNDS_LEFT] ** 2 / 2
    return features


@njit(error_model="numpy")
def group_features(positions: Ints, habitual: Floats) -> Singles:
    """Returns the inputs of the group networks, strongest rival first. `habitual` is the share who bid by habit."""
    features = np.zeros((len(positions), GROUP_INPUTS), np.float32)
    order, prospects = np.empty(SEATS, np.int64), np.empty(SEATS)
    for row, at in enumerate(positions):
        out = features[row]
        rivals, left, pot, prizes = at[PLAYERS] - 1, at[ROUNDS_LEFT], at[POT], at[PRIZES_LEFT]
        stakes = STAKES[prizes] + abs(pot)
        card_worth = stakes / (left * (8.0 + 2 * rivals))
        for rival in range(rivals):
            prospect = at[SCORE + 1 + rival] + card_worth * STRENGTHS[at[HAND + 1 + rival]]
            place = rival
            while place and prospects[place - 1] < prospect:
                order[place], prospects[place] = order[place - 1], prospects[place - 1]
                place -= 1
            order[place], prospects[place] = rival + 1, prospect

        share, top, below = 1 / rivals, 0, 0
        for card in range(DECK):
            holders = 0
            for rival in range(rivals):
                holders += at[HAND + 1 + rival] >> card & 1
            have = at[HAND] >> card & 1
            out[card] = have
            out[DECK + card] = holders * share
            out[2 * DECK + card] = at[HAND + order[0]] >> card & 1
            out[3 * DECK + card] = at[HAND + order[1]] >> card & 1
            out[4 * DECK + card] = prizes >> card & 1
            top = card if have else top
            below += (prizes >> card & 1) * (STAKES[1 << card] < abs(pot))
        if pot:
            out[5 * DECK + min(max(pot, -5), 10) + (5 if pot < 0 else 4)] = 1

        for place in range(rivals):
            seat, slot = order[place], 6 * DECK + 4 * place
            lead = at[SCORE] - at[SCORE + seat]
            edge = STRENGTHS[at[HAND]] - STRENGTHS[at[HAND + seat]]
            outlook = (lead + card_worth * edge) / (1 + stakes / 4)
            out[slot], out[slot + 1], out[slot + 2] = 1, lead / 12, edge / 12
            out[slot + 3] = 2 * outlook / (1 + abs(outlook))

        rest = out[6 * DECK + 4 * (SEATS - 1) :]
        rest[0], rest[1], rest[2], rest[3] = left / 8, 2 / left, stakes / 35, habitual[row]
        rest[4], rest[5], rest[6] = max(pot, 0) / 6, min(pot, 0) / 4, 2 * below / left
        bottom = at[HAND] & -at[HAND]
        for rival in range(rivals):
            hand = at[HAND + 1 + rival]
            rest[7] += 0.5 * (hand >> top > 1)
            rest[8] += 0.5 * (hand >> top == 1)
            rest[9] += share * COUNTS[hand >> top] / 2
            rest[10] += 0.5 * (hand & (2 * bottom - 1) != 0)
    return features
