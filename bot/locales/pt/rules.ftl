link-rules = Como jogar
button-rules = 📖 Regras
button-rules-play = Jogar agora
refusal-unknown-game = Não conheço esse jogo. Tenho as regras de { $games }.
rules-game-listed = { $command }
