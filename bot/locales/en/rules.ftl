link-rules = How to play
button-rules = 📖 Rules
button-rules-more = Box rules, playing in a group ›
button-rules-play = Play now
refusal-unknown-game = I don't know that game. I have the rules of jungo and geier.

rules-page-jungo =
    Empty your hand first. <b>You may never reorder it.</b>

    On your turn, play or draw.

    <b>Play</b> one card, or neighbours of one value, to beat the table. More cards always win: <code>2 2 2</code> beats <code>7 7</code>. With as many, the higher value wins. A dual card like <code>5/6</code> is either value.

    The gap in your hand closes. <b>Take</b> the cards you beat and put them anywhere, or <b>discard</b> them.

    <b>Draw</b> a card, even if you could play, and put it anywhere.

    If nobody beats your cards by your next turn, the table clears and you lead.
rules-page-jungo-more =
    <b>Box rules</b> 📜 can be chosen before the deal. A card that you have just drawn may also be discarded, or played at once, alone or with a run of its value, if that beats the table.

    <b>In a group</b> you can play on the board:
    • <b>Peek</b> shows your hand to you alone.
    • <b>1 to 8</b> plays your longest run of that value.
    • <b>Draw</b> and <b>Take</b> put cards beside their matches.

    To choose exact cards and places, tap <b>My hand</b> and play in our private chat.

    When someone goes out, the rest are placed by fewest cards.
rules-page-geier =
    Everyone holds cards 1 to 15, and plays each once. Most points after 15 rounds wins.

    Each round turns up a prize, and everyone <b>bids one card in secret</b>.

    🐭 Mice, +1 to +10, go to the <b>highest</b> bid.
    🦅 Vultures, −1 to −5, go to the <b>lowest</b>.

    <b>Equal bids cancel.</b> Of <s>15</s>, <s>15</s> and 2, the 2 takes the mice.

    If all bids cancel, the prize stays and the next one joins it. A pot of zero or more goes to the highest bid, and one below zero to the lowest.
