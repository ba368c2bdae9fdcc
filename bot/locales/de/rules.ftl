link-rules = So geht's
button-rules = 📖 Regeln
button-rules-play = Spielen
refusal-unknown-game = Dieses Spiel kenne ich nicht. Ich habe die Regeln für { $games }.
rules-game-listed = { $command }
