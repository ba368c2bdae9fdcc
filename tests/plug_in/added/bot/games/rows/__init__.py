from bot.games.rows import screens

SCREENS = screens
