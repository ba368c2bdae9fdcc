## A table for which its group has no board to spare

off-board-lobby = 📲 Эту партию играем в личных чатах со мной: в группе ей не хватило места. Итог появится в группе.
off-board-closed = 🔑 { $names }, пока я не могу прислать вам карты. Нажмите «{ LABEL("button-my-hand") }» и запустите меня, иначе игра начнётся без вас.
off-board-game = 📲 Партия идёт в личных чатах. Итог появится здесь.
off-board-blocked = 🔑 { $name }, я не могу прислать вам карты, а ваше время идёт. Нажмите «{ LABEL("button-my-hand") }» и разблокируйте меня.
answer-off-board-waits = Этим игрокам я пока не могу прислать карты: { $names }. Через { $time } можно будет начать без них.
