"""What a person makes of the bot's messages. It goes by their words and labels alone."""

import re
from collections import Counter
from functools import lru_cache
from itertools import takewhile

from bot.locales import texts
from tests.support.wording import SPOKEN

_CARD = re.compile(r"\d(?:\|\d)?")
_RUN = re.compile(r"\[([\d| ]+)\]|(\d(?:\|\d)?)")
_HAND = re.compile(r"(?:Your hand: |Ваши карты: )?[\d| \[\]]+")
_SHARED_RUN = re.compile(r"^(\d) \w+ .*\[(.*)\]", re.MULTILINE)
_GAME_VERBS = ("more", "review")
_LOOK_BACK = 150


@lru_cache
def wordings(key):
    return tuple(texts(language)(key) for language in SPOKEN)


def says(text, key):
    return any(wording in text for wording in wordings(key))


def listed_games(message):
    """The buttons that open a game, in the answer to /hand or in a league's agenda."""
    if message.text and says(f"<b>{message.text.splitlines()[0]}</b>", "menu-my-games"):
        return [each for each in message.buttons if each.data]
    return [each for each in message.buttons if "👉" in message.text and (each.data or "").startswith("panel:")]


def button(message, key):
    """The button that has this text's label, in any language."""
    return next((each for each in message.buttons if each.text in wordings(key)), None)


def lowest_with(chat, key):
    return next((each for each in recent(chat) if button(each, key)), None)


def recent(chat):
    """The bot's messages, the lowest first."""
    for _, message in zip(range(_LOOK_BACK), reversed(chat.by_id.values()), strict=False):
        if message.sender.is_bot or message.inline_id:
            yield message


def game_of(message):
    """A person tells one game from another by its players and its place. The id on its buttons stands for that."""
    data = (each.data.split(":") for row in message.keyboard[-3:] for each in row if each.data)
    return next((words[1] for words in data if words[0] in _GAME_VERBS), None)


def games_in(chat):
    """The lowest message of each game."""
    found = {}
    for message in recent(chat):
        if game := game_of(message):
            found.setdefault(game, message)
    return found


def is_over(message):
    return bool(button(message, "button-review"))


def is_board(message):
    return message.chat_id < 0 or bool(message.inline_id)


def is_jungo(message):
    return message.text.startswith("🐒")


def asks(message, user):
    """Whether a board or a panel shows that it waits for this person."""
    if is_board(message):
        return user.id in message.mentions and bool(message.button("1"))
    if is_jungo(message):
        return message.text.count("👉") > 1
    return any(each.text.isdigit() for each in message.buttons) and not any(each.style for each in bids(message))


def bids(message):
    return [each for each in message.buttons if each.text.isdigit()]


def cards_left(board, user):
    """In Geier, their line in the fold."""
    return re.search(rf"^{user.name}: (.*)", board.text, re.MULTILINE)[1].split()


def to_beat(board):
    """In Jungo, the count and value of what lies on the table."""
    lying = re.search(r"🎯 \w+(?: \w+)?: ([\d| ]+)", board.text)
    return _strength(_CARD.findall(lying[1])) if lying else (0, 0)


def next_step(panel, rng):
    """A sensible button of a Jungo panel: the first card of the longest run that can be played, if there is one."""
    cells = panel.buttons
    if playable := [at for at, each in enumerate(cells) if each.style == "primary" and each.text.isdigit()]:
        return cells[max(playable, key=lambda at: (_run_from(cells, at), rng.random()))]
    if rng.random() < 0.2 and (gaps := [each for each in cells if each.text.startswith("▾") and each.style]):
        return gaps[0]
    wanted = ["jungo-put-here", "jungo-draw", *["jungo-discard"] * (rng.random() < 0.8), "jungo-take"]
    known = (button(panel, key) for key in (*wanted, "jungo-place-beside", "jungo-place-at-end"))
    dual = [each for each in cells if each.style == "primary" and each.text[0].isdigit()]
    corner = panel.keyboard[-1][0]  # blue if the marked cards can be played
    return dual[0] if dual else next(filter(None, known), (not corner.style and button(panel, "page-back")) or corner)


def _run_from(cells, at):
    return len(list(takewhile(lambda each: cells[at].text in each.text.split("|"), cells[at:])))


def runs_in(peeked):
    """The count and value of each run in the answer to Peek."""
    hand = next(line for line in reversed(peeked.splitlines()) if _HAND.fullmatch(line))
    shared = [(len(cards.split()), int(value)) for value, cards in _SHARED_RUN.findall(peeked)]
    return [_strength((run or card).split()) for run, card in _RUN.findall(hand)] + shared


def is_half_made(peeked):
    """Whether the answer to Peek asks for the rest of a turn, which it does above the hand."""
    return not _HAND.fullmatch(peeked.splitlines()[0])


def winners(result):
    """The lines of those who came first."""
    return [line for line in result.text.splitlines() if line.startswith("🥇")]


def _strength(cards):
    values = Counter(int(value) for card in cards for value in card.split("|"))
    return len(cards), max(values, key=lambda value: (values[value], value))
