"""Records of whole games, and files that differ from them."""

import json
from random import Random

from engine.games import GAMES, seed_hash
from engine.tables.record import GameRecord


def played(game, rules="basic", names=("Аня", "Bob", "Chen")):
    position, moves, rng = GAMES[game].deal(len(names), "seed", rules), [], Random(1)
    while position.to_move:
        seat = position.to_move[0]
        moves.append((seat, rng.choice(position.legal_moves(seat))))
        position = position.play(*moves[-1])
    return GameRecord(
        game=game,
        rules=rules,
        seed="seed",
        seed_hash=seed_hash("seed"),
        players=names,
        moves=moves,
        places=position.places,
    )


GEIER, JUNGO = played("geier"), played("jungo", "box")


def changed(record=GEIER, **fields):
    return json.dumps(record.model_dump() | fields).encode()
