"""Jungo: be the first to empty a hand that you may never reorder."""

from engine.games.jungo.rules import Jungo
from engine.games.jungo.shortcuts import BOARD_BUTTONS, shortcut
from engine.games.jungo.views import narrate, score
from engine.games.spec import GameSpec

SPEC = GameSpec(
    Jungo,
    tournament_turn=40,
    tournament_cap=1200,
    league_turns=45,
    shortcut=shortcut,
    board_buttons=BOARD_BUTTONS,
    narrate=narrate,
    score=score,
)
