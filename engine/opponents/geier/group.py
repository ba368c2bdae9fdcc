"""Three to six players: a mix learned by self-play, shifted towards the bids that do best against these rivals."""

import numpy as np

from engine.opponents.geier.features import group_features
from engine.opponents.geier.layout import HAND, PLAYERS, PRIZES_LEFT, ROUNDS_LEFT, SCORE, Floats, Ints
from engine.opponents.geier.network import Network, Singles, load, run, sigmoid, softmax
from engine.opponents.geier.positions import cards_of, held, reveal, seen_by, turn_up, win_shares
from engine.opponents.geier.styles import LAPSE, Reading, draw

SOUND_PRIOR = 0.5
SAMPLES = 200  # sets of rivals' bids that each card is tried against
# How far the search may pull the mix from the learned one: little against sound rivals, who could punish it.
CAUTION_SOUND, CAUTION_HABITUAL = 0.05, 0.003
# Before their hands differ, players who search alike would pick the same card and cancel each other.
OPENING_CAUTION = 20


def mixes_from(logits: Singles, positions: Ints) -> Floats:
    return softmax(np.where(held(positions[:, HAND]), logits.astype(np.float64), -np.inf))


def chances_between_rounds(value: Network, positions: Ints, habitual: Floats) -> Floats:
    """Seat 0's chances in positions with one hand size. The last round has no choices, so it is played out."""
    if positions[0, ROUNDS_LEFT] > 1:
        return sigmoid(run(value, group_features(positions, habitual))[:, 0])
    if positions[0, ROUNDS_LEFT] == 1:
        last_prizes = held(positions[:, PRIZES_LEFT]).argmax(axis=1)
        positions = reveal(turn_up(positions, last_prizes), held(positions[:, HAND:SCORE]).argmax(axis=2))
    return win_shares(positions)


def doubt(chances: Floats) -> Floats:
    """Returns the scale of what one bid can change. It is small where the game is nearly decided."""
    spread: Floats = np.sqrt(chances * (1 - chances)) + 0.02
    return spread


def sound_mixes(positions: Ints) -> Floats:
    """The learned mix at a table of sound players, by position, seat and card."""
    players = positions[0, PLAYERS]
    views = seen_by(positions.repeat(players, axis=0), np.tile(np.arange(players), len(positions)))
    mixes = mixes_from(run(load("group-policy"), group_features(views, np.zeros(len(views)))), views)
    return mixes.reshape(len(positions), players, -1)


def try_cards(position: Ints, rivals: Floats, habitual: float, samples: int, rng: np.random.Generator) -> Floats:
    """Seat 0's chance by card and sample, when each rival bids from its mix."""
    cards = cards_of(position, 0)
    # Evenly spaced dice, shuffled for each rival, give every card very nearly its share of the samples.
    dice = rng.permuted((np.arange(samples) + rng.random((len(rivals), 1))) / samples, axis=1)
    answers = draw(rivals[:, None], dice).T
    bids = np.column_stack([cards.repeat(samples), np.tile(answers, (len(cards), 1))])
    after = reveal(np.tile(position, (len(bids), 1)), bids)
    chances = chances_between_rounds(load("group-value"), after, np.full(len(bids), habitual))
    return chances.reshape(len(cards), samples)


def adapted_mix(positions: Ints, bids: Ints, rng: np.random.Generator, samples: int = SAMPLES) -> Floats:
    """Seat 0's mix in the last position, given how each rival has bid so far."""
    sound, now = sound_mixes(positions), positions[-1]
    reads = [_read(seat, positions, bids, sound[:, seat]) for seat in range(1, now[PLAYERS])]
    habitual = float(np.mean([share for _, share in reads]))
    chances = try_cards(now, np.array([mix for mix, _ in reads]), habitual, samples, rng).mean(axis=1)
    learned = sound[-1, 0, cards_of(now, 0)]
    caution = (
        CAUTION_SOUND * (CAUTION_HABITUAL / CAUTION_SOUND) ** habitual * (1 + OPENING_CAUTION / len(positions) ** 2)
    )
    return softmax(np.log(learned + 1e-4) + chances / (caution * doubt(chances.max(keepdims=True))))


def _read(seat: int, positions: Ints, bids: Ints, sound: Floats) -> tuple[Floats, float]:
    """Returns the mix that a rival is expected to bid from next, and the chance that it bids by habit."""
    reading = Reading(seat, [SOUND_PRIOR])
    for turn, position in enumerate(positions):
        any_card = held(position[HAND + seat]) / position[ROUNDS_LEFT]
        by_habit = reading.expect(position, (1 - LAPSE) * sound[turn] + LAPSE * any_card)
        if turn < len(bids):
            reading.observe(bids[turn, seat])
    return reading.habitual * by_habit + (1 - reading.habitual) * sound[-1], reading.habitual
