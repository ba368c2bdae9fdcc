"""What someone with an eye to the result reads from the bot's messages."""

import re
from itertools import pairwise

from tests.simulation import reading

_POT = re.compile(r"^[🐭🦅] [^\d\n+−]+([+−]?\d+)", re.MULTILINE)
_SCORE = re.compile(r"^\S+ (?:\d+ )?(.+?) (?:[⌛⚠🏳🚪💤🏖].*? )?· (−?\d+)\s", re.MULTILINE)
_STANDING = re.compile(r"^\d+\. (.+) · ([\d.,]+)", re.MULTILINE)


def _number(text):
    return int(text.replace("−", "-"))


def pot(message):
    return _number(_POT.findall(message.text)[-1])


def deadline(message):
    return next((each["unix_time"] for each in message.entities if each["type"] == "date_time"), None)


def scores(message):
    """By name, and the more the better: Geier's points, or minus Jungo's cards."""
    sign = -1 if reading.is_jungo(message) else 1
    return {name: sign * _number(score) for name, score in _SCORE.findall(message.text)}


def is_losing(message, user):
    """By four cards or ten points."""
    all_scores = scores(message)
    gap = max(all_scores.values()) - all_scores[user.name] if user.name in all_scores else 0
    return gap >= (4 if reading.is_jungo(message) else 10)


def is_bad_hand(panel):
    """A Jungo hand in which no card lies beside its like."""
    cards = [set(each.text.split("|")) for each in panel.buttons if re.fullmatch(r"\d(\|\d)?", each.text)]
    pairs = sum(bool(left & right) for left, right in pairwise(cards))
    return reading.is_jungo(panel) and len(cards) > 7 and not pairs


def competition_in(chat, *verbs):
    """The id on the lowest button of such a kind."""
    data = ((each.data or "").split(":") for message in reading.recent(chat) for each in message.buttons)
    return next((words[1] for words in data if words[0] in verbs), None)


def standings_in(group):
    """The id of the lowest competition that is being played, and the points on its board by name."""
    for message in reading.recent(group):
        if watch := next((each.data for each in message.buttons if (each.data or "").startswith("twatch:")), None):
            points = {name: float(score.replace(",", ".")) for name, score in _STANDING.findall(message.text)}
            return watch.split(":")[1], points
    return None, {}
