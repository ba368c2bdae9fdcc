off-board-lobby = 📲 Diese Partie läuft in privaten Chats mit mir, weil in der Gruppe kein Platz für ein weiteres Spielfeld war. Die Gruppe bekommt das Ergebnis.
off-board-closed = 🔑 { $names }: Ich kann noch keine Karten schicken. Bitte auf „{ LABEL("button-my-hand") }“ tippen und den Chat mit mir starten. Wer das nicht tut, spielt nicht mit.
off-board-game = 📲 Gespielt wird in privaten Chats. Das Ergebnis kommt hierher.
off-board-blocked = 🔑 { $name }, ich kann dir deine Karten nicht schicken, und deine Uhr läuft weiter. Tippe auf „{ LABEL("button-my-hand") }“ und hebe meine Blockierung auf.
answer-off-board-waits = Ich kann { $names } noch keine Karten schicken. In { $time } geht es mit „{ LABEL("button-start") }“ auch ohne die Fehlenden los.
off-board-others-closed = 🔑 Ich kann { $names } noch keine Karten schicken. Die Partie beginnt ohne alle, die keinen Chat mit mir gestartet haben.
off-board-lobby-in-app = 📲 Die Gruppe hat kein Spielfeld für diese Partie und bekommt nur das Ergebnis.
