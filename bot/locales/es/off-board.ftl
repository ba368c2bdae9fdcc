off-board-lobby = 📲 Esta partida se juega en chats privados conmigo, porque en el grupo no cabía otro tablero. El resultado llegará al grupo.
off-board-closed = 🔑 Aún no puedo enviar las cartas a { $names }. Hay que tocar «{ LABEL("button-my-hand") }» e iniciar el chat conmigo; si no, la partida empieza sin quien falte.
off-board-game = 📲 Están jugando en chats privados. El resultado llegará aquí.
off-board-blocked = 🔑 { $name }, no puedo enviarte tus cartas, y tu reloj sigue corriendo. Toca «{ LABEL("button-my-hand") }» y desbloquéame.
answer-off-board-waits = Aún no puedo enviar cartas a { $names }. Dentro de { $time }, «{ LABEL("button-start") }» iniciará la partida sin quien falte.
off-board-others-closed = 🔑 Aún no puedo enviar cartas a { $names }. La partida empieza sin quien no haya iniciado un chat conmigo.
off-board-lobby-in-app = 📲 El grupo no tiene tablero para esta partida y solo recibe el resultado.
