"""What is asked before a change that cannot be undone."""

from typing import NamedTuple
from zlib import crc32

from bot.buttons import ButtonData
from bot.competitions.buttons import YesButton, YesVerb
from bot.competitions.screens.wording import kind_text
from bot.locales import Texts
from bot.screens.parts import Screen, button, paragraphs, sentences
from engine.competitions.model import Competition


class Question(NamedTuple):
    """Its Yes carries a checksum of `cost`, and so agrees to those words alone. Nothing in them may tick with time."""

    verb: YesVerb
    about: str  # the competition's id, or the season's ref
    action: str
    heading: str
    cost: str

    @property
    def yes(self) -> YesButton:
        return YesButton(verb=self.verb, about=self.about, action=self.action, terms=f"{crc32(self.cost.encode()):x}")

    def screen(self, no: ButtonData, t: Texts) -> Screen:
        """Yes is on the right, so a button that asks is best on the left or higher up, clear of a double tap."""
        buttons = [button(t("button-event-no"), no), button(t("button-event-yes"), self.yes, "danger")]
        return Screen(paragraphs(self.heading, self.cost), [buttons])


def early_end(competition: Competition, asker: int, t: Texts) -> str:
    """What it costs to end a competition that has started."""
    outcome = "medals" if competition.is_played_enough else "results" if competition.results else "nothing"
    plays = competition.number_of(asker) is not None
    return sentences(
        kind_text(competition, t, "ask-ending", outcome=outcome),
        kind_text(competition, t, "ask-own-ending") if plays else None,
    )
