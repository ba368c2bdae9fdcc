link-rules = How to play
button-rules = 📖 Rules
button-rules-play = Play now
refusal-unknown-game = I don't know that game. I have the rules of { $games }.
rules-game-listed = { $command }
