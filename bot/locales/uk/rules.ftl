link-rules = Як грати
button-rules = 📖 Правила
button-rules-play = Зіграти
refusal-unknown-game = Такої гри я не знаю. Маю правила для { $games }.
rules-game-listed = { $command } («{ TITLE($command) }»)
