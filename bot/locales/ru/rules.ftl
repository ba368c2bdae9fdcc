link-rules = Как играть
button-rules = 📖 Правила
button-rules-play = Сыграть
refusal-unknown-game = Такой игры я не знаю. Есть правила для { $games }.
rules-game-listed = { $command } («{ TITLE($command) }»)
