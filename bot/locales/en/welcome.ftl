language-name = English
welcome-title = 👋 <b>Welcome to Igroteka!</b> Two quick card games, with friends in a group or against computers right here.
welcome-prompt = Tap a game to play it now. New to it? A guided deal 🎓 takes a minute.
button-add-to-group = 👥 Play with friends in a group
button-settings = ⚙️ Settings
hello-title = 👋 <b>Hello! I deal two quick card games.</b> Computers can fill the empty seats.
hello-prompt = Tap a game to open a table, or 🎓 to learn it in a minute. All commands: { $help }
puzzled = I understand buttons and commands; /help lists them. Shall we play?

help-title = <b>What I can do</b>
help-private = To play with friends, add me to your group. There you can also hold tournaments.
help-group = Play with the buttons under the table, or tap “My hand” to get your cards in a private chat.

## Telegram's menus and the bot's profile, as plain text

command-play = Choose a game
command-jungo = Play Jungo
command-geier = Play Hol's der Geier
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

profile-short = Jungo and Hol's der Geier: quick card games with friends in a group, or against computers.
profile-description =
    Two quick card games for friends and family.

    🐒 Jungo: be the first to empty a hand that you may never reorder.
    🦅 Hol's der Geier: bid in secret for prizes. Equal bids cancel.

    Learn either in a minute and play against computers here, or add me to a group for games and tournaments.
