from tests.support.playing import ANSWER_SECONDS, press
from tests.support.tournaments import announce


async def test_a_tournaments_board_catches_up_when_the_bot_is_added_again(stack, tg):
    group, ann = stack.party("Ann", dm=True)
    board = await announce(stack, group, ann)
    await stack.settled(group)
    tg.kick_bot(group)
    await press(stack, ann, board, "tadd")  # a tap that was already on its way
    await stack.settled(group)
    assert "Owl" not in board.text
    tg.add_bot(group)
    await tg.sees(group, "Owl", timeout=ANSWER_SECONDS)
