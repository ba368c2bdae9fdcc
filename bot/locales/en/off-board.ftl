## A table for which its group has no board to spare

off-board-lobby = 📲 This game is played in private chats with me, as the group had no room for another board. The group gets the result.
off-board-closed = 🔑 { $names }, I can't send you cards yet. Tap { LABEL("button-my-hand") } and start our chat, or the game begins without you.
off-board-game = 📲 They are playing in private chats. The result will come here.
off-board-blocked = 🔑 { $name }, I can't send you your cards, and your clock keeps running. Tap { LABEL("button-my-hand") } and unblock me.
answer-off-board-waits = I can't send cards to { $names } yet. In { $time }, { LABEL("button-start") } begins the game without them.
off-board-others-closed = 🔑 I can't send cards to { $names } yet. The game begins without anyone who has not started a chat with me.
off-board-lobby-in-app = 📲 The group has no board for this game, and gets only its result.
