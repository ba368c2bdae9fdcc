## In the app, KEY-in-app stands in for KEY. It has no commands and no messages, and less room.

lobby-guest-in-app = You're in. { $name } starts the game.
panel-warning-in-app = ⚠️ <b>Time ran out, and a computer moved.</b> { $count ->
    [one] Miss the next turn too, and you forfeit.
   *[other] Miss { $count } more in a row, and you forfeit.
}
stop-offer-terms-in-app = The offer is good for one round of moves, and the clocks keep running. To go without agreement, choose { LABEL("button-leave") } in the menu and take the last place.
stop-offer-declined-in-app = { $name } said no to stopping the game.
refusal-stop-asked-already-in-app = You have just asked to stop. You can ask again after a round of moves, or leave and take the last place.
refusal-join-in-group-in-app = The game has not started. To play, take a seat in the chat.
refusal-stranger-waits-in-app = A stranger is waiting for you at a quick table. Finish or leave that first.
refusal-table-gone-in-app = This table is long gone.
refusal-too-many-chat-tables-in-app = The chat already has { $most } open tables. One of them has to end first.
answer-rematch-in-app = You're in the rematch.

## Only the app says these.

entrant-opens-here = <b>{ $round }</b> starts { $after ->
    [pause] shortly
   *[tables] once the other tables have finished
}. If you play in it, your game opens here.
