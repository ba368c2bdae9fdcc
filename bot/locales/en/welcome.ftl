language-name = English
-Many = { GAMES() ->
    [2] Two
   *[other] Several
}
-many = { GAMES() ->
    [2] two
   *[other] several
}
welcome-title = 👋 <b>Welcome to Igroteka!</b> { -Many } quick card games, with friends, strangers or computers.
welcome-prompt = Tap a game to play, or 🎓 to learn it in a minute. The daily deal, groups and the rest: /help
button-add-to-group = 👥 Add me to a group
button-settings = ⚙️ Settings
hello-title = 👋 <b>Hello! I deal { -many } quick card games.</b> Computers can fill the empty seats.
hello-prompt = Tap a game to open a table, or 🎓 to learn it in a minute. All commands: { $help }
puzzled = I understand buttons and commands; /help lists them. Shall we play?

help-title = <b>What I can do</b>
help-private = To play with friends, open a table here and invite them, type { $bot } in any chat, or add me to a group, where you can also hold tournaments. { LABEL("button-find") } seats you with a stranger.
help-group = Play with the buttons under the table, or tap “My hand” to get your cards in a private chat.

## Telegram's menus and the bot's profile, as plain text

command-play = Choose a game
command-game = Play { $game }
command-hand = Show my games and cards
command-hand-group = Show the table again
command-leave = Leave the table
command-stop = Close the table
command-rules = Rules and a guided deal
command-stats = My results and rating
command-top = The best players
command-tournament = Plan a tournament, for admins
command-tournaments = My tournaments
command-tournaments-group = Upcoming tournaments
command-settings = Language and other settings
command-settings-group = Chat settings, for admins
command-forgetme = Delete my name and record
command-help = All commands
command-start = Back to the beginning

profile-short = { $games }: quick card games with friends in a group, or against computers.
profile-description =
    { -Many } quick card games for friends and family.

    { $pitches }

    Learn either in a minute and play against computers here, or add me to a group for games and tournaments.
