from bot.games.geier import screens
from bot.games.protocol import GameScreens
from engine.games.geier.views import GeierView

SCREENS: GameScreens[GeierView] = screens
