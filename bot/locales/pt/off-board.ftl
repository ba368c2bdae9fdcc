off-board-lobby = 📲 Esta partida é jogada em chats privados comigo, porque não cabia outro tabuleiro no grupo. O grupo recebe o resultado.
off-board-closed = 🔑 Ainda não consigo enviar as cartas para { $names }. É preciso tocar em “{ LABEL("button-my-hand") }” e iniciar o chat comigo, ou a partida começa sem quem faltar.
off-board-game = 📲 A partida acontece em chats privados. O resultado vai chegar aqui.
off-board-blocked = 🔑 { $name }, não consigo enviar suas cartas, e seu relógio continua correndo. Toque em “{ LABEL("button-my-hand") }” e me desbloqueie.
answer-off-board-waits = Ainda não consigo enviar cartas para { $names }. Em { $time }, “{ LABEL("button-start") }” começa a partida sem quem faltar.
off-board-others-closed = 🔑 Ainda não consigo enviar cartas para { $names }. A partida começa sem quem não tiver iniciado um chat comigo.
off-board-lobby-in-app = 📲 O grupo não tem tabuleiro para esta partida e só recebe o resultado.
