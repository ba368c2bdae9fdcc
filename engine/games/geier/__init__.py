"""Hol's der Geier: bid for prizes, all at once, from identical hands."""

from engine.games.geier.rules import Geier
from engine.games.geier.views import narrate, score
from engine.games.spec import GameSpec

SPEC = GameSpec(
    Geier, tournament_turn=20, tournament_cap=480, league_turns=16, largest_duel_field=6, narrate=narrate, score=score
)
