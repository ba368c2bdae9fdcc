link-rules = Cómo se juega
button-rules = 📖 Reglas
button-rules-play = Jugar ahora
refusal-unknown-game = No conozco ese juego. Tengo las reglas de { $games }.
rules-game-listed = { $command }
