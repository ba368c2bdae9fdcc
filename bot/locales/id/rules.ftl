link-rules = Cara main
button-rules = 📖 Aturan
button-rules-play = Ayo main
refusal-unknown-game = Aku tak kenal permainan itu. Aku punya aturan { $games }.
rules-game-listed = { $command }
