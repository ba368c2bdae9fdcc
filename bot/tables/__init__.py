"""Tables in the chat: opening, playing, leaving and looking back. Private."""
