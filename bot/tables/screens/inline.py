"""What typing the bot's name offers in any chat."""

from bot.games import game_title, games_named
from bot.locales import Texts
from bot.screens.parts import Offer, Screen, button, lines, paragraphs
from bot.tables.buttons import InlineButton
from engine.games import GAMES


def offers(query: str, t: Texts) -> list[Offer]:
    """Every game, and first those that the query names."""
    named = games_named(query)
    return [_offer(game, t) for game in sorted(GAMES, key=lambda game: game not in named)]


def _offer(game: str, t: Texts) -> Offer:
    text = paragraphs(lines(f"<b>{game_title(game, t)}</b>", t(f"pitch-{game}")), t("inline-join"))
    join = button(t("button-join"), InlineButton(game=game, language=t.language), "success")
    return Offer(f"{game}-{t.language}", game_title(game, t), t(f"pitch-{game}"), Screen(text, [[join]]))
