from bot.games.jungo import screens
from bot.games.protocol import GameScreens
from engine.games.jungo.views import JungoView

SCREENS: GameScreens[JungoView] = screens
