"""A second tap that lands after the first has changed the screen."""

SPOTS = (0.1, 0.5, 0.9)  # across a button


def under_the_finger(before, after, row, column):
    """A message grows from its top in the middle of a chat, and from its bottom at the end."""
    for new_row in {row, row + len(after) - len(before)} & set(range(len(after))):
        yield from (after[new_row][int((column + spot) / len(before[row]) * len(after[new_row]))] for spot in SPOTS)


async def double_tap(sim, person, message, label):
    """Taps a button, and once the chat has changed, everything that may then lie under the same finger."""
    chat, before, first = sim.tg.chats[message.chat_id], message.keyboard, message.button(label)
    row = next(number for number, cells in enumerate(before) if first in cells)
    await sim.tg.tap(person, message, label)
    await sim.settled(chat)
    # A new message takes the place of the last one, which it pushes up.
    now = chat.messages[-1]
    lower = under_the_finger(before, now.keyboard, row, before[row].index(first)) if now.keyboard else []
    from_bottom = now.keyboard[row - len(before)] if len(now.keyboard) >= len(before) - row else []
    # The first button goes last, as it may replace the message that has the others.
    for second in (*(each for each in lower if each in from_bottom or now is message), first):
        if second.data:
            await sim.tg.tap(person, now, data=second.data)
