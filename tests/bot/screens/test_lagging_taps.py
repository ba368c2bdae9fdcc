"""A tap does what its player meant, or nothing, however many edits their screen is behind."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from engine.games import Refusal
from tests.bot.screens.drawing import drawn
from tests.support.panels import holding, tap
from tests.support.tables import dealt, step

OPENERS = ("✂️ Part of a run", "⚡ Jungo!", "Place…")
TAKERS = ("Take", "📥 Beside matches", "📥 At the end")


def buttons(table, number=0):
    return [each for row in drawn(table, number).keyboard for each in row if each.data]


def named(keyboard, label):
    return next(each for each in keyboard if each.label == label)


class Player:
    """Taps at random on screens that lag, and knows from labels and their own earlier taps what each tap is for."""

    def __init__(self, table, rng):
        self.table, self.rng, self.outcomes = table, rng, Counter()
        self.screens, self.shown = [], 0  # each edit of the panel and the board, and how far the phone has come
        self.redraw()
        self.forget()

    def forget(self):
        self.opened, self.marks, self.gap, self.unsure = None, range(0), None, False

    def redraw(self):
        self.screens.append((self.table.position, buttons(self.table), buttons(self.table, None)))

    def look(self):
        behind = self.rng.choice([0, 0, 0, 1, 2, 3, 8])
        self.shown = max(self.shown, len(self.screens) - 1 - behind)
        return self.screens[self.shown]

    def play(self):
        (seen, panel, board), table = self.look(), self.table
        on_board = self.rng.random() < 0.05
        choices = board if on_board else [each for each in panel if each.label not in ("\u2800", "⋯")]
        weights = [8 if each.label in (*OPENERS, "Play", "Put here") or "as " in each.label else 1 for each in choices]
        (button,) = self.rng.choices(choices, weights)
        for _ in range(self.rng.choice([1, 1, 1, 2])):  # sometimes a double tap
            before, count = table.position, len(table.moves)
            try:
                answer = tap(table, button, on_board)
            except Refusal:
                assert (table.position, len(table.moves)) == (before, count)
                continue
            assert answer.text, button
            if made := [text.split() for _, text in table.moves[count:]]:
                assert seen.turn == before.turn if on_board else seen == before
                assert self.is_on_board(button, made) if on_board else self.is_meant(panel, button, made), made
                self.outcomes[made[0][0], self.shown < len(self.screens) - 1, bool(self.opened)] += 1
                self.forget()
            else:
                self.note(panel, button, answer.text)
            self.redraw()

    def is_on_board(self, button, made):
        verb, label = made[0][0], button.label.lower()
        return label in (verb, *made[0][3:]) or (label, verb) == ("take", "place")

    def is_meant(self, panel, button, made):
        (verb, *numbers), label, at = made[0], button.label, panel.index(button)
        start, count, value = map(int, numbers) if len(numbers) == 3 else (0, 0, 0)
        if label in ("Draw", "Discard"):
            return made == [[label.lower()]]
        if label in TAKERS:
            return verb in ("take", "place")
        if label == "Put here":
            return made[-1] == ["place", str(self.gap)]
        if label == "Play" or label.startswith("as "):
            marked = [number for number, each in enumerate(panel) if each.label.startswith("•")]
            meant = marked if self.unsure else list(self.marks)
            return self.opened and list(range(start, start + count)) == meant and label in ("Play", f"as {value}")
        if label.startswith("▾") or (label.startswith("•") and self.gap == at):
            return self.opened != "⚡ Jungo!" and made[-1] == ["place", str(at)]
        # A card plays only if its player has asked for no marks, and sees none on offer.
        is_plain = not self.opened and not any(each.label == "‹ Back" for each in panel)
        return is_plain and verb == "play" and start <= at < start + count

    def note(self, panel, button, said):
        """Follows a tap that made no move, and checks that its answer tells what is marked."""
        label, at, hand = button.label, panel.index(button), self.table.position.hands[0]
        if label == "‹ Back":
            self.forget()
        elif label in OPENERS:
            self.opened = self.opened or label
            self.marks = self.marks_now() if label == "⚡ Jungo!" else self.marks
        elif "Put here" in said:
            self.gap = at
        elif label == "Play" or label.startswith("as ") or at == len(hand):
            pass
        elif not self.opened:  # a dual card that asks for its value
            self.opened, self.marks = "dual", self.marks_now()
            assert at in self.marks and "|" in label
        elif label.startswith("•") or at in self.marks:
            self.marks, self.unsure = self.marks_now(), True
        else:
            self.marks = range(min(at, *self.marks, at), max(at, *self.marks, at) + 1)
            assert self.marks == self.marks_now()
            assert f"[{' '.join(hand[self.marks.start : self.marks.stop])}]".replace("/", "|") in said

    def marks_now(self):
        marked = [at for at, each in enumerate(buttons(self.table)) if each.label.startswith("•")]
        return range(marked[0], marked[-1] + 1) if marked else range(0)


@pytest.mark.parametrize("rules", ["basic", "box"])
def test_a_tap_on_a_screen_that_lags_does_what_was_meant_or_nothing(rules):
    outcomes = Counter()
    for seed in range(12):
        table, rng = dealt("jungo", panel=True, rules=rules, seed=f"lag-{seed}"), Random(seed)
        player = Player(table, rng)
        for _ in range(200):
            if table.awaited == [1]:
                step(table, 1, level="random", rng=rng)
                player.redraw()
            elif table.ending is None:
                player.play()
        outcomes += player.outcomes
    # By the move, whether the screen was behind, and whether a page was open.
    assert outcomes["play", True, True] and outcomes["play", False, False] and outcomes["take", True, True]
    assert outcomes["place", False, False] and (rules == "basic" or outcomes["jungo", True, True])


def test_play_on_an_old_keyboard_plays_all_that_has_been_marked():
    table = holding(["3", "3", "3", "3/4", "7"])
    tap(table, named(buttons(table), OPENERS[0]))
    tap(table, buttons(table)[0])
    old = buttons(table)
    tap(table, old[2])
    assert tap(table, named(old, "Play")).text == "You played 3 3 3."
    with pytest.raises(Refusal, match="move-counted"):
        tap(table, named(old, "Play"))


def test_play_waits_for_the_screen_once_a_marked_card_has_been_tapped_again():
    table = holding(["3", "3", "3", "7"])
    tap(table, named(buttons(table), OPENERS[0]))
    old = buttons(table)
    assert [tap(table, old[at]).text for at in (0, 0, 1)][1:] == ["Marked: [3] 3 3 7", "Marked: [3 3] 3 7"]
    with pytest.raises(Refusal, match="panel-behind"):
        tap(table, named(old, "Play"))
    tap(table, named(buttons(table), "Play"))
    assert table.moves == [(0, "play 0 2 3")]


def test_a_card_that_was_shown_for_marking_plays_nothing_after_back():
    table = holding(["3", "3", "7"])
    tap(table, named(buttons(table), OPENERS[0]))
    old = buttons(table)
    tap(table, named(old, "‹ Back"))
    for button in (old[0], named(old, "Play")):
        with pytest.raises(Refusal, match="panel-behind"):
            tap(table, button)


@pytest.mark.parametrize("words", ["card-3", "gap-4", "mark-99", "card", "card-x", "confirm-0", "confirm-0-1-2-3", "1"])
def test_a_forged_touch_is_not_understood(words):
    table = holding(["3", "3", "7"])
    with pytest.raises(Refusal, match="unknown-button"):
        tap(table, replace(buttons(table)[0], data=f"touch:t:0:{words}"))
