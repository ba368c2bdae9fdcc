"""People and chats, as every feature needs them: their records, bans, and being forgotten. Private."""
