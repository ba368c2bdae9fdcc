from engine.competitions.roster import add_computer
from tests.support.playing import ANSWER_SECONDS
from tests.support.tournaments import announce, change_event, event_id_of


async def test_a_tournaments_board_catches_up_when_the_bot_is_added_again(stack, tg):
    group, ann = stack.party("Ann", dm=True)
    board = await announce(stack, group, ann)
    await stack.settled(group)
    tg.kick_bot(group)
    change_event(stack.store, event_id_of(board), add_computer)
    await stack.settled(group)
    assert "Owl" not in board.text
    tg.add_bot(group)
    await tg.sees(group, "Owl", timeout=ANSWER_SECONDS)
