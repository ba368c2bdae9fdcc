"""Refusing misspelt settings. One that is ignored leaves a default in force, such as a bot open to all."""

import logging
import re
from collections.abc import Collection, Mapping
from difflib import SequenceMatcher

from bot.cli.errors import UsageError

log = logging.getLogger(__name__)

ALLOWED_CHATS = "IGROTEKA_ALLOWED_CHATS"

_OWNERS = "IGROTEKA_OWNERS"
_PREFIX = "IGROTEKA"
# How alike two names must be. A name with our prefix is ours, but any other may well be another program's.
_ALIKE, _TYPO = 0.7, 0.87
# Settings whose names without the prefix are often other programs' variables in the environment.
_COMMON = {
    f"{_PREFIX}_{name}"
    for name in (
        "DATA",
        "WORKERS",
        "OWNERS",
        "LOG_LEVEL",
        "METRICS_HOST",
        "METRICS_PORT",
        "APP_URL",
        "APP_HOST",
        "APP_PORT",
    )
}
_FILLERS = {"TELEGRAM", "TG", "BOT"}  # as in TELEGRAM_TOKEN
# What Kubernetes and Docker's links set for each neighbour, which may be named igroteka or igroteka-metrics.
_OF_A_NEIGHBOUR = re.compile(
    r"\w+_(SERVICE_(HOST|PORT\w*)=|PORT_\d+_(TCP|UDP|SCTP)|PORT=(tcp|udp|sctp)://|NAME=/|ENV_)"
)
_GROUP_IDS = re.compile(r"\W*-\d{5,}(\W+\d+)*\W*")
_FOLDER = re.compile("DIR|DIRECTORY|PATH")
_WHO, _ALLOWED = (
    "(CHAT|GROUP|USER|MEMBER|PEOPLE|ID)S?",
    "(AL+OW(ED)?|WHITE|PERMIT(TED)?|AUTHORI[SZ]ED|PRIVATE)(LIST(ED)?)?",
)
# Matches the letters of names such as ALLOWED_USERS, but not of ALLOWED_HOSTS or IP_WHITELIST.
_A_LIST_OF_WHO = re.compile(f"{_ALLOWED}({_WHO})+(LIST)?|({_WHO})+{_ALLOWED}|(ALLOW|WHITE)LIST|CHATS|GROUPS")
_USER_IDS = re.compile(r"\W*\d{5,}(\W+\d+)*\W*")


def is_of_a_neighbour(name: str, value: str) -> bool:
    return _OF_A_NEIGHBOUR.match(f"{name}={value}") is not None


def refuse_near_misses(variables: Mapping[str, str], settings: Mapping[str, str], *, in_file: bool) -> None:
    """Raises for a variable that was probably meant as a setting. `settings` holds every one, empty if not given."""
    place = ".env" if in_file else "the environment"
    for name, value in sorted(variables.items()):
        words = _words_of_variable(name)
        if name in settings or not words or not value.strip() or is_of_a_neighbour(name, value):
            continue
        is_ours = not name.startswith("_") and _likeness(words[0], _PREFIX) >= 0.85
        meant = _meant_by_ours(words[1:], settings) if is_ours else _meant_by_other(words, value, settings, in_file)
        if _means_the_list(words[1:] if is_ours else words, value, is_for_us=is_ours or in_file):
            meant = ALLOWED_CHATS
        # Setting the right one is the way to keep a name that another program needs.
        if is_ours or (meant and not settings[meant]):
            guess = f" Did you mean {meant}?" if meant else ""
            raise UsageError(f"{name} is not a setting.{guess} Rename it in {place}, or remove it.")
        if meant and in_file:
            log.warning("%s in %s is not a setting, and is ignored.", name, place)


def _words_of_variable(name: str) -> list[str]:
    words = ["FOLDER" if _FOLDER.fullmatch(word) else word for word in re.findall(r"[^\W_]+", name.upper())]
    if words == [_PREFIX, "FOLDER"]:
        return [_PREFIX, "DATA"]
    return words[:-1] if words[-2:] == ["DATA", "FOLDER"] else words


def _means_the_list(words: list[str], value: str, is_for_us: bool) -> bool:
    """Whether the name or the value suggests the list of allowed chats."""
    letters = "".join(word for word in words if word not in _FILLERS)
    if is_for_us:
        return bool(_GROUP_IDS.fullmatch(value) or _A_LIST_OF_WHO.fullmatch(letters))
    return bool(_GROUP_IDS.fullmatch(value) and re.search("AL+OW|WHITE|PERMIT|PRIVATE", letters))


def _meant_by_ours(words: list[str], settings: Collection[str]) -> str | None:
    """Returns the setting nearest to a name with our prefix, given the words after the prefix."""
    letters, spellings = "".join(words), {"".join(_words(each)): each for each in settings}
    # Such as IGROTEKA_CHATS or IGROTEKA_LOG_LEVEL_NAME.
    related = [each for each in settings if {*words} <= {*_words(each)} or {*words} >= {*_words(each)}]
    by_words = related[0] if len(related) == 1 else None
    return _closest(letters, spellings, _TYPO) or by_words or _closest(letters, spellings, _ALIKE)


def _meant_by_other(words: list[str], value: str, settings: Collection[str], in_file: bool) -> str | None:
    """Returns the setting that a name without our prefix misspells, unless it may well be another program's."""
    meant = _mistyped(words, settings, set())
    if in_file:
        return meant or _mistyped(words, settings, _FILLERS)
    if meant in _COMMON and not words[0].startswith(_PREFIX):
        return meant if meant == _OWNERS and _USER_IDS.fullmatch(value) else None
    return meant


def _mistyped(words: list[str], settings: Collection[str], skipped: set[str]) -> str | None:
    words = [word for word in words if word not in skipped]
    spellings = {"".join(word for word in _words(each) if word not in skipped): each for each in settings}
    letters = "".join(words).removeprefix(_PREFIX)
    if letters not in spellings and "".join(words[1:]) in spellings:  # such as SLACK_WEBHOOK_URL
        return None
    return _closest(letters, spellings, _TYPO)


def _words(setting: str) -> list[str]:
    return setting.removeprefix(f"{_PREFIX}_").split("_")


def _closest(letters: str, spellings: Mapping[str, str], least: float) -> str | None:
    best = max(spellings, key=lambda each: _likeness(letters, each))
    return spellings[best] if _likeness(letters, best) >= least else None


def _likeness(one: str, other: str) -> float:
    # Letters or words in the wrong order are the same name, where it is too long for that to be chance.
    return 1 if len(one) > 7 and sorted(one) == sorted(other) else SequenceMatcher(None, one, other).ratio()
